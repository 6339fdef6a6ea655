// From a team as people write it to the engine's records.

import * as v from "valibot";
import { type Engine, EngineRefusal } from "../engine/engine.ts";
import { type EngineMember, PP_UP, STATUS_BITS } from "../engine/layout.ts";
import { MAX_LEVEL, MOVE_SLOTS } from "../generated/battle.ts";
import { moves, species } from "./names.ts";
import { Refusal } from "./refusal.ts";
import { complaintOf, shownName, whole } from "./schemas.ts";
import type { Member, MoveSlot } from "./types.ts";

const STATS = ["hp", "attack", "defense", "speed", "special"] as const;
const BEST = { level: MAX_LEVEL, dv: 15, statExp: 0xffff, ppUps: 3, sleepTurns: STATUS_BITS.sleep } as const;

/** What fits the records' fields. The engine judges the rest. */
const memberSchema = v.strictObject({
  species: v.string(),
  moves: v.pipe(
    v.array(
      v.union([
        v.string(),
        v.strictObject({ name: v.string(), ppUps: v.optional(whole(BEST.ppUps)), pp: v.optional(whole(PP_UP - 1)) }),
      ]),
    ),
    v.maxLength(MOVE_SLOTS, "A member has at most four"),
  ),
  nickname: v.optional(shownName),
  level: v.optional(whole(0xff)),
  dvs: v.optional(v.record(v.picklist(STATS), v.optional(whole(BEST.dv)))),
  statExp: v.optional(v.record(v.picklist(STATS), v.optional(whole(BEST.statExp)))),
  stats: v.optional(v.strictObject(v.entriesFromList(STATS, whole(0xffff)))),
  hp: v.optional(whole(0xffff)),
  status: v.nullish(v.picklist(["sleep", "poison", "burn", "freeze", "paralysis"])),
  sleepTurns: v.optional(whole(BEST.sleepTurns)),
  item: v.optional(v.string()),
});

/** Returns a copy. A field that `Member` lacks, such as an ability or EVs, is refused and not ignored. */
export function checkedMember(member: Member): Member {
  const parsed = v.safeParse(memberSchema, member, { abortEarly: true });
  if (!parsed.success) {
    const { field, complaint } = complaintOf(parsed.issues, "member");
    throw new Refusal("invalid-team", field, `${member?.species ?? "A member"}, ${field}: ${complaint}.`);
  }
  const { item } = member;
  if (item)
    throw new Refusal("held-item", item, `${member.species} holds ${item}, but Generation 1 has no held items.`);
  return parsed.output;
}

/** Runs engine calls, and names the factor of a refusal where the engine gives only a number. */
export function refusing<Result>(factor: string, act: () => Result): Result {
  try {
    return act();
  } catch (error) {
    throw error instanceof EngineRefusal ? new Refusal(error.reason, factor, error.message) : error;
  }
}

/** Has the engine compute the stats and PP, in a battle that is then thrown away. */
export function recordOf(engine: Engine, member: Member): EngineMember {
  const slots = member.moves.map((move): MoveSlot => (typeof move === "string" ? { name: move } : move));
  engine.begin("link", 0);
  refusing(member.species, () =>
    engine.enlistBuild(0, {
      species: species.idOf(member.species),
      level: member.level ?? BEST.level,
      dvs: STATS.reduce((dvs, stat) => (stat === "hp" ? dvs : (dvs << 4) | (member.dvs?.[stat] ?? BEST.dv)), 0),
      statExp: STATS.map((stat) => member.statExp?.[stat] ?? BEST.statExp),
      moves: slots.map(({ name }) => moves.idOf(name)),
      ppUps: slots.map(({ ppUps = BEST.ppUps }) => ppUps),
    }),
  );
  const [healthy] = engine.state().sides[0].party;
  const stats = STATS.map((stat, index) => member.stats?.[stat] ?? healthy.stats[index]);
  return {
    ...healthy,
    stats,
    hp: member.hp ?? stats[0],
    pp: healthy.pp.map((full, slot) => full - (full % PP_UP) + (slots[slot]?.pp ?? full % PP_UP)),
    status: member.status === "sleep" ? member.sleepTurns || BEST.sleepTurns : STATUS_BITS[member.status ?? "none"],
  };
}
