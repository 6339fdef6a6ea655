// A scripted player that does what Clever does not expect: it leaves bad match-ups, picks its replacements, and
// opens with sleep or paralysis. It knows its side's view and what any player could look up, and rolls no dice.
import type { Move } from "@pkmn/dex";
import { dex, moves, species } from "../data/showdown.ts";
import { Action } from "../host/ts/engine/actions.ts";
import type { Engine } from "../host/ts/engine/engine.ts";
import { type EngineMember, STATUS_BITS } from "../host/ts/engine/layout.ts";
import { Owed } from "../host/ts/generated/battle.ts";

/** Of a move that the opponent has yet to show. */
const GUESSED_POWER = 55;
/** A match-up below this is bad. */
const BEARABLE = 0.6;
/** How many times better a match-up must be to be worth the turn and the blow that a switch costs. */
const WORTH_A_SWITCH = 3;
const SPEED = 3;

const typesOf = (member: EngineMember): string[] => species[member.species - 1].types;
const isHelpless = (member: EngineMember): boolean => (member.status & (STATUS_BITS.sleep | STATUS_BITS.freeze)) !== 0;
const affects = (move: Move, target: EngineMember): boolean => dex.getImmunity(move.type, typesOf(target));

/** The opponent, with the stats of a well-trained one of its species in place of those that the view hides. */
function guessed(foe: EngineMember): EngineMember {
  const { atk, def, spe, spa } = species[foe.species - 1].baseStats;
  const stats = [atk, def, spe, spa].map((base) => ((2 * base + 79) * foe.level) / 100 + 5);
  return { ...foe, stats: [foe.stats[0], ...stats] };
}

function damage(user: EngineMember, target: EngineMember, power: number, isSpecial: boolean): number {
  const ratio = isSpecial ? user.stats[4] / target.stats[4] : user.stats[1] / target.stats[2];
  return (user.level / 130) * power * ratio;
}

/** Roughly the HP that a turn spent on the move takes. */
function harm(user: EngineMember, target: EngineMember, move: Move): number {
  if (move.damage) return move.damage === "level" ? user.level : Number(move.damage);
  if (!affects(move, target) || move.selfdestruct || move.id === "dreameater") return 0;
  const blows = Array.isArray(move.multihit) ? 3 : (move.multihit ?? 1);
  const pace = (blows * (move.accuracy === true ? 1 : move.accuracy / 100)) / (move.flags.charge ? 2 : 1);
  const bonus = (typesOf(user).includes(move.type) ? 1.5 : 1) * ((move.critRatio ?? 1) > 1 ? 1.8 : 1);
  const power = move.basePower * pace * bonus * 2 ** dex.getEffectiveness(move.type, typesOf(target));
  return damage(user, target, power, move.category === "Special");
}

function bestHarm(user: EngineMember, target: EngineMember): number {
  return Math.max(1, ...user.moves.filter(Boolean).map((id) => harm(user, target, moves[id - 1])));
}

/** The share of the opponent's HP that the member takes in a turn, over the share of its own that it loses. */
function matchUp(member: EngineMember, foe: EngineMember): number {
  const threat = Math.max(bestHarm(foe, member), damage(foe, member, GUESSED_POWER, false));
  return ((isHelpless(member) ? 0.3 : 1) * bestHarm(member, foe)) / foe.stats[0] / (threat / member.stats[0]);
}

export function tacticalAction(engine: Engine, side: number): number {
  const legal = engine.legalActions(side);
  const { sides } = engine.view(side);
  const [{ party, activeSlot, currentMoves }, other] = [sides[side], sides[1 - side]];
  const [own, foe] = [party[activeSlot], guessed(other.party[other.activeSlot])];

  const [best] = party
    .map((member, slot) => ({ action: Action.Switch + slot, rating: matchUp(member, foe) }))
    .filter(({ action }) => legal.includes(action))
    .sort((a, b) => b.rating - a.rating);
  if (engine.exports.owedBy(side) === Owed.Replacement) return best.action;

  const canFinish = !isHelpless(own) && bestHarm(own, foe) >= foe.hp;
  const inflicting = (status: string): number | undefined =>
    legal.find((action) => {
      const move = action < Action.Switch && moves[currentMoves[action] - 1];
      return move && move.status === status && (move.id !== "thunderwave" || affects(move, foe));
    });
  if (foe.status === 0 && !canFinish) {
    const opening = inflicting("slp") ?? (foe.stats[SPEED] > own.stats[SPEED] ? inflicting("par") : undefined);
    if (opening !== undefined) return opening;
  }

  const rating = matchUp(own, foe);
  if (best && !canFinish && rating < BEARABLE && best.rating > WORTH_A_SWITCH * rating) return best.action;
  return engine.exports.pickAction(side);
}
