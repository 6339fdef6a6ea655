// One step of a battle: a turn, or the sending in of replacements.

import { Action, isItemAction } from "../../battle/action";
import { EventKind, Events, recording } from "../../battle/events";
import { Status } from "../../battle/member";
import { MoveId } from "../../generated/rules";
import { roll } from "./dice";
import { useItem } from "./items";
import { Mover } from "./move";
import { endOnHp, settleFaints } from "./outcome";
import { reportChanges } from "./report";
import { takeResidualDamage } from "./residual";
import { tryToRun } from "./running";
import { battle, Conditions, Fighter, NOTHING_SELECTED, Volatile } from "./state";
import { Field } from "./switching";

/** Plays actions that are known to be legal and are no forfeit, as a search does. */
export function resolveTurn(first: u32, second: u32): void {
  const one = Fighter.of(0);
  const two = Fighter.of(1);
  if (one.hp === 0 || two.hp === 0) {
    if (first !== Action.Pass) replace(one, first);
    if (second !== Action.Pass) replace(two, second);
    return;
  }

  battle.turn++;
  if (recording) Events.push(EventKind.Turn, one, 0, 0, 0, battle.turn);
  if (Turn.hasEither(Volatile.Trapping)) chooseInTrap(first, second);
  const oneActs = Turn.prepare(one, first);
  const twoActs = Turn.prepare(two, second);
  if (first >= <u32>Action.Run) {
    if (isItemAction(first)) useItem(one, first);
    else tryToRun(one);
    if (battle.isOver) return;
  } else if (oneActs) {
    battle.runAttempts = 0;
  }

  const goesOn = Turn.oneLeads()
    ? Turn.take(one, two, oneActs) && Turn.take(two, one, twoActs)
    : Turn.take(two, one, twoActs) && Turn.take(one, two, oneActs);
  if (Turn.hasEither(Volatile.Flinched | Volatile.Trapping)) {
    endTurnOf(one);
    endTurnOf(two);
  }
  if (recording && Conditions.changed && !battle.isOver) reportChanges();
  if (!goesOn) settleFaints();
  if (battle.turn === battle.turnLimit) reachTurnLimit();
}

/** The steps of every turn. They are methods so that they can be inlined: a call costs wasm3 ten operations. */
class Turn {
  @inline
  static hasEither(volatiles: u32): bool {
    return ((Fighter.of(0).volatiles | Fighter.of(1).volatiles) & volatiles) !== 0;
  }

  /** Selects the move or makes the switch. Returns whether the fighter has yet to act. */
  @inline
  static prepare(fighter: Fighter, action: u32): bool {
    if (action < <u32>Action.Switch) {
      fighter.selectedSlot = <u8>action;
      fighter.selectedMove = <u8>fighter.currentMoves[action];
      return true;
    }
    if (action < <u32>Action.Struggle) {
      Field.switchTo(fighter, action - Action.Switch);
      return false;
    }
    if (action === Action.Struggle) fighter.selectedMove = <u8>MoveId.Struggle;
    return action < <u32>Action.Run;
  }

  @inline
  static priority(fighter: Fighter): i32 {
    const move: i32 = fighter.selectedMove;
    return <i32>(move === MoveId.QuickAttack) - <i32>(move === MoveId.Counter);
  }

  /** Quirk: a side that switched is still ordered by the move that it selected last. */
  @inline
  static oneLeads(): bool {
    const one = Fighter.of(0);
    const two = Fighter.of(1);
    let lead = Turn.priority(one) - Turn.priority(two);
    if (lead === 0) lead = <i32>one.workingSpeed - <i32>two.workingSpeed;
    return lead !== 0 ? lead > 0 : roll() < 128;
  }

  /** Returns whether the turn goes on. */
  @inline
  static take(user: Fighter, target: Fighter, acts: bool): bool {
    if (acts) {
      Mover.act(user, target);
      // Quirk: felling the other side spares the user its poison.
      if (target.hp === 0 || battle.isOver) return false;
    }
    if (user.status & (Status.Poison | Status.Burn) || user.has(Volatile.Seeded)) takeResidualDamage(user, target);
    return user.hp !== 0;
  }
}

function reachTurnLimit(): void {
  if (!battle.isOver && battle.turnLimit !== 0) endOnHp();
}

function replace(fighter: Fighter, action: u32): void {
  Field.switchTo(fighter, action - Action.Switch);
}

function chooseInTrap(first: u32, second: u32): void {
  const oneTraps = Fighter.of(0).has(Volatile.Trapping);
  const trapper = Fighter.of(oneTraps ? 0 : 1);
  const trapped = trapper.foe;
  const answer = oneTraps ? second : first;
  if (answer === Action.Fight) {
    const isHeldAnyway = trapped.status & (Status.Sleep | Status.Freeze) || trapped.has(Volatile.Bide);
    if (!isHeldAnyway) trapped.selectedMove = <u8>NOTHING_SELECTED;
  } else if (answer < <u32>Action.Struggle && (oneTraps ? first : second) === Action.Fight) {
    // The trapper starts its move afresh on whoever comes in.
    if (trapper.currentMoves[trapper.selectedSlot] === MoveId.Metronome) trapper.selectedMove = <u8>MoveId.Metronome;
  }
}

function endTurnOf(fighter: Fighter): void {
  fighter.lose(fighter.turnsLeft === 0 ? Volatile.Flinched | Volatile.Trapping : Volatile.Flinched);
}
