// What a member is worth: the harm that it does in a turn, times how long it can go on doing it.

import { Status } from "../../battle/member";
import { Effect } from "../../generated/rules";
import { scaleByStage } from "../battle/effects/stages";
import { ALL_STAGES_NEUTRAL, Fighter, Member, Stat, Volatile } from "../battle/state";
import { Move } from "../tables/moves";
import { Species } from "../tables/species";

/** Harm is measured against a typical opponent of this level. */
let rivalLevel: u32 = 0;

/** Of each of the searcher's members, without stages. */
const ownHarm: StaticArray<u32> = [0, 0, 0, 0, 0, 0];

// The weights below were tuned by playing against Simple, on other teams than the benchmark's.

/** How much of its power a move delivers for each turn that it costs, in eighths. */
function pace(move: Move): u32 {
  const effect: i32 = move.effect;
  if (effect === Effect.MultiHit) return move.argument !== 0 ? 16 : 24;
  if (effect === Effect.Trap) return 24;
  if (effect === Effect.Charge) return 4;
  if (effect === Effect.HyperBeam) return 5;
  if (effect === Effect.Explode) return 3;
  return move.highCritical ? 13 : 8;
}

/** Roughly the HP that a hit takes, in sixteenths. Sleep counts as harm, for the turns that it wins. */
function harmOfHit(move: Move, species: Species, level: u32, attack: u32, special: u32): u32 {
  const effect: i32 = move.effect;
  if (effect === Effect.Sleep) return 8 * rivalLevel;
  if (!move.isAttack || effect === Effect.Counter || effect === Effect.DreamEater) return 0;
  if (effect === Effect.FixedDamage) return 16 * (move.argument !== 0 ? <u32>move.argument : level);
  if (effect === Effect.SuperFang) return 14 * rivalLevel;
  if (effect === Effect.OneHitKnockOut) return 28 * rivalLevel;
  const halves: u32 = move.type === species.type1 || move.type === species.type2 ? 3 : 2;
  const force = move.power * pace(move) * halves * (move.isSpecial ? special : attack);
  return ((force / 50) * (level + 5)) / (7 * rivalLevel + 14);
}

/** The best move's harm, and a little for the others, which cover its bad match-ups. */
function harmOf(packedMoves: u32, species: u32, level: u32, attack: u32, special: u32): u32 {
  let best: u32 = 0;
  let total: u32 = 0;
  for (let moves = packedMoves; moves !== 0; moves >>= 8) {
    const move = Move.of(moves & 0xff);
    const harm = (harmOfHit(move, Species.of(species), level, attack, special) * move.accuracy) >> 8;
    best = max(best, harm);
    total += harm;
  }
  return best + (((total - best) * 3) >> 4) + 2 * level;
}

function restingHarm(member: Member): u32 {
  return harmOf(member.packedMoves, member.species, member.level, member.attack, member.special);
}

export function appraiseParty(own: Fighter): void {
  rivalLevel = own.foe.level;
  for (let slot: u32 = 0; slot < own.partySize; slot++) ownHarm[slot] = restingHarm(own.member(slot));
}

/** In sixteenths. */
function fitness(status: u32): u32 {
  if (status & Status.Freeze) return 2;
  if (status & Status.Sleep) return 16 - status - (status >> 1);
  return status !== 0 ? 13 : 16;
}

function worthOf(member: Member, harm: u32, defense: u32, special: u32, speed: u32): i64 {
  const toughness = (defense * special) / (defense + special) + 1;
  // Even on its last HP, a quick member is good for one more blow.
  const life = member.hp + ((min<u32>(speed, 4 * rivalLevel) * 3) >> 4);
  return <i64>harm * <i64>(toughness * fitness(member.status)) * <i64>life;
}

function worthAtRest(member: Member, harm: u32): i64 {
  return worthOf(member, harm, member.defense, member.special, member.speed);
}

/** Stages and screens count for less than they seem, since a switch or a critical hit gets round them. */
function worthOnField(fighter: Fighter, harmAtRest: u32): i64 {
  if (fighter.hp === 0) return 0;
  const atRest = worthAtRest(fighter, harmAtRest);
  if (fighter.volatiles === 0 && fighter.packedStages === ALL_STAGES_NEUTRAL && fighter.status === 0) return atRest;
  const moves = fighter.packedCurrentMoves;
  let harm = harmOf(moves, fighter.shape, fighter.level, fighter.workingAttack, fighter.workingSpecial);
  harm = min(harm, scaleByStage(harm, fighter.stages[Stat.Accuracy]));
  harm = scaleByStage(harm, fighter.stages[Stat.Evasion]) >> <u32>fighter.has(Volatile.Rage);
  const defense = (<u32>fighter.workingDefense) << (<u32>fighter.has(Volatile.Reflect));
  const special = (<u32>fighter.workingSpecial) << (<u32>fighter.has(Volatile.LightScreen));
  let atWork = worthOf(fighter, harm, defense, special, fighter.workingSpeed);
  if (fighter.has(Volatile.Substitute)) atWork += atRest >> 2;
  if (fighter.has(Volatile.Recharging)) atWork -= atRest >> 3;
  return atRest + (((atWork - atRest) * 5) >> 3);
}

export function worthOfParty(own: Fighter): i64 {
  let worth = worthOnField(own, ownHarm[own.activeSlot]);
  for (let waiting = <u32>own.standing & ~((<u32>1) << own.activeSlot); waiting !== 0; waiting &= waiting - 1) {
    worth += worthAtRest(own.bench(ctz(waiting)), ownHarm[ctz(waiting)]);
  }
  return worth;
}

export function worthOfFoe(foe: Fighter): i64 {
  return foe.hp === 0 ? 0 : worthOnField(foe, restingHarm(foe));
}
