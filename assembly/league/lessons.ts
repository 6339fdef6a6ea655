// Moves that levels and machines bring. One that finds no free slot waits for the player's answer.

import { knowsMove, MAX_LEVEL, MOVE_SLOTS, PARTY_LIMIT } from "../battle/member";
import { Occasion } from "../battle/occasion";
import { Shorts } from "../core/arrays";
import { gainHappiness, lessonsBetween, moveOfLesson } from "../rules/growth";
import { canBeTaught } from "../rules/machines";
import { isHmMove, party, Record, removeItem } from "../rules/save";
import { maxPp } from "../rules/tables";
import { catchUp, liveMember } from "./growth";
import { LeagueRefusal } from "./refusal";
import { noteReward, RewardKind } from "./rewards";

/** The answer that keeps all four moves. */
export const KEEP_MOVES: u32 = MOVE_SLOTS;

/** For each member, a bit for each lesson of its species that it has yet to take or leave. */
const waiting: Shorts = changetype<Shorts>(memory.data(2 * PARTY_LIMIT, 2));

/** The move of `offerMove` that waits, or 0. It is never saved, so a power cut leaves the machine unused. */
let offered: u32 = 0;
let pupil: u32 = 0;
let machine: u32 = 0;

export const enum Aptitude {
  Unable,
  Able,
  Knows,
}

export function clearLessons(): void {
  offered = 0;
  memory.fill(changetype<usize>(waiting), 0, 2 * PARTY_LIMIT);
}

/** The slot of the member that must be asked about first, or `PARTY_LIMIT`. */
export function learner(): u32 {
  if (offered !== 0) return pupil;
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
  return offered !== 0 ? offered : moveOfLesson(party.record(slot).species, ctz(waiting[slot]));
}

/** An HM is kept. */
function useUpMachine(): void {
  const isHm = isHmMove(offered);
  gainHappiness(pupil, isHm ? Occasion.TaughtHm : Occasion.Taught);
  if (machine !== 0 && !isHm) removeItem(machine, 1);
}

function teach(slot: u32, moveSlot: u32, move: u32): void {
  const member = liveMember(slot);
  if (offered !== 0) useUpMachine();
  party.record(slot).moves[moveSlot] = move;
  party.record(slot).pp[moveSlot] = maxPp(move, 0);
  catchUp(slot, member);
  noteReward(RewardKind.Move, move, slot);
}

function dropLesson(slot: u32): void {
  if (offered !== 0) offered = 0;
  else waiting[slot] &= waiting[slot] - 1;
}

/** Goes through a member's lessons until one needs an answer. */
function teachWhatFits(slot: u32): void {
  for (; (offered | waiting[slot]) !== 0; dropLesson(slot)) {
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

/** For the move of a machine or of the tutor. */
export function aptitudeOf(record: Record, move: u32): Aptitude {
  if (!canBeTaught(record.species, move)) return Aptitude.Unable;
  return knowsMove(record.packedMoves, move) ? Aptitude.Knows : Aptitude.Able;
}

/** Offers the move of a machine, or with an `item` of 0 the tutor's. A TM is used up only if the move is learnt. */
export function offerMove(slot: u32, move: u32, item: u32): LeagueRefusal {
  const aptitude = aptitudeOf(party.record(slot), move);
  if (aptitude !== Aptitude.Able)
    return aptitude === Aptitude.Knows ? LeagueRefusal.KnowsMove : LeagueRefusal.CannotLearn;
  offered = move;
  pupil = slot;
  machine = item;
  teachWhatFits(slot);
  return LeagueRefusal.None;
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
