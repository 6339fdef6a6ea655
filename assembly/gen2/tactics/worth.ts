// What a member is worth: the harm that it does in a turn, times how long it can go on doing it.

import { Status } from "../../battle/member";
import { Effect, ItemId, Type } from "../../generated/rules";
import { ALL_STAGES_NEUTRAL, Fighter, Member, Stat, Volatile } from "../battle/state";
import { Move } from "../tables/moves";
import { Species } from "../tables/species";
import { blowsOf, isConditional, scaleByThirds, typeInUse, typicalPower } from "./expected-damage";
import { rivalSlot } from "./secrets";

/** Harm is measured against a typical opponent of this level. */
let rivalLevel: u32 = 0;

/** Of each of the searcher's members, without stages. */
const ownHarm: StaticArray<u32> = [0, 0, 0, 0, 0, 0];

// The weights below were tuned by playing against Simple, on other teams than the benchmark's.

/** How much of its power a move delivers for each turn that it costs, in eighths. */
function pace(move: Move): u32 {
  if (move.charges) return 4;
  if (move.effect === <u8>Effect.HyperBeam) return 5;
  return move.effect === <u8>Effect.Explode ? 5 : 8 * blowsOf(move);
}

/** Roughly the HP that a hit takes, in sixteenths. Sleep counts as harm, for the turns that it wins. */
function harmOfHit(move: Move, member: Member, species: Species, attack: u32, special: u32): u32 {
  const effect: i32 = move.effect;
  if (effect === Effect.Sleep) return 8 * rivalLevel;
  if (!move.isAttack || isConditional(move)) return 0;
  if (effect === Effect.FixedDamage) return 16 * <u32>move.power;
  if (move.isAmong(Effect.LevelDamage, Effect.Psywave)) return 16 * <u32>member.level;
  if (effect === Effect.SuperFang) return 14 * rivalLevel;
  if (effect === Effect.OneHitKnockOut) return 28 * rivalLevel;
  const type = typeInUse(move, member);
  const halves: u32 = type === species.type1 || type === species.type2 ? 3 : 2;
  const force = typicalPower(move, member) * pace(move) * halves * (type >= <u32>Type.Fire ? special : attack);
  return ((force / 50) * (member.level + 5)) / (7 * rivalLevel + 14);
}

/** The best move's harm, and a little for the others, which cover its bad match-ups. */
function harmOf(member: Member, packedMoves: u32, species: u32, attack: u32, special: u32): u32 {
  let best: u32 = 0;
  let total: u32 = 0;
  for (let moves = packedMoves; moves !== 0; moves >>= 8) {
    const move = Move.of(moves & 0xff);
    const harm = (harmOfHit(move, member, Species.of(species), attack, special) * move.accuracy) >> 8;
    best = max(best, harm);
    total += harm;
  }
  return best + (((total - best) * 3) >> 4) + 2 * member.level;
}

function restingHarm(member: Member): u32 {
  return harmOf(member, member.packedMoves, member.species, member.attack, member.specialAttack);
}

export function appraiseParty(own: Fighter): void {
  rivalLevel = own.foe.level;
  for (let slot: u32 = 0; slot < own.partySize; slot++) ownHarm[slot] = restingHarm(own.member(slot));
}

/** In sixteenths. */
function fitness(status: u32): u32 {
  if (status & Status.Freeze) return 6;
  if (status & Status.Sleep) return 16 - status - (status >> 1);
  return status !== 0 ? 13 : 16;
}

function worthOf(member: Member, harm: u32, defense: u32, specialDefense: u32, speed: u32): i64 {
  const toughness = (defense * specialDefense) / (defense + specialDefense) + 1;
  // Even on its last HP, a quick member is good for one more blow.
  let life = member.hp + ((min<u32>(speed, 4 * rivalLevel) * 3) >> 4);
  if (member.item === <u8>ItemId.Leftovers) life += life >> 2;
  return <i64>harm * <i64>(toughness * fitness(member.status)) * <i64>life;
}

function worthAtRest(member: Member, harm: u32): i64 {
  return worthOf(member, harm, member.defense, member.specialDefense, member.speed);
}

/** Stages and screens count for less than they seem, since a switch or a critical hit gets round them. */
function worthOnField(fighter: Fighter, harmAtRest: u32): i64 {
  if (fighter.hp === 0) return 0;
  const atRest = worthAtRest(fighter, harmAtRest);
  const isPlain = (fighter.volatiles | fighter.packedTimers | fighter.status) === 0;
  if (isPlain && fighter.packedStages === ALL_STAGES_NEUTRAL) return atRest;
  const moves = fighter.packedCurrentMoves;
  let harm = harmOf(fighter, moves, fighter.shape, fighter.workingAttack, fighter.workingSpecialAttack);
  harm = min(harm, scaleByThirds(harm, fighter.stages[Stat.Accuracy]));
  harm = scaleByThirds(harm, fighter.stages[Stat.Evasion]);
  const defense = (<u32>fighter.workingDefense) << (<u32>(fighter.reflectTurns > 2));
  const specialDefense = (<u32>fighter.workingSpecialDefense) << (<u32>(fighter.lightScreenTurns > 2));
  let atWork = worthOf(fighter, harm, defense, specialDefense, fighter.workingSpeed);
  if (fighter.has(Volatile.Substitute)) atWork += atRest >> 2;
  if (fighter.has(Volatile.Recharging)) atWork -= atRest >> 3;
  if (fighter.has(Volatile.Perishing | Volatile.Cursed)) atWork >>= 1;
  return atRest + (((atWork - atRest) * 5) >> 3);
}

export function worthOfParty(own: Fighter): i64 {
  let worth = worthOnField(own, ownHarm[own.activeSlot]);
  for (let waiting = own.reserves; waiting !== 0; waiting &= waiting - 1) {
    worth += worthAtRest(own.bench(ctz(waiting)), ownHarm[ctz(waiting)]);
  }
  return worth;
}

export function worthOfFoe(foe: Fighter): i64 {
  const rival = foe.member(rivalSlot);
  if (rival.hp === 0) return 0;
  return foe.activeSlot === rivalSlot ? worthOnField(foe, restingHarm(foe)) : worthAtRest(rival, restingHarm(rival));
}
