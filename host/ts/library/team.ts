import { type FileBytes, isFileBytes } from "../card.ts";
import { STATUS_BITS } from "../engine/layout.ts";
import * as second from "../generated/gen2/trainer.ts";
import { MemberRecord, PARTY_LIMIT, StoreError } from "../generated/trainer.ts";
import { recordAt } from "../module.ts";
import type { PartyCreature, SavedStats } from "../save/index.ts";
import { openLoneFile } from "../save/module.ts";
import { errorOf, isSecond, playersOf, readContents, type TrainerModule } from "../save/reader.ts";
import { type AnyMember, type AnyTeam, checkedGeneration } from "./either.ts";
import { checkedMember } from "./enlist.ts";
import type { Gen2Member, Gen2Stats } from "./gen2-types.ts";
import { namesOf } from "./names.ts";
import { statusOf } from "./present.ts";
import { Refusal } from "./refusal.ts";
import { generationOfText, parseTeam } from "./showdown.ts";
import type { Member, MoveSlot, Rules, Stats } from "./types.ts";

function statsOf({ hp, atk, def, spe, spc }: SavedStats): Stats {
  return { hp, attack: atk, defense: def, speed: spe, special: spc };
}

export function battleStatsOf(stats: SavedStats): Stats | Gen2Stats {
  const { special, ...others } = statsOf(stats);
  return stats.spd === undefined ? statsOf(stats) : { ...others, specialAttack: special, specialDefense: stats.spd };
}

function slotsOf({ moves, pp, ppUps }: PartyCreature, generation: number): Required<MoveSlot>[] {
  const names = namesOf(generation).moves;
  return moves.flatMap((move, slot) => (move ? { name: names.nameOf(move), ppUps: ppUps[slot], pp: pp[slot] } : []));
}

function restedMember(creature: PartyCreature, generation: number): AnyMember {
  const { species, items } = namesOf(generation);
  const { item, happiness } = creature;
  return {
    species: species.nameOf(creature.dex),
    nickname: creature.nickname.text,
    level: creature.level,
    moves: slotsOf(creature, generation).map(({ name, ppUps }) => ({ name, ppUps })),
    dvs: statsOf(creature.dvs),
    statExp: statsOf(creature.statExp),
    ...(generation > 1 && { happiness }),
    // An editor can leave a number that is no item, and it does nothing in a battle.
    ...(item && items.has(item) ? { item: items.nameOf(item) } : {}),
  };
}

/** The open save's party as it enters a duel: healthy, with its stats recomputed. */
export function restedTeam(game: TrainerModule): AnyMember[] {
  return playersOf(readContents(game)).map((creature) => restedMember(creature, game.saveGeneration()));
}

function storedMember(game: TrainerModule, creature: PartyCreature, slot: number): AnyMember {
  const address = game.saveMember(slot);
  const { hp, status } = isSecond(game)
    ? recordAt(second.MemberRecord, game.memory, address)
    : recordAt(MemberRecord, game.memory, address);
  return {
    ...restedMember(creature, game.saveGeneration()),
    moves: slotsOf(creature, game.saveGeneration()),
    stats: battleStatsOf(creature.stats),
    hp,
    status: statusOf(status),
    sleepTurns: status & STATUS_BITS.sleep,
  };
}

/** A save's party as it stands: with its stored stats, HP, status and PP, and without those that sit out. */
export function teamOfSave(bytes: FileBytes, rules: { generation: 2 }): Gen2Member[];
export function teamOfSave(bytes: FileBytes, rules: Pick<Rules, "generation">): AnyMember[];
export function teamOfSave(bytes: FileBytes): Member[];
export function teamOfSave(bytes: FileBytes, rules?: Pick<Rules, "generation">): AnyMember[] {
  const generation = checkedGeneration(rules?.generation);
  const { game, error } = openLoneFile(bytes);
  if (error !== StoreError.None) {
    const { reason, message } = errorOf(game, error);
    throw new Refusal("invalid-save", reason, message);
  }
  if (game.saveGeneration() !== generation) {
    const message = `The save is from Generation ${game.saveGeneration()}, but the battle is of Generation ${generation}.`;
    throw new Refusal("invalid-save", "other_generation", message);
  }
  return playersOf(readContents(game)).map((creature, slot) => storedMember(game, creature, slot));
}

/** That of a save, or of the format that a text names. */
export function generationOfTeam(team: string | Uint8Array): number | undefined {
  if (typeof team === "string") return generationOfText(team);
  const { game, error } = openLoneFile(team);
  return error === StoreError.None ? game.saveGeneration() : undefined;
}

export function membersOf(team: AnyTeam, generation: number): AnyMember[] {
  const rules = { generation };
  const members =
    typeof team === "string" ? parseTeam(team, rules) : isFileBytes(team) ? teamOfSave(team, rules) : team;
  // One too many is enough for the engine to refuse.
  if (Array.isArray(members))
    return members.slice(0, PARTY_LIMIT + 1).map((member) => checkedMember(member, generation));
  throw new Refusal("invalid-team", "team", "A team is a list of members, Showdown's text or the bytes of a save.");
}
