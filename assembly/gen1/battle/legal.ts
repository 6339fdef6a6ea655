import { Action, Owed } from "../../battle/action";
import { BattleKind } from "../../battle/ending";
import { Status } from "../../battle/member";
import { movesWhileDisabled, Slots } from "../../battle/slots";
import { battle, Fighter, Volatile } from "./state";

const NO_MENU: u32 = Volatile.Recharging | Volatile.Charging | Volatile.Thrashing | Volatile.Rage;
const NO_MOVE_LIST: u32 = Volatile.Bide | Volatile.Trapping;

/** The legal actions that any battle has: all but running, forfeiting and items. Never 0 while the battle goes on. */
export function commonActions(fighter: Fighter): u32 {
  const foe = fighter.foe;
  const switches: u32 = (<u32>fighter.standing & ~((<u32>1) << fighter.activeSlot)) << Action.Switch;
  if (fighter.hp === 0) return switches;
  if (foe.hp === 0) return 1 << Action.Pass;
  const isHeld = (<u32>fighter.status & (Status.Sleep | Status.Freeze)) | (foe.volatiles & Volatile.Trapping);
  if (isHeld || fighter.has(NO_MENU | NO_MOVE_LIST | Volatile.Disabled)) {
    if (fighter.has(NO_MENU)) return 1 << Action.Locked;
    if (isHeld || fighter.has(NO_MOVE_LIST)) return switches | (1 << Action.Fight);
    return switches | movesWhileDisabled(fighter, switches);
  }
  const usable = Slots.withPp(fighter);
  return switches | (usable !== 0 ? usable : 1 << Action.Struggle);
}

/** A faint ends the turn, so no step of this generation begins in the middle of one. */
export function owedBy(side: u32): Owed {
  if (battle.isOver) return Owed.Nothing;
  if (Fighter.of(side).hp === 0) return Owed.Replacement;
  return Fighter.of(side).foe.hp === 0 ? Owed.Nothing : Owed.Action;
}

/** A bit for each `Action` that the side may take. `Action.Item` means that the bag opens. */
export function legalActions(side: u32): u32 {
  if (battle.isOver) return 0;
  const fighter = Fighter.of(side);
  const actions = commonActions(fighter) | (1 << Action.Forfeit);
  if (battle.kind === <u8>BattleKind.Link || side !== 0) return actions;
  if (fighter.hp === 0 || actions & ((1 << Action.Pass) | (1 << Action.Locked))) return actions;
  return actions | (1 << Action.Item) | (battle.kind === <u8>BattleKind.Wild ? 1 << Action.Run : 0);
}
