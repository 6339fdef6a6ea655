// From a team as people write it to the engine's records.

import * as v from "valibot";
import { inOrderOf } from "../../../data/boundary.ts";
import { type Engine, EngineRefusal } from "../engine/engine.ts";
import { type EngineMember, PP_UP, STATUS_BITS, type Traits } from "../engine/layout.ts";
import { MAX_LEVEL, MOVE_SLOTS } from "../generated/battle.ts";
import { WrittenStat } from "../generated/tallgrass.ts";
import type { AnyMember } from "./either.ts";
import { askedHiddenPower, fittingDvs, HIDDEN_POWER, packedDvs, STATS } from "./genes.ts";
import { namesOf, plain } from "./names.ts";
import { Refusal } from "./refusal.ts";
import { complaintOf, shownName, whole } from "./schemas.ts";
import type { MoveSlot } from "./types.ts";

export const GEN2_STATS = inOrderOf(WrittenStat, {
  Hp: "hp",
  Attack: "attack",
  Defense: "defense",
  Speed: "speed",
  SpecialAttack: "specialAttack",
  SpecialDefense: "specialDefense",
});
const BEST = {
  happiness: 255,
  level: MAX_LEVEL,
  dv: 15,
  statExp: 0xffff,
  ppUps: 3,
  sleepTurns: STATUS_BITS.sleep,
} as const;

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

const gen2MemberSchema = v.strictObject({
  ...memberSchema.entries,
  stats: v.optional(v.strictObject(v.entriesFromList(GEN2_STATS, whole(0xffff)))),
  happiness: v.optional(whole(BEST.happiness)),
  gender: v.optional(v.picklist(["male", "female"])),
  shiny: v.optional(v.boolean()),
});

/** Returns a copy. A field that `Member` lacks, such as an ability or EVs, is refused and not ignored. */
export function checkedMember(member: AnyMember, generation: number): AnyMember {
  const parsed = v.safeParse(generation === 1 ? memberSchema : gen2MemberSchema, member, { abortEarly: true });
  if (!parsed.success) {
    const { field, complaint } = complaintOf(parsed.issues, "member");
    throw new Refusal("invalid-team", field, `${member?.species ?? "A member"}, ${field}: ${complaint}.`);
  }
  const { item } = member;
  if (item && generation === 1)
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

function traitsOf(engine: Engine, member: AnyMember, moves: string[]): Traits {
  const { species, items } = namesOf(2);
  const knows = (name: string): boolean => moves.some((move) => plain(move) === name);
  return {
    item: member.item ? items.idOf(member.item) : 0,
    happiness: member.happiness ?? (knows("frustration") && !knows("return") ? 0 : BEST.happiness),
    dvs: fittingDvs(engine, species.idOf(member.species), member, moves),
  };
}

/** Has the engine compute the stats and PP, in a battle that is then thrown away. */
export function recordOf(engine: Engine, member: AnyMember): EngineMember {
  const { generation } = engine.edition;
  const { species, moves } = namesOf(generation);
  const slots = member.moves.map((move): MoveSlot => (typeof move === "string" ? { name: move } : move));
  const names = slots.map(({ name }) => name);
  engine.begin("link", 0);
  refusing(member.species, () =>
    engine.enlistBuild(0, {
      species: species.idOf(member.species),
      level: member.level ?? BEST.level,
      ...(generation === 1 ? { dvs: packedDvs(member, BEST.dv) } : traitsOf(engine, member, names)),
      statExp: STATS.map((stat) => member.statExp?.[stat] ?? BEST.statExp),
      moves: names.map((name) => moves.idOf(generation > 1 && askedHiddenPower(name) ? HIDDEN_POWER : name)),
      ppUps: slots.map(({ ppUps = BEST.ppUps }) => ppUps),
    }),
  );
  const [healthy] = engine.state().sides[0].party;
  const given = member.stats as Record<string, number> | undefined;
  const stats = (generation === 1 ? STATS : GEN2_STATS).map((stat, index) => given?.[stat] ?? healthy.stats[index]);
  return {
    ...healthy,
    stats,
    hp: member.hp ?? stats[0],
    pp: healthy.pp.map((full, slot) => full - (full % PP_UP) + (slots[slot]?.pp ?? full % PP_UP)),
    status: member.status === "sleep" ? member.sleepTurns || BEST.sleepTurns : STATUS_BITS[member.status ?? "none"],
  };
}
