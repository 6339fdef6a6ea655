import { Action, Owed } from "../../battle/action";
import { BattleKind } from "../../battle/ending";
import { movesWhileDisabled, Slots } from "../../battle/slots";
import { PLAYS_JOURNEY } from "../../generated/edition";
import { battle, Fighter, Phase, Volatile } from "./state";

const NO_MENU: u32 = Volatile.Recharging | Volatile.Charging | Volatile.Thrashing | Volatile.Rollout;
const NO_MOVE_LIST: u32 = Volatile.Bide | Volatile.Encored;

/** While a turn has stopped. */
function mustReplace(fighter: Fighter): bool {
  if (battle.phase >= <u8>Phase.Faint) return fighter.hp === 0;
  return (fighter.side === battle.leader) === (battle.phase === <u8>Phase.BatonPassFirst);
}

/** The legal actions that any battle has: all but running, forfeiting and items. Never 0 while the battle goes on. */
export function commonActions(fighter: Fighter): u32 {
  let switches = fighter.reserves << Action.Switch;
  if (battle.phase !== <u8>Phase.Choose) return mustReplace(fighter) ? switches : 1 << Action.Pass;
  if (fighter.isTrapped) switches = 0;
  if (fighter.has(NO_MENU | NO_MOVE_LIST | Volatile.Disabled)) {
    if (fighter.has(NO_MENU)) return 1 << Action.Locked;
    return switches | (fighter.has(NO_MOVE_LIST) ? 1 << Action.Fight : movesWhileDisabled(fighter, switches));
  }
  const usable = Slots.withPp(fighter);
  return switches | (usable !== 0 ? usable : 1 << Action.Struggle);
}

export function owedBy(side: u32): Owed {
  if (battle.isOver) return Owed.Nothing;
  if (battle.phase === <u8>Phase.Choose) return Owed.Action;
  return mustReplace(Fighter.of(side)) ? Owed.Replacement : Owed.Nothing;
}

/** A bit for each `Action` that the side may take. `Action.Item` means that the bag opens. */
export function legalActions(side: u32): u32 {
  if (battle.isOver) return 0;
  const fighter = Fighter.of(side);
  const actions = commonActions(fighter) | (1 << Action.Forfeit);
  const hasMenu = battle.phase === <u8>Phase.Choose && !fighter.has(NO_MENU);
  // Only a journey's trainers carry items.
  if (PLAYS_JOURNEY && hasMenu && battle.kind === <u8>BattleKind.Trainer) return actions | (1 << Action.Item);
  if (battle.kind === <u8>BattleKind.Link || side !== 0 || !hasMenu) return actions;
  return actions | (1 << Action.Item) | (battle.kind === <u8>BattleKind.Wild ? 1 << Action.Run : 0);
}
