import { STATUS_BITS } from "../engine/layout.ts";
import { MemberRecord, StoreError } from "../generated/trainer.ts";
import { recordAt } from "../module.ts";
import type { PartyCreature, SavedStats } from "../save/index.ts";
import { openLoneFile } from "../save/module.ts";
import { errorOf, playersOf, readContents } from "../save/reader.ts";
import { checkedMember } from "./enlist.ts";
import { moves, species } from "./names.ts";
import { statusOf } from "./present.ts";
import { Refusal } from "./refusal.ts";
import { parseTeam } from "./showdown.ts";
import type { Member, Stats, Team } from "./types.ts";

function statsOf({ hp, atk, def, spe, spc }: SavedStats): Stats {
  return { hp, attack: atk, defense: def, speed: spe, special: spc };
}

/** Healthy, with its stats recomputed: how a creature enters a duel. */
export function restedMember(creature: PartyCreature): Member {
  return {
    species: species.nameOf(creature.dex),
    nickname: creature.nickname.text,
    level: creature.level,
    moves: creature.moves.flatMap((move, slot) =>
      move ? { name: moves.nameOf(move), ppUps: creature.ppUps[slot] } : [],
    ),
    dvs: statsOf(creature.dvs),
    statExp: statsOf(creature.statExp),
  };
}

function storedMember(creature: PartyCreature, { hp, status }: MemberRecord): Member {
  const { pp, ppUps, stats } = creature;
  return {
    ...restedMember(creature),
    moves: creature.moves.flatMap((move, slot) =>
      move ? { name: moves.nameOf(move), ppUps: ppUps[slot], pp: pp[slot] } : [],
    ),
    stats: statsOf(stats),
    hp,
    status: statusOf(status),
    sleepTurns: status & STATUS_BITS.sleep,
  };
}

/** A save's party as it stands: with its stored stats, HP, status and PP, and without those that sit out. */
export function teamOfSave(bytes: Uint8Array): Member[] {
  const { game, error } = openLoneFile(bytes);
  if (error !== StoreError.None) {
    const { reason, message } = errorOf(game, error);
    throw new Refusal("invalid-save", reason, message);
  }
  const fielded = (slot: number): MemberRecord => recordAt(MemberRecord, game.memory, game.saveMember(slot));
  return playersOf(readContents(game)).map((creature, slot) => storedMember(creature, fielded(slot)));
}

export function membersOf(team: Team): Member[] {
  const members = typeof team === "string" ? parseTeam(team) : team instanceof Uint8Array ? teamOfSave(team) : team;
  if (Array.isArray(members)) return members.map(checkedMember);
  throw new Refusal("invalid-team", "team", "A team is a list of members, Showdown's text or the bytes of a save.");
}
