// The workload of docs/performance.md, behind the handheld's entry points, so that every board can run it.
// Level-100 parties of six: any species, four different moves but Struggle, random DVs, full stat exp, and from
// Generation 2 any happiness and any item that is worth holding. Each side picks evenly among its legal moves and
// switches. bench/workload.ts is the other half.

// First, as in tallgrass.ts.
import "../../assembly/rules/state";
import { BattleKind } from "../../assembly/battle/ending";
import { recordEvents } from "../../assembly/battle/events";
import { MAX_LEVEL, MOVE_SLOTS, PARTY_LIMIT } from "../../assembly/battle/member";
import { MoveId } from "../../assembly/generated/rules";
import { entropy, HashStream, NEVER, radioSend, sha256Add, sha256Finish } from "../../assembly/platform";
import { Build, GENERATION, STAT_EXP_COUNT } from "../../assembly/rules/party";
import { enlistBuild, newBattle, startBattle } from "../../assembly/rules/setup";
import { isWorthHolding } from "../../assembly/rules/shop";
import { STATE, STATE_BYTES } from "../../assembly/rules/state";
import { MOVE_COUNT, SPECIES_COUNT } from "../../assembly/rules/tables";
import { commonActionsOf, playTurn, resolveTurn } from "../../assembly/rules/turn";
import { battleView } from "../../assembly/rules/view";

/** The keys. */
const enum Step {
  /** Plays a new battle, and keeps its start, choices and end. */
  Record = 1,
  /** The three ways to play it again. */
  Replay,
  ReplayValidated,
  ReplayWithEvents,
  /** Traps unless the replay ended as the battle did. */
  Compare,
  /** Plays a hundred new battles, and keeps only the count of their turns. */
  Race,
  /** Sends a `Tally`. */
  Report,
}

@unmanaged
class Tally {
  turns: u32;
  stateBytes: u32;
  // Then the SHA-256 of the recorded battles' last states.
}

/** A few battles cannot end, such as one between two frozen last members. */
const MOST_STEPS: i32 = 1000;
const DIGEST_BYTES: i32 = 32;

const CHOICES: usize = memory.data(2 * MOST_STEPS);
const FIRST_STATE: usize = memory.data(<i32>STATE_BYTES, 8);
const LAST_STATE: usize = memory.data(<i32>STATE_BYTES, 8);
const BUILD: usize = memory.data(offsetof<Build>(), 4);
const REPORT: usize = memory.data(offsetof<Tally>() + DIGEST_BYTES, 4);
const FRAME: usize = memory.data(255, 4);

// For each half of a set of actions, the places of its bits, so that a choice is a look-up as in the peers' drivers.
const HALF_BITS: u32 = 7;
const HALF_MASK: u32 = (1 << HALF_BITS) - 1;
const PLACES: usize = memory.data(HALF_BITS << HALF_BITS);

let choicesEnd: usize = 0;
let turns: u32 = 0;
let chance: u32 = 0;

class Chance {
  /** Marsaglia's xorshift. */
  @inline
  static next(): u32 {
    let bits = chance;
    bits ^= bits << 13;
    bits ^= bits >> 17;
    chance = bits ^ (bits << 5);
    return chance;
  }

  @inline
  static below(limit: u32): u32 {
    return ((Chance.next() >> 16) * limit) >> 16;
  }

  @inline
  static action(side: u32): u32 {
    const legal = commonActionsOf(side);
    const rank = Chance.below(popcnt(legal));
    const inLowHalf = popcnt(legal & HALF_MASK);
    const isHigh = <u32>(rank >= inLowHalf);
    const half = (legal >> (isHigh * HALF_BITS)) & HALF_MASK;
    return isHigh * HALF_BITS + load<u8>(PLACES + half * HALF_BITS + rank - isHigh * inLowHalf);
  }
}

