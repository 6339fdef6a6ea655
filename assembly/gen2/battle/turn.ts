// One step of a battle: a turn as far as it goes, or a replacement and the rest of the turn.

import { Action, isItemAction } from "../../battle/action";
import { BattleKind } from "../../battle/ending";
import { EventKind, pushEvent, recording } from "../../battle/events";
import { Status } from "../../battle/member";
import { PLAYS_JOURNEY } from "../../generated/edition";
import { Effect, ItemId, MoveId } from "../../generated/rules";
import { Word } from "../../generated/wording";
import { Move } from "../tables/moves";
import { Blow } from "./blow";
import { roll } from "./dice";
import { useItem } from "./items";
import { act } from "./move";
import { faint, stopForFaint } from "./outcome";
import { reportChanges, reportLine, withholdRage } from "./report";
import { SAPPING_VOLATILES, takeResidualDamage } from "./residual";
import { bolts, cannotRun, tryToRun } from "./running";
import { battle, Fighter, Memo, Phase, Volatile } from "./state";
import { passBaton, switchTo } from "./switching";
import { endTurn } from "./turn-end";

/** Out of 256. */
const QUICK_CLAW_CHANCE: u32 = 60;

/** Plays actions that are known to be legal and are no forfeit, as a search does. */
export function resolveTurn(first: u32, second: u32): void {
  Blow.damage = 0;
  if (battle.phase !== <u8>Phase.Choose) resumeTurn(first, second);
  // As on the cartridge, one that is trapped is told so, and chooses again.
  else if (first === Action.Run && cannotRun(Fighter.of(0))) tryToRun(Fighter.of(0));
  else Turn.begin(first, second);
  if (!recording || battle.isOver) return;
  withholdRage(Fighter.of(battle.leader ^ 1), false);
  reportChanges();
}

function resumeTurn(first: u32, second: u32): void {
  const phase: i32 = battle.phase;
  battle.phase = <u8>Phase.Choose;
  if (phase >= Phase.Faint) {
    if (second !== Action.Pass) switchTo(Fighter.of(1), second - Action.Switch, Word.StepsUp);
    if (first !== Action.Pass) switchTo(Fighter.of(0), first - Action.Switch, Word.StepsUp);
    endTurn(phase - Phase.Faint);
    return;
  }
  const passer = Fighter.of(<u32>(first === Action.Pass));
  passBaton(passer, min(first, second) - Action.Switch);
  if (!Turn.endAction(passer, passer.foe)) return;
  if (phase === Phase.BatonPassSecond || Turn.take(passer.foe, passer)) endTurn(0);
}

/** The steps of every turn. They are methods so that they can be inlined: a call costs wasm3 ten operations. */
class Turn {
  @inline
  static begin(first: u32, second: u32): void {
    const one = Fighter.of(0);
    const two = Fighter.of(1);
    battle.turn++;
    if (recording) pushEvent(EventKind.Turn, one, 0, 0, 0, battle.turn);
    Turn.select(one, first);
    Turn.select(two, second);
    if (one.selectedMove !== 0) battle.runAttempts = 0;
    if (one.selectedMove !== 0 && two.selectedMove !== 0) {
      battle.leader = <u8>Turn.leader();
    } else {
      Turn.takeOtherActions(first, second);
      if (battle.isOver) return;
    }

    if (battle.leader === 0 ? Turn.takeBoth(one, two) : Turn.takeBoth(two, one)) endTurn(0);
  }

  /** Every address in it is a constant. */
  @inline
  static takeBoth(leader: Fighter, follower: Fighter): bool {
    if (recording) withholdRage(follower, true);
    if (!Turn.take(leader, follower)) return false;
    if (recording) withholdRage(follower, false);
    return Turn.take(follower, leader);
  }

  /** A side's place in the turn, which it has even if it only switched. Returns whether the turn goes on. */
  @inline
  static take(user: Fighter, target: Fighter): bool {
    if (user.has(Volatile.DestinyBond)) user.lose(Volatile.DestinyBond);
    if (user.selectedMove !== 0) {
      if (battle.kind === <u8>BattleKind.Wild && bolts(user)) return false;
      act(user, target);
      if (battle.phase | battle.endReason) return false;
    }
    return Turn.endAction(user, target);
  }

  @inline
  static isSwitch(action: u32): bool {
    return action - Action.Switch < <u32>(Action.Struggle - Action.Switch);
  }

