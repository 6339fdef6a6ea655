import { Command } from "commander";
import { builtModule, builtPack } from "../built.ts";
import { V8Driver } from "../drivers/v8.ts";
import { COLOUR_PANEL, Handheld, MONOCHROME_PANEL } from "../handheld.ts";
import { freshSeed } from "../library/setup.ts";
import { playLive } from "../terminal/live.ts";
import { LoopbackRadio } from "../terminal/loopback-radio.ts";
import { playPiped } from "../terminal/piped.ts";
import { wholeNumber } from "./options.ts";

interface Options {
  monochrome?: boolean;
  air: number;
}

const DESKTOP_AIR_PORT = 47471;

export const play: Command = new Command("play")
  .description("play the handheld in this terminal")
  .argument("[card]", "the folder that stands for its card: put your .sav there", "card")
  .option("--monochrome", "the small one-bit panel")
  .option(
    "--air <port>",
    "boards on this machine with the same port hear each other; 0 for no radio",
    wholeNumber(0, 65535),
    DESKTOP_AIR_PORT,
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
      if (process.stdin.isTTY && process.stdout.isTTY) {
        const radio = air ? await LoopbackRadio.open(air) : undefined;
        await playLive(new Handheld(builtModule("tallgrass"), panel, { pack: builtPack(), card, radio }), radio);
      } else {
        await playPiped(new V8Driver({ card, panel, radio: false, seed: freshSeed() }));
      }
    } finally {
      card.close();
    }
  });
