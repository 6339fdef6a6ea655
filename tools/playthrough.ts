// `make playthrough`: a line for each battle on the desktop board. A lost battle ends it, but is no failure.
import { statSync } from "node:fs";
import { Command } from "commander";
import { describeBattle, playThrough } from "../harness/playthrough.ts";
import { wholeNumber } from "../host/ts/cli/options.ts";
import { DesktopDriver } from "../host/ts/drivers/desktop.ts";
import { COLOUR_PANEL, MONOCHROME_PANEL } from "../host/ts/handheld.ts";

interface Options {
  seed: number;
  gyms?: number;
  monochrome?: boolean;
}

const ENDINGS = { champion: "The league is won", summit: "Red is beaten", lost: "A fight is lost", stopped: "Stopped" };

async function play(card: string, { seed, gyms, monochrome }: Options): Promise<void> {
  if (!statSync(card, { throwIfNoEntry: false })?.isDirectory()) throw new Error(`${card} is not a folder`);
  const panel = monochrome ? MONOCHROME_PANEL : COLOUR_PANEL;
  const board = await DesktopDriver.start({ card, seed, panel, radio: false });
  try {
    const { battles, ending } = await playThrough(board, {
      gyms,
      onBattle: (battle) => console.log(describeBattle(battle)),
    });
    console.log(`${ENDINGS[ending]} after ${battles.filter(({ won }) => won).length} wins.`);
  } finally {
    await board.close();
  }
}

const program = new Command("playthrough")
  .argument("<card>", "the folder that is the card")
  .option("--seed <number>", "of all luck", wholeNumber(0, 2 ** 32 - 1), 1)
  .option("--gyms <number>", "stop after so many", wholeNumber(1, 8))
  .option("--monochrome", "on the small panel")
  .action(play);
await program.parseAsync().catch((error: Error) => program.error(error.message));