function dealMember(side: u32): void {
  const build = changetype<Build>(BUILD);
  build.species = <u8>(1 + Chance.below(SPECIES_COUNT));
  build.level = <u8>MAX_LEVEL;
  build.dvs = <u16>Chance.next();
  for (let stat: u32 = 0; stat < STAT_EXP_COUNT; stat++) build.statExp[stat] = 0xffff;
  for (let slot: u32 = 0; slot < MOVE_SLOTS; ) {
    const move = 1 + Chance.below(MOVE_COUNT - 1);
    build.moves[slot] = GENERATION > 1 && <i32>move >= MoveId.Struggle ? move + 1 : move;
    let first: u32 = 0;
    while (build.moves[first] !== build.moves[slot]) first++;
    if (first === slot) slot++;
  }
  if (GENERATION > 1) {
    build.happiness = <u8>Chance.next();
    do build.item = <u8>Chance.below(256);
    while (!isWorthHolding(build.item));
  }
  if (enlistBuild(side, build)) unreachable();
}

function playNewBattle(): void {
  newBattle(BattleKind.Link, Chance.next(), 0);
  for (let member: u32 = 0; member < 2 * PARTY_LIMIT; member++) dealMember(member & 1);
  if (startBattle()) unreachable();
  memory.copy(FIRST_STATE, STATE, STATE_BYTES);
  let choice = CHOICES;
  for (; !battleView.isOver && choice < CHOICES + 2 * MOST_STEPS; choice += 2) {
    const first = Chance.action(0);
    const second = Chance.action(1);
    store<u8>(choice, first);
    store<u8>(choice, second, 1);
    resolveTurn(first, second);
  }
  choicesEnd = choice;
  turns += battleView.turn;
}

function record(): void {
  playNewBattle();
  memory.copy(LAST_STATE, STATE, STATE_BYTES);
  sha256Add(HashStream.Sliced, STATE, <u32>STATE_BYTES);
}

function replay(): void {
  memory.copy(STATE, FIRST_STATE, STATE_BYTES);
  for (let at = CHOICES, end = choicesEnd; at < end; at += 2) resolveTurn(load<u8>(at), load<u8>(at, 1));
}

function replayValidated(): void {
  memory.copy(STATE, FIRST_STATE, STATE_BYTES);
  for (let at = CHOICES, end = choicesEnd; at < end; at += 2) playTurn(load<u8>(at), load<u8>(at, 1));
}

function report(): void {
  changetype<Tally>(REPORT).turns = turns;
  changetype<Tally>(REPORT).stateBytes = <u32>STATE_BYTES;
  sha256Finish(HashStream.Sliced, REPORT + offsetof<Tally>());
  radioSend(REPORT, offsetof<Tally>() + DIGEST_BYTES);
  turns = 0;
}

export function boot(_columns: u32, _rows: u32, _features: u32): u32 {
  for (let half: u32 = 0; half <= HALF_MASK; half++) {
    let at = PLACES + half * HALF_BITS;
    for (let bits = half; bits !== 0; bits &= bits - 1) store<u8>(at++, ctz(bits));
  }
  entropy(FRAME, 4);
  chance = load<u32>(FRAME) | 1;
  return NEVER;
}

export function key(step: Step): u32 {
  recordEvents(step === Step.ReplayWithEvents);
  if (step === Step.Record) record();
  else if (step === Step.Replay) replay();
  else if (step === Step.ReplayValidated || step === Step.ReplayWithEvents) replayValidated();
  else if (step === Step.Race) for (let count = 0; count < 100; count++) playNewBattle();
  else if (step === Step.Report) report();
  else if (memory.compare(STATE, LAST_STATE, STATE_BYTES) !== 0) unreachable();
  return NEVER;
}

export function tick(): u32 {
  return NEVER;
}

export function frameBuffer(): usize {
  return FRAME;
}

export function frame(_length: u32, _snr: i32): u32 {
  return NEVER;
}
