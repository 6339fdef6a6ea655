// Moves that levels bring. One that finds no free slot waits for the player's answer.

import { knowsMove, MAX_LEVEL, MOVE_SLOTS, PARTY_LIMIT } from "../battle/member";
import { Shorts } from "../core/arrays";
import { lessonsBetween, moveOfLesson } from "../rules/growth";
import { isHmMove, party } from "../rules/save";
import { maxPp } from "../rules/tables";
import { catchUp, liveMember } from "./growth";
import { LeagueRefusal } from "./refusal";
import { noteReward, RewardKind } from "./rewards";

/** The answer that keeps all four moves. */
export const KEEP_MOVES: u32 = MOVE_SLOTS;

/** For each member, a bit for each lesson of its species that it has yet to take or leave. */
const waiting: Shorts = changetype<Shorts>(memory.data(2 * PARTY_LIMIT, 2));

export function clearLessons(): void {
  memory.fill(changetype<usize>(waiting), 0, 2 * PARTY_LIMIT);
}

/** The slot of the member that must be asked about first, or `PARTY_LIMIT`. */
export function learner(): u32 {
  let slot: u32 = 0;
  while (slot < PARTY_LIMIT && waiting[slot] === 0) slot++;
  return slot;
}

export function isLessonWaiting(): bool {
  return learner() < PARTY_LIMIT;
}

export function waitingLessons(slot: u32): u32 {
  return waiting[slot];
}

/** Takes what `waitingLessons` gave, as far as the species has such lessons. */
export function resumeLessons(slot: u32, lessons: u32): void {
  waiting[slot] |= lessons & lessonsBetween(party.record(slot).species, 1, MAX_LEVEL);
}

/** The move that a member is being asked about. */
export function lessonOf(slot: u32): u32 {
  return moveOfLesson(party.record(slot).species, ctz(waiting[slot]));
}

function teach(slot: u32, moveSlot: u32, move: u32): void {
  const member = liveMember(slot);
  party.record(slot).moves[moveSlot] = move;
  party.record(slot).pp[moveSlot] = maxPp(move, 0);
  catchUp(slot, member);
  noteReward(RewardKind.Move, move, slot);
}

function dropLesson(slot: u32): void {
  waiting[slot] &= waiting[slot] - 1;
}

/** Goes through a member's lessons until one needs an answer. */
function teachWhatFits(slot: u32): void {
  for (; waiting[slot] !== 0; dropLesson(slot)) {
    const move = lessonOf(slot);
    const member = liveMember(slot);
    if (knowsMove(member.packedMoves, move)) continue;
    let free: u32 = 0;
    while (free < MOVE_SLOTS && member.moves[free] !== 0) free++;
    if (free === MOVE_SLOTS) return;
    teach(slot, free, move);
  }
}

/** Offers the moves from level `first` to the member's own. The cartridge would lose those of a level that was leapt. */
export function offerLessons(slot: u32, first: u32): void {
  const record = party.record(slot);
  waiting[slot] |= lessonsBetween(record.species, first, record.level);
  teachWhatFits(slot);
}

/** Why the `learner` cannot give up the move in this slot. */
export function refusalToForget(moveSlot: u32): LeagueRefusal {
  if (!isLessonWaiting()) return LeagueRefusal.NotAsked;
  return moveSlot < MOVE_SLOTS && isHmMove(party.record(learner()).moves[moveSlot])
    ? LeagueRefusal.HiddenMove
    : LeagueRefusal.None;
}

/** The `learner` forgets the move in this slot, or with `KEEP_MOVES` goes without the new one. */
export function answerLesson(moveSlot: u32): LeagueRefusal {
  const slot = learner();
  const refusal = refusalToForget(moveSlot);
  if (refusal !== LeagueRefusal.None) return refusal;
  if (moveSlot < MOVE_SLOTS) teach(slot, moveSlot, lessonOf(slot));
  dropLesson(slot);
  teachWhatFits(slot);
  return LeagueRefusal.None;
}
