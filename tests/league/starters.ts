// A starter party without its screens, with a partner that wins any battle.
import { FILE_NAMES, ownFileName } from "../../data/tables/file-names.ts";
import { GiftRecord } from "../../host/ts/generated/trainer.ts";
import { recordAt } from "../../host/ts/module.ts";
import { CLASSIC, LEAGUE, moveId, Solo, speciesId } from "./solo.ts";

export const starterPath = (generation) => ownFileName(generation, FILE_NAMES.StarterFile);

const MIGHTY_MOVES = ["psychic", "thunderbolt", "icebeam", "flamethrower"];

/** Adds a creature to the party, or to the box if that is full. */
export function enrol(solo, name, level, moves = ["tackle"]) {
  const packed = moves.reduce((all, move, slot) => all | (moveId(move) << (8 * slot)), 0);
  solo.game.saveSetNewcomer(speciesId(name), level, 0xffff, packed);
  solo.game.saveAddCatch();
}

export function mightyStarter(generation) {
  const solo = new Solo({}, 1, generation);
  solo.card.files.delete(solo.path);
  solo.path = starterPath(generation);
  solo.game.adoptStarter(generation === 1 ? 1 : 152);
  enrol(solo, "mewtwo", 100, MIGHTY_MOVES);
  solo.game.empower(1);
  solo.game.reorderParty(0, 1);
  solo.game.healParty();
  solo.commit();
  return solo;
}

export function giftsOf({ game }) {
  return Array.from({ length: game.giftCount() }, (_, index) => {
    const { kind, what, amount, price } = recordAt(GiftRecord, game.memory, game.giftAt(index));
    return { index, kind, what, amount, price };
  });
}

/** Battles until the step is back at the first trainer, and returns the rewards. */
function sweep(solo, begin, step) {
  const rewards = [];
  do {
    begin();
    if (solo.finish() !== "Won") throw new Error("A battle was not won");
    rewards.push(...solo.rewards);
    solo.answerQuestions();
  } while (step() !== 0);
  return rewards;
}

export function winRoute(solo, route) {
  solo.game.healParty();
  return sweep(
    solo,
    () => solo.do("beginRouteBattle", route),
    () => solo.game.routeStep(route),
  );
}

/** Only the last trainer is battled. */
export function winVenue(solo, venue) {
  solo.game.healParty();
  solo.game.advance(CLASSIC, venue, solo.game.venueLength(venue) - 2);
  return sweep(
    solo,
    () => solo.do("beginLadderBattle", CLASSIC, venue),
    () => solo.game.nextStep(CLASSIC, venue),
  );
}

/** Every venue, every route, and the league once more. */
export function winEverything(solo) {
  const venues = [...Array(solo.generation === 1 ? 9 : 18).keys(), LEAGUE];
  const rewards = venues.flatMap((venue) => winVenue(solo, venue));
  for (let route = 0; solo.game.isRouteOpen(route); route++) rewards.push(...winRoute(solo, route));
  return rewards;
}
