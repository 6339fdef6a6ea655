import { createHash } from "node:crypto";
import { itemId } from "../../data/gen1/tables/items.ts";
import { itemAction } from "../../host/ts/engine/actions.ts";
import { johto } from "./gen2.ts";
import { Solo } from "./solo.ts";

const X_ATTACK = itemId("X Attack");

/** A battle with an item, level-ups, new moves and a replacement, kept as the card's newest replay. */
export function recordedBattle(seed) {
  const party = [
    { species: "caterpie", level: 6, nickname: "BITE" },
    { species: "bulbasaur", level: 12, exp: 1260 },
    { species: "squirtle", level: 14, exp: 2034, moves: ["bubble"] },
  ];
  const solo = new Solo({ party, bag: [[X_ATTACK, 1]] }, seed).do("beginLadderBattle", 0, 0);
  solo.turn(itemAction(X_ATTACK)).finish();
  solo.game.shelveReplay();
  return solo;
}

/** The same in Generation 2, with held items and Baton Pass, at any time of day, and in a gym or in the wild. */
export function recordedJohtoBattle(seed) {
  const party = [
    { species: "ledyba", level: 9, moves: ["batonpass"], item: "Berserk Gene" },
    { species: "eevee", level: 9, moves: ["return", "moonlight"], item: "Berry" },
    { species: "totodile", level: 12, exp: 1260, item: "Exp. Share" },
  ];
  const solo = johto({ party, bag: [["X Attack", 1]], badges: 0xff }, seed);
  solo.game.setTimeOfDay(seed % 3);
  if (seed % 2) solo.do("beginLadderBattle", 0, 0);
  else solo.do("beginWildBattle", seed % 20);
  solo.turn(itemAction(solo.draft.bag[0][0])).finish();
  solo.game.shelveReplay();
  return solo;
}

/** Plays the newest replay as far as it goes. False if it does not start. */
export function playBack({ game }) {
  game.surveyShelf();
  if (!game.shelvedBattle(0) || !game.loadReplay(0) || !game.rewind()) return false;
  while (game.playStep() !== 0);
  return true;
}

/** Puts a replay's check right after an edit. */
export function reseal(tape) {
  const length = tape[6] | (tape[7] << 8);
  const padded = Buffer.concat([tape], Math.max(length, 4));
  tape.set(createHash("sha256").update(padded.subarray(4, length)).digest().subarray(0, Math.min(4, tape.length)));
  return tape;
}
