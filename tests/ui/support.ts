import { moves, species } from "../../data/showdown.ts";
import { Player } from "../../harness/player.ts";
import { V8Driver } from "../../host/ts/drivers/v8.ts";
import { Engine } from "../../host/ts/engine/engine.ts";
import { COLOUR_PANEL, Key, MONOCHROME_PANEL } from "../../host/ts/handheld.ts";

export const PANELS = [
  ["colour", COLOUR_PANEL],
  ["monochrome", MONOCHROME_PANEL],
];

const numberOf = (list, wanted) => list.find(({ id }) => id === wanted).num;

function build([name, level, ...known]) {
  const ids = known.map((move) => numberOf(moves, move));
  return { species: numberOf(species, name), level, dvs: 0x8888, statExp: [0, 0, 0, 0, 0], moves: ids, ppUps: [] };
}

/** The sample menu of tests/assembly/screens.ts. */
export function startSample(panel, card) {
  const board = new V8Driver({ panel, card, module: "probes/screens" });
  const call = (name, ...values) => {
    board.handheld.game[name](...values);
    board.handheld.game.redraw();
    board.delay = 1;
  };
  return { board, call, player: new Player(board) };
}

/** The game just after its title, and after the question of language if there is one. */
export async function startGame(panel, card, options = {}) {
  const board = new V8Driver({ panel, card, module: "guarded/tallgrass", ...options });
  const player = new Player(board);
  await player.press(Key.Confirm);
  await board.settle();
  if (await player.sees("Which language?")) await player.press(Key.Confirm);
  await board.settle();
  return { board, player };
}

/** The battle screen at its first menu. A member is [species, level, ...moves]. */
export async function setUpBattle(panel, own, foes, { kind = "link", viewer = 0, unverified = false, card } = {}) {
  const { board, call, player } = startSample(panel, card);
  const engine = new Engine(board.handheld.game);
  engine.begin(kind, 1);
  for (const [side, party] of [own, foes].entries())
    for (const member of party) engine.enlistBuild(side, build(member));
  engine.start();
  call("present", viewer, unverified);
  if (viewer < 2) await board.settle();
  return { board, engine, call, player };
}
