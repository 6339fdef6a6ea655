// What follows both actions. Wherever both sides do a thing, side 1 goes first, except in eating berries.

import { DamageSource } from "../../battle/events";
import { PP_MASK, Status } from "../../battle/member";
import { ItemId } from "../../generated/rules";
import { Word } from "../../generated/wording";
import { roll } from "./dice";
import { passScreens, passWeather } from "./effects/field";
import { passFutureSight } from "./effects/future-sight";
import { hurt, loseShare, Share } from "./health";
import { eatBerry, eatLeftovers, eatMysteryBerry, Held } from "./held-items";
import { endOnHp, stopForFaint } from "./outcome";
import { reportLine } from "./report";
import { battle, Fighter, Memo, Volatile } from "./state";

/** Out of 256. */
const THAW_CHANCE: u32 = 25;
const LAST_TEST: u32 = 10;
const MEMOS_OF_A_TURN: u32 = Memo.Flinched | Memo.JustFrozen | Memo.Switched;

function passWrap(fighter: Fighter): void {
  if (!fighter.has(Volatile.Wrapped) || fighter.has(Volatile.Substitute)) return;
  if (--fighter.wrapTurns !== 0) {
    loseShare(fighter, Share.Sixteenth, DamageSource.Trap, Word.HurtByWrap, fighter.wrapMove);
    return;
  }
  fighter.lose(Volatile.Wrapped);
  reportLine(fighter, Word.WrapEnds, fighter.wrapMove);
}

function passPerishSong(fighter: Fighter): void {
  if (!fighter.has(Volatile.Perishing)) return;
  reportLine(fighter, Word.PerishCount, --fighter.perishCount);
  if (fighter.perishCount !== 0) return;
  fighter.lose(Volatile.Perishing);
  hurt(fighter, fighter.hp, DamageSource.PerishSong);
}

function mayThaw(fighter: Fighter): void {
  if (!(fighter.status & Status.Freeze) || fighter.hasMemo(Memo.JustFrozen) || roll() >= THAW_CHANCE) return;
  fighter.setStatus(Status.None);
  reportLine(fighter, Word.Thaws);
}

function passEncore(fighter: Fighter): void {
  if (!fighter.has(Volatile.Encored)) return;
  if (--fighter.encoreTurns !== 0 && fighter.currentPp[fighter.selectedSlot] & PP_MASK) return;
  fighter.lose(Volatile.Encored);
  reportLine(fighter, Word.EncoreEnds);
}

class Ending {
  /** The pair of tests for a faint that ends with `last`, unless they are `done`. Returns whether the turn stops. */
  @inline
  static stops(done: u32, last: u32): bool {
    return (Fighter.of(1).hp === 0 || Fighter.of(0).hp === 0) && findsFaint(done, last);
  }
}

function findsFaint(done: u32, last: u32): bool {
  for (let test = max(done + 1, last - 1); test <= last; test++) {
    if (Fighter.of(test & 1).hp !== 0) continue;
    stopForFaint(Fighter.of(test & 1), test);
    return true;
  }
  return false;
}

/** Whatever may fell a fighter, with a test of each side before and after. Returns whether the turn stops. */
function takeToll(done: u32): bool {
  const one = Fighter.of(0);
  const two = Fighter.of(1);
  if (Ending.stops(done, 2)) return true;
  if (done <= 2 && one.futureSightTurns | two.futureSightTurns) {
    passFutureSight(two, one);
    passFutureSight(one, two);
  }
  if (Ending.stops(done, 4)) return true;
  if (done <= 4 && battle.weather !== 0) passWeather();
  if (Ending.stops(done, 6)) return true;
  if (done <= 6 && (one.volatiles | two.volatiles) & Volatile.Wrapped) {
    passWrap(two);
    passWrap(one);
  }
  if (Ending.stops(done, 8)) return true;
  if (done <= 8 && (one.volatiles | two.volatiles) & Volatile.Perishing) {
    passPerishSong(two);
    passPerishSong(one);
  }
  // Quirk: a replacement that Spikes fell after its side's last test begins the next turn with no HP.
  return Ending.stops(done, LAST_TEST);
}

/** Goes on from after the test for a faint with the number `done`. */
export function endTurn(done: u32): void {
  const one = Fighter.of(0);
  const two = Fighter.of(1);
  const volatiles = one.volatiles | two.volatiles;
  const pending = (volatiles & (Volatile.Wrapped | Volatile.Perishing)) | one.futureSightTurns | two.futureSightTurns;
  if ((pending | battle.weather || one.hp === 0 || two.hp === 0) && takeToll(done)) return;

  const oneMayAct = Held.actsAtTurnEnd(one.item);
  const twoMayAct = Held.actsAtTurnEnd(two.item);
  const mayAct = oneMayAct | twoMayAct;
  if (mayAct) {
    if (two.item === <u8>ItemId.Leftovers) eatLeftovers(two);
    if (one.item === <u8>ItemId.Leftovers) eatLeftovers(one);
    if (two.item === <u8>ItemId.MysteryBerry) eatMysteryBerry(two);
    if (one.item === <u8>ItemId.MysteryBerry) eatMysteryBerry(one);
  }
  if ((one.status | two.status) & Status.Freeze) {
    mayThaw(two);
    mayThaw(one);
  }
  if ((one.packedTimers | two.packedTimers) << 8) passScreens();
  if (mayAct) {
    if (oneMayAct && Held.mayNeedBerry(one)) eatBerry(one);
    if (twoMayAct && Held.mayNeedBerry(two)) eatBerry(two);
  }
  if (volatiles & Volatile.Encored) {
    passEncore(two);
    passEncore(one);
  }
  one.forget(MEMOS_OF_A_TURN);
  two.forget(MEMOS_OF_A_TURN);
  if (battle.turn === battle.turnLimit && battle.turnLimit !== 0) endOnHp();
  else if (mayAct) Held.triggerBerserkGenes();
}
