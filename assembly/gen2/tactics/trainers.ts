// Whom a cartridge's trainer sends in, when it switches, and when it uses an item. It is side 1, and may look at the player.

import { Action, itemAction, MOVE_ACTIONS, SWITCH_ACTIONS } from "../../battle/action";
import { Status } from "../../battle/member";
import { Refusal } from "../../battle/refusal";
import { revealedBytes } from "../../battle/views";
import { ItemId } from "../../generated/rules";
import { roll, rollAmong } from "../battle/dice";
import { needsTarget, refusalOfItem } from "../battle/items";
import { commonActions, legalActions } from "../battle/legal";
import { Chart, quartersAgainst } from "../battle/matchup";
import { Fighter, memberOf, Volatile } from "../battle/state";
import { Move } from "../tables/moves";
import { Species } from "../tables/species";

/** The bits of a class's habits. */
const enum Habit {
  SwitchesOften = 1,
  SwitchesRarely = 2,
  SwitchesSometimes = 4,
  AlwaysUses = 16,
  HealsLate = 32,
  HeedsContext = 64,
}

/** How much there is to be said for a switch. */
const enum Urge {
  None,
  Slight,
  Strong,
  Dire,
}

/** An action that no trainer takes. */
export const NO_HABIT: u32 = Action.Run;
/** In quarters. */
const NEUTRAL: u32 = 4;
/** Out of 256, for each `Urge` but the first: how often it is followed, by those that do so often, rarely and sometimes. */
const SWITCH_ODDS: StaticArray<u8> = [128, 200, 246, 20, 30, 56, 50, 128, 206];
const A_FIFTH: u32 = 50;
const A_HALF: u32 = 128;
/** In the order in which a trainer thinks of them. */
const TRAINERS_ITEMS: StaticArray<u8> = [
  <u8>ItemId.FullRestore,
  <u8>ItemId.MaxPotion,
  <u8>ItemId.HyperPotion,
  <u8>ItemId.SuperPotion,
  <u8>ItemId.Potion,
  <u8>ItemId.XAccuracy,
  <u8>ItemId.FullHeal,
  <u8>ItemId.GuardSpec,
  <u8>ItemId.DireHit,
  <u8>ItemId.XAttack,
  <u8>ItemId.XDefend,
  <u8>ItemId.XSpeed,
  <u8>ItemId.XSpecial,
];

/** Whom the last `urgeToSwitch` would send in. */
let relief: u32 = 0;

function halvesOf(type: u32, defender: u32): u32 {
  const row = Chart.row(type, defender, Fighter.of(0));
  return row !== 0 ? row & 15 : 2;
}

function quartersOn(type: u32, slot: u32): u32 {
  const species = Species.of(memberOf(1, slot).species);
  return halvesOf(type, species.type1) * (species.type1 === species.type2 ? 2 : halvesOf(type, species.type2));
}

function isAttack(move: u32): bool {
  return move !== 0 && Move.of(move).power !== 0;
}

/** The most that any of these moves makes of the player's types, in quarters. */
function bestAgainstPlayer(packedMoves: u32, attacksOnly: bool = true): u32 {
  let best: u32 = 0;
  for (; packedMoves !== 0; packedMoves >>= 8) {
    const move = packedMoves & 0xff;
    if (!attacksOnly || isAttack(move)) best = max(best, quartersAgainst(Move.of(move).type, Fighter.of(0)));
  }
  return best;
}

function fearsPlayersTypes(slot: u32): bool {
  return max(quartersOn(Fighter.of(0).type1, slot), quartersOn(Fighter.of(0).type2, slot)) > NEUTRAL;
}

/** A bit for each of these slots that passes. */
function those(slots: u32, passes: (slot: u32) => bool): u32 {
  for (let left = slots; left !== 0; left &= left - 1) if (!passes(ctz(left))) slots &= ~(1 << ctz(left));
  return slots;
}

function hitsHard(slot: u32): bool {
  return bestAgainstPlayer(memberOf(1, slot).packedMoves) > NEUTRAL;
}

/** The first with a move that is super effective and types that are safe, or else the first that is not at a loss. */
export function trainersReplacement(): u32 {
  const reserves = Fighter.of(1).reserves;
  // Quirk: here a move that does no damage counts too.
  const armed = those(reserves, (slot: u32): bool => bestAgainstPlayer(memberOf(1, slot).packedMoves, false) > NEUTRAL);
  const safe = reserves & ~those(reserves, fearsPlayersTypes);
  return Action.Switch + ((armed | safe) !== 0 ? ctz(armed & safe || armed | safe) : rollAmong(7, reserves));
}

/** What the moves that the player has shown, or else the player's types, mean for the one on the field. */
function safetyScore(): i32 {
  const player = Fighter.of(0);
  const own = Fighter.of(1);
  let shown = player.packedCurrentMoves & revealedBytes(player.revealed);
  if (shown === 0) {
    const second = player.type1 !== player.type2 && quartersAgainst(player.type2, own) > NEUTRAL;
    return -i32(quartersAgainst(player.type1, own) > NEUTRAL) - i32(second);
  }
  let worst: u32 = 0;
  for (; shown !== 0; shown >>= 8)
    if (isAttack(shown & 0xff)) worst = max(worst, quartersAgainst(Move.of(shown & 0xff).type, own));
  return worst > NEUTRAL ? -1 : i32(worst < NEUTRAL) + i32(worst === 0);
}

