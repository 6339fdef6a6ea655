import { Player } from "../../harness/player.ts";
import { reachMainMenu } from "../../harness/playthrough.ts";
import { HandheldStation } from "../../harness/radio-simulator/station.ts";
import { COLOUR_PANEL, Handheld } from "../../host/ts/handheld.ts";
import { compiled, pack } from "../support/files.ts";
import { named, openFrame } from "../support/meshtastic.ts";

/** Of a Generation 1 save, if it is in capitals. */
function trainerIn(save) {
  const letters = save.subarray(0x2598, save.indexOf(0x50, 0x2598));
  return String.fromCharCode(...letters.map((code) => code - 0x3f));
}

/** The whole game on the simulated air, at its main menu. A player with a save goes by its trainer's name. */
export async function handheldOn(air, given, panel = COLOUR_PANEL) {
  const [, save] = Object.entries(given).find(([path]) => path.endsWith(".sav")) ?? [];
  const files = { ...(save && named(trainerIn(save))), ...given };
  const load = (parts) => new Handheld(compiled("guarded/tallgrass"), panel, { ...parts, pack });
  const player = new Player(new HandheldStation(air, load, files));
  await reachMainMenu(player);
  return player;
}

/** Its number, once it has sent something. */
export const nodeOf = ({ board }) => openFrame(board.sent[0].frame).from;

/** From the main menu to a challenge's rules. */
export async function meet(challenger, name) {
  await challenger.choose("Who's near");
  await challenger.waitFor(name);
  await challenger.choose(name, "Challenge");
}

/** From the rules to both battle menus. */
export async function begin(challenger, other) {
  await challenger.choose("Send");
  await other.waitFor("challenges");
  await other.choose("Accept");
  for (const player of [challenger, other]) await player.waitFor("Fight");
}