  /** Switches, items and running come before any move, and count as moving first. */
  @inline
  static takeOtherActions(first: u32, second: u32): void {
    const one = Fighter.of(0);
    battle.leader = <u8>(one.selectedMove !== 0);
    if (first >= <u32>Action.Run) {
      if (isItemAction(first)) useItem(one, first);
      else tryToRun(one);
      if (battle.isOver) return;
    }
    if (PLAYS_JOURNEY && isItemAction(second)) useItem(Fighter.of(1), second);
    if (Turn.isSwitch(second)) Turn.leave(Fighter.of(1), second);
    if (!Turn.isSwitch(first)) return;
    Turn.leave(one, first);
    if (Turn.isSwitch(second)) battle.leader = <u8>(roll() >> 7);
  }

  @inline
  static leave(fighter: Fighter, action: u32): void {
    const foe = fighter.foe;
    if (recording) reportLine(fighter, Word.Withdrawn);
    if (foe.selectedMove === <u8>MoveId.Pursuit) pursue(foe, fighter);
    switchTo(fighter, action - Action.Switch, Word.StepsUp);
    fighter.note(Memo.Switched);
  }

  @inline
  static select(fighter: Fighter, action: u32): void {
    if (action < <u32>Action.Switch) {
      fighter.selectedSlot = <u8>action;
      fighter.selectedMove = <u8>fighter.currentMoves[action];
      fighter.forget(Memo.Called);
    } else if (action < <u32>Action.Struggle) {
      fighter.selectedMove = 0;
      fighter.lose(Volatile.Rage);
      return;
    } else {
      selectWithoutSlot(fighter, action);
    }
    fighter.loaded.copyFrom(Move.of(fighter.selectedMove));
    if ((fighter.packedStreaks << 8) | (fighter.volatiles & Volatile.Rage)) breakStreaks(fighter);
  }

  @inline
  static leader(): u32 {
    const one = Fighter.of(0);
    const two = Fighter.of(1);
    if (one.loaded.priority !== two.loaded.priority) return <u32>(two.loaded.priority > one.loaded.priority);
    if (two.item === <u8>ItemId.QuickClaw && roll() < QUICK_CLAW_CHANCE) return 1;
    if (one.item === <u8>ItemId.QuickClaw && roll() < QUICK_CLAW_CHANCE) return 0;
    return one.workingSpeed === two.workingSpeed ? roll() >> 7 : <u32>(two.workingSpeed > one.workingSpeed);
  }

  /** Returns whether the turn goes on. */
  @inline
  static endAction(user: Fighter, target: Fighter): bool {
    target.lose(Volatile.Protect | Volatile.Endure | Volatile.DestinyBond);
    // Quirk: felling the other side spares the user its poison.
    if (target.hp !== 0) {
      if ((user.status & (Status.Poison | Status.Burn)) | (user.volatiles & SAPPING_VOLATILES)) {
        takeResidualDamage(user, target);
      }
      if (user.hp !== 0) return true;
    }
    stopForFaint(target.hp === 0 ? target : user, 0);
    return false;
  }
}

function selectWithoutSlot(fighter: Fighter, action: u32): void {
  if (action === Action.Struggle) {
    fighter.selectedMove = <u8>MoveId.Struggle;
    fighter.forget(Memo.Called);
  } else if (action === Action.Fight && fighter.has(Volatile.Encored)) {
    // An encored Metronome forgets itself, and would send the cartridge astray.
    fighter.selectedMove = fighter.lastMove !== 0 ? fighter.lastMove : <u8>fighter.currentMoves[fighter.selectedSlot];
    fighter.forget(Memo.Called);
  } else if (action !== Action.Fight && action !== Action.Locked) {
    fighter.selectedMove = 0;
    fighter.lose(Volatile.Bide);
  }
}

function breakStreaks(fighter: Fighter): void {
  const move = fighter.loaded;
  if (move.effect !== <u8>Effect.FuryCutter) fighter.furyCutterHits = 0;
  if (!move.isAmong(Effect.Protect, Effect.Endure)) fighter.protectCount = 0;
  if (move.effect === <u8>Effect.Rage) return;
  fighter.rageCount = 0;
  fighter.lose(Volatile.Rage);
}

/** It spends the user's turn. One that it fells is replaced as was planned. */
function pursue(user: Fighter, target: Fighter): void {
  target.note(Memo.Switched);
  act(user, target);
  user.selectedMove = 0;
  if (target.hp === 0) faint(target);
}
