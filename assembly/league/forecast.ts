// How a battle would go if each side, in full health, always chose its hardest hit and had average luck.

import { Build, Member } from "../rules/party";
import { party } from "../rules/save";
import { expYieldOf, HP_UNIT_SHIFT, hardestHit, spar } from "../rules/tactics";
import { healedMember } from "./condition";

/** The seconds that a battle takes to open and close, to play a turn, and to see one creature off and the next in. */
const OPENING_SECONDS: u32 = 8;
const TURN_SECONDS: u32 = 3;
const KNOCK_OUT_SECONDS: u32 = 4;

/** It is the leader that is being trained, so what the others earn counts for less. */
const BENCH_DISCOUNT: u32 = 2;

export const NO_CAUTION: u32 = 8;

const built: Member = changetype<Member>(memory.data(offsetof<Member>(), 8));

let caution: u32 = 0;
let slot: u32 = 0;
/** What the member in `slot` has lost, counted as expected damage is. */
let wounds: u32 = 0;
let seconds: u32 = 0;
let exp: u32 = 0;
/** Whether the leader knocks anybody out, and so earns EXP. */
export let leaderScores: bool = false;

/** The other side's blows are to count `eighths` for every `NO_CAUTION`. */
export function beginForecast(eighths: u32): void {
  caution = eighths;
  slot = wounds = exp = 0;
  leaderScores = false;
  seconds = OPENING_SECONDS;
}

/** Puts a build on a side of the sparring. */
export function sparBuild(side: u32, build: Build): Member {
  build.buildMember(built);
  return spar(side, built);
}

function blowsToTake(hp: u32, blow: u32): u32 {
  return (hp + blow - 1) / blow;
}

/** Takes the other side's members, one after another. */
export function forecastAgainst(build: Build): void {
  if (slot === party.count) return;
  const foe = sparBuild(1, build);
  let foeHp = (<u32>foe.hp) << HP_UNIT_SHIFT;
  for (; slot < party.count; slot++, wounds = 0) {
    const own = spar(0, healedMember(slot));
    const dealt = max<u32>(hardestHit(0), 1);
    const taken = (hardestHit(1) * caution) / NO_CAUTION + (1 << HP_UNIT_SHIFT) / 2;
    const needed = blowsToTake(foeHp, dealt);
    const isSlower = <u32>(own.speed <= foe.speed);
    const struck = blowsToTake(((<u32>own.hp) << HP_UNIT_SHIFT) - wounds, taken) - isSlower;
    if (needed <= struck) {
      wounds += (needed - 1 + isSlower) * taken;
      seconds += needed * TURN_SECONDS + KNOCK_OUT_SECONDS;
      exp += (expYieldOf(foe.species) * foe.level) / (slot === 0 ? 1 : BENCH_DISCOUNT);
      if (slot === 0) leaderScores = true;
      return;
    }
    seconds += struck * TURN_SECONDS + KNOCK_OUT_SECONDS;
    foeHp -= struck * dealt;
  }
}

/** A measure of the EXP that the battle brings for its time, or 0 if it is lost. */
export function forecastGain(): u32 {
  return slot < party.count ? exp / seconds + 1 : 0;
}
