import { Command } from "commander";
import { V8Driver } from "../drivers/v8.ts";
import { COLOUR_PANEL, MONOCHROME_PANEL } from "../handheld.ts";
import { hasTerminal, playLive } from "../terminal/live.ts";
import { LoopbackRadio, USUAL_AIR_PORT } from "../terminal/loopback-radio.ts";
import { playPiped } from "../terminal/piped.ts";
import { wholeNumber } from "./options.ts";

interface Options {
  monochrome?: boolean;
  air: number;
}

export const play: Command = new Command("play")
  .description("play the handheld in this terminal")
  .argument("[card]", "the folder that stands for its card: put your .sav there", "card")
  .option("--monochrome", "the small one-bit panel")
  .option(
    "--air <port>",
    "boards on this machine with the same port hear each other; 0 for no radio",
    wholeNumber(0, 65535),
    USUAL_AIR_PORT,
  )
  .addHelpText(
    "after",
    "\nKeys: arrows or WASD, Enter to confirm, Esc or Backspace to go back, Ctrl-C to quit.\n" +
      "In a pipe there is no radio, and each key is answered at once with a screen of text and a form feed.",
  )
  .action(async (folder: string, { monochrome, air }: Options) => {
    const { FolderCard } = await import("../terminal/folder-card.ts");
    const card = new FolderCard(folder);
    const panel = monochrome ? MONOCHROME_PANEL : COLOUR_PANEL;
    try {
      const radio = air && hasTerminal() ? await LoopbackRadio.open(air) : undefined;
      const board = new V8Driver({ card, panel, radio: radio !== undefined, seed: null, journey: false });
      await (hasTerminal() ? playLive(board, radio) : playPiped(board));
    } finally {
      card.close();
    }
  });
