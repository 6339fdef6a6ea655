// Generation 2's DVs also decide gender, shininess and Hidden Power. The module knows how.
import { inOrderOf } from "../../../data/boundary.ts";
import { TYPE_LABELS } from "../../../data/gen2/tables/types.ts";
import type { Engine } from "../engine/engine.ts";
import { GENDERS } from "../engine/gen2.ts";
import { Stat } from "../generated/battle.ts";
import type { Exports } from "../generated/gen2/battle.ts";
import type { AnyMember } from "./either.ts";
import type { Gen2MemberView } from "./gen2-types.ts";
import { plain } from "./names.ts";
import { Refusal } from "./refusal.ts";

export const HIDDEN_POWER = "Hidden Power";

const { Attack, Defense, Speed, Special } = Stat;
/** From the top nibble. */
export const GENES = inOrderOf(
  { Attack, Defense, Speed, Special },
  { Attack: "attack", Defense: "defense", Speed: "speed", Special: "special" },
);
export const STATS = ["hp", ...GENES] as const;
const BEST_DVS = 0xffff;

const rulesOf = ({ exports }: Engine): Exports => exports as unknown as Exports;

export function hiddenPowerIn(engine: Engine, dvs: number): string {
  return TYPE_LABELS[rulesOf(engine).hiddenPowerType(dvs)];
}

export function looksOf(
  engine: Engine,
  { species, dvs }: { species: number; dvs: number },
): Pick<Gen2MemberView, "gender" | "shiny"> {
  const { genderOf, isShiny } = rulesOf(engine);
  return { gender: GENDERS[genderOf(species, dvs)], shiny: Boolean(isShiny(dvs)) };
}

/** The type in a name such as "Hidden Power [Ice]". */
export function askedHiddenPower(move: string): string | undefined {
  return TYPE_LABELS.find((type) => plain(type) && plain(move) === plain(HIDDEN_POWER + type));
}

export function packedDvs({ dvs }: AnyMember, missing: number): number {
  return GENES.reduce((packed, stat) => (packed << 4) | (dvs?.[stat] ?? missing), 0);
}

/** The highest, from Attack on, that agree with all that the member asks for. For Hidden Power they are Showdown's. */
export function fittingDvs(engine: Engine, species: number, member: AnyMember, moves: string[]): number {
  const { gender, shiny } = member;
  const types = moves.flatMap((move) => askedHiddenPower(move) ?? []);
  const given = packedDvs(member, 0);
  const free = given ^ packedDvs(member, 15);
  for (let chosen = free; ; chosen = (chosen - 1) & free) {
    const dvs = given | chosen;
    const looks = looksOf(engine, { species, dvs });
    const fits =
      (shiny === undefined || shiny === looks.shiny) &&
      (gender === undefined || gender === looks.gender) &&
      types.every((type) => type === hiddenPowerIn(engine, dvs));
    if (fits) return dvs;
    if (chosen === 0) break;
  }
  const shine = shiny === undefined ? [] : shiny ? "shiny" : "not shiny";
  const wishes = [gender ?? [], shine, ...types.map((type) => `of ${HIDDEN_POWER} ${type}`)].flat().join(" and ");
  const cause = free === BEST_DVS ? "No DVs make it so" : "The DVs that it is given say otherwise";
  throw new Refusal("invalid-team", "dvs", `${member.species} cannot be ${wishes}. ${cause}.`);
}
