// The tables that the battle rules read.

import type { Move, Species } from "@pkmn/dex";
import { GenderRatio, MoveRecord, MoveTrait, SpeciesRecord } from "../../../host/ts/generated/gen2/battle.ts";
import { recordBytes } from "../../boundary.ts";
import { constant, enumeration, identifier, type Output, resident, SHOWDOWN_CREDIT } from "../../output.ts";
import { counted, effectOf, typeChart, withBlankFirst } from "../../rule-tables.ts";
import { moves, species, speciesName } from "../../showdown.ts";
import { BOOSTING_ITEMS, ITEMS, itemId, TURN_END_ITEMS } from "../tables/items.ts";
import { CORRECTIONS, EFFECTS, WITHOUT_KINGS_ROCK } from "../tables/moves.ts";
import { BOLTERS, CARTRIDGE_SPECIES, GROWTHS } from "../tables/species.ts";
import { MATCHUP_ORDER, TYPES } from "../tables/types.ts";

const EFFECT_NAMES: string[] = Object.keys(EFFECTS);
/** An id that no item has. */
const NO_BOOSTING_ITEM = 0xff;
/** More than the longest step makes: see `MOST_EVENTS_BEFORE_A_BLOW` in assembly/gen2/battle/effects/multi-hit.ts. */
const EVENT_LIMIT = 192;

function genderRatioOf({ gender, genderRatio }: Species): number {
  if (gender) return { M: GenderRatio.AlwaysMale, F: GenderRatio.AlwaysFemale, N: GenderRatio.Genderless }[gender];
  return 256 * genderRatio.F - 1;
}

function speciesRecord(entry: Species): number[] {
  const { id, baseStats, types } = entry;
  const { hp, atk, def, spe, spa, spd } = baseStats;
  const [catchRate, expYield, growth] = CARTRIDGE_SPECIES[id];
  const [type1, type2] = [types[0], types[1] ?? types[0]].map((type) => TYPES.indexOf(type));
  return recordBytes(SpeciesRecord, {
    ...{ baseHp: hp, baseAttack: atk, baseDefense: def, baseSpeed: spe },
    ...{ baseSpecialAttack: spa, baseSpecialDefense: spd, genderRatio: genderRatioOf(entry) },
    ...{ catchRate, type1, type2, expYield, growth: GROWTHS.indexOf(growth) },
  });
}

function outOf256(percent: number | true): number {
  return percent === true ? 255 : Math.floor((percent * 255) / 100);
}

function moveRecord(move: Move): number[] {
  const listed = { ...move, chance: move.secondary?.chance ?? move.secondaries?.[0]?.chance ?? 0 };
  const { basePower, type, accuracy, chance } = { ...listed, ...CORRECTIONS[move.id] };
  const [effect, stat] = effectOf(EFFECTS, move.id);
  const heedsKingsRock = effect < EFFECT_NAMES.indexOf("Sleep") && !WITHOUT_KINGS_ROCK.includes(EFFECT_NAMES[effect]);
  const traits =
    stat +
    Number((move.critRatio ?? 1) > 1) * MoveTrait.HighCritical +
    Number(heedsKingsRock) * MoveTrait.HeedsKingsRock +
    Number(move.flags.metronome ?? 0) * MoveTrait.InMetronome +
    (move.priority + 1) * MoveTrait.Priority;
  const fields = { id: move.num, effect, traits, power: basePower, type: TYPES.indexOf(type), pp: move.pp };
  return recordBytes(MoveRecord, { ...fields, accuracy: outOf256(accuracy), chance: outOf256(chance) });
}

/** A bit for each item's id. */
function itemSet(names: string[]): Uint8Array {
  const bits = new Uint8Array(256 / 8);
  for (const id of names.map(itemId)) bits[id >> 3] |= 1 << (id & 7);
  return bits;
}

/** Pairs of a species and the highest roll on which it runs off, and then 0. */
function bolters(): number[] {
  const pairs = Object.entries(BOLTERS).flatMap(([chance, ids]) =>
    ids.split(" ").flatMap((id) => [1 + species.findIndex((entry) => entry.id === id), Number(chance) - 1]),
  );
  return [...pairs, 0];
}

export function generate(output: Output): void {
  output.source(
    "rules",
    SHOWDOWN_CREDIT,
    constant("EVENT_LIMIT", EVENT_LIMIT),
    constant("TYPE_COUNT", TYPES.length),
    enumeration("SpeciesId", counted(["None", ...species.map(speciesName)])),
    enumeration("MoveId", counted(["None", ...moves.map(({ name }) => name)])),
    enumeration("ItemId", [["None", 0], ...[...ITEMS].map(([id, name]) => [identifier(name), id] as const)]),
    enumeration("Type", counted(TYPES)),
    enumeration("Growth", counted(GROWTHS)),
    enumeration("Effect", counted(EFFECT_NAMES)),
    resident("SPECIES_TABLE", withBlankFirst(species.map(speciesRecord))),
    resident("MOVE_TABLE", withBlankFirst(moves.map(moveRecord))),
    resident("TURN_END_ITEMS", itemSet(TURN_END_ITEMS)),
    resident("BOLTERS", bolters()),
    resident("TYPE_CHART", typeChart(TYPES, MATCHUP_ORDER)),
    resident(
      "BOOSTING_ITEMS",
      TYPES.map((type) => (type in BOOSTING_ITEMS ? itemId(BOOSTING_ITEMS[type]) : NO_BOOSTING_ITEM)),
    ),
  );
}