/** Above 0 the one on the field is well placed, and below 0 badly. */
function matchupScore(): i32 {
  const best = bestAgainstPlayer(Fighter.of(1).packedCurrentMoves);
  return safetyScore() + i32(best > NEUTRAL) - i32(best < NEUTRAL) - i32(best === 0);
}

function resistsPlayer(slot: u32): bool {
  const last: u32 = Fighter.of(0).lastUsedMove;
  return isAttack(last) ? quartersOn(Move.of(last).type, slot) <= NEUTRAL : !fearsPlayersTypes(slot);
}

function isImmuneToLastMove(slot: u32): bool {
  const last: u32 = Fighter.of(0).lastUsedMove;
  return isAttack(last) && quartersOn(Move.of(last).type, slot) === 0;
}

function suggest(slots: u32, urge: Urge): Urge {
  relief = ctz(slots);
  return slots !== 0 ? urge : Urge.None;
}

function urgeToSwitch(): Urge {
  const own = Fighter.of(1);
  const counters = those(those(own.reserves, resistsPlayer), hitsHard);
  if (own.has(Volatile.Perishing) && own.perishCount === 1) return suggest(counters || own.reserves, Urge.Dire);
  const score = matchupScore();
  if (score > 0) return Urge.None;
  const immune = those(own.reserves, isImmuneToLastMove);
  if (immune === 0) return score < 0 ? suggest(counters, Urge.Slight) : Urge.None;
  const armed = those(immune, hitsHard);
  if (armed !== 0) return suggest(armed, score < 0 ? Urge.Strong : Urge.Slight);
  const able = those(immune, (slot: u32): bool => bestAgainstPlayer(memberOf(1, slot).packedMoves) === NEUTRAL);
  return score < 0 ? suggest(able, Urge.Slight) : Urge.None;
}

/** A switch, or `NO_HABIT`. */
export function trainersSwitch(habits: u32): u32 {
  const eagerness = habits & (Habit.SwitchesOften | Habit.SwitchesRarely | Habit.SwitchesSometimes);
  if (eagerness === 0 || (commonActions(Fighter.of(1)) & SWITCH_ACTIONS) === 0) return NO_HABIT;
  const urge = urgeToSwitch();
  return urge !== Urge.None && roll() < SWITCH_ODDS[3 * ctz(eagerness) + urge - 1] ? Action.Switch + relief : NO_HABIT;
}

function wantsHealth(habits: u32): bool {
  const own = Fighter.of(1);
  const isLow = own.hp <= own.maxHp >> 2;
  if (own.hp > own.maxHp >> 1) return false;
  if (habits & Habit.HeedsContext) return isLow || roll() < A_FIFTH;
  return habits & Habit.HealsLate ? isLow && roll() >= A_FIFTH : isLow || roll() < A_HALF;
}

function wantsCure(habits: u32): bool {
  const own = Fighter.of(1);
  if (own.status === 0) return false;
  if ((habits & Habit.HeedsContext) === 0) return (habits & Habit.AlwaysUses) !== 0 || roll() < A_FIFTH;
  if (own.has(Volatile.Toxic) && own.toxicCounter >= 4 && roll() < A_HALF) return true;
  return (own.status & (Status.Freeze | Status.Sleep)) !== 0;
}

function wantsBoost(habits: u32, hasJustCome: bool): bool {
  if (habits & Habit.AlwaysUses) return hasJustCome || roll() < A_FIFTH;
  return hasJustCome && roll() >= A_HALF && ((habits & Habit.HeedsContext) !== 0 || roll() >= A_HALF);
}

function wantsItem(item: u32, habits: u32, hasJustCome: bool): bool {
  if (item === ItemId.FullHeal) return wantsCure(habits);
  if (!needsTarget(item)) return wantsBoost(habits, hasJustCome);
  return (
    wantsHealth(habits) || (item === ItemId.FullRestore && (habits & Habit.HeedsContext) !== 0 && wantsCure(habits))
  );
}

/** `items` has one in each of its two low bytes. They are kept for a member of the highest level. */
export function trainersItem(habits: u32, items: u32, hasJustCome: bool): u32 {
  const own = Fighter.of(1);
  if ((legalActions(1) & (1 << Action.Item)) === 0) return NO_HABIT;
  for (let slot: u32 = 0; slot < own.partySize; slot++) if (own.member(slot).level > own.level) return NO_HABIT;
  for (let index = 0; index < TRAINERS_ITEMS.length; index++) {
    const item: u32 = TRAINERS_ITEMS[index];
    const action = itemAction(item, own.activeSlot, 0);
    if ((items & 0xff) !== item && items >> 8 !== item) continue;
    if (wantsItem(item, habits, hasJustCome) && refusalOfItem(own, action) === Refusal.None) return action;
  }
  return NO_HABIT;
}

/** A wild one takes any move that it can. */
export function wildsAction(): u32 {
  const actions = commonActions(Fighter.of(1));
  return actions & MOVE_ACTIONS ? rollAmong(3, actions) : ctz(actions);
}
