// The tables that the battle rules read.

import type { Move, Species } from "@pkmn/dex";
import { MoveRecord, SpeciesRecord } from "../../../host/ts/generated/battle.ts";
import { recordBytes } from "../../boundary.ts";
import { constant, enumeration, identifier, type Output, resident, SHOWDOWN_CREDIT } from "../../output.ts";
import { counted, effectOf, typeChart, withBlankFirst } from "../../rule-tables.ts";
import { moves, species, speciesName } from "../../showdown.ts";
import { ITEMS } from "../tables/items.ts";
import { CORRECTIONS, EFFECTS } from "../tables/moves.ts";
import { CARTRIDGE_SPECIES, GROWTHS } from "../tables/species.ts";
import { MATCHUP_ORDER, TYPES } from "../tables/types.ts";

/** More than the longest turn makes: two five-hit moves against Rage, or two Hazes. */
const EVENT_LIMIT = 96;

function speciesRecord({ id, baseStats: { hp, atk, def, spe, spa }, types }: Species): number[] {
  const [index, catchRate, expYield, growth] = CARTRIDGE_SPECIES[id];
  const [type1, type2] = [types[0], types[1] ?? types[0]].map((type) => TYPES.indexOf(type));
  return recordBytes(SpeciesRecord, {
    ...{ baseHp: hp, baseAttack: atk, baseDefense: def, baseSpeed: spe, baseSpecial: spa },
    ...{ catchRate, type1, type2, index, expYield, growth: GROWTHS.indexOf(growth) },
  });
}

function moveRecord(move: Move): number[] {
  const { basePower, type } = { ...move, ...CORRECTIONS[move.id] };
  const accuracy = move.accuracy === true ? 255 : Math.floor((move.accuracy * 255) / 100);
  const highCritical = Number((move.critRatio ?? 1) > 1);
  const [effect, argument] = effectOf(EFFECTS, move.id);
  const fields = { id: move.num, effect, argument, power: basePower, accuracy, highCritical, pp: move.pp };
  return recordBytes(MoveRecord, { ...fields, type: TYPES.indexOf(type) });
}

export function generate(output: Output): void {
  output.source(
    "rules",
    SHOWDOWN_CREDIT,
    constant("EVENT_LIMIT", EVENT_LIMIT),
    enumeration("SpeciesId", counted(["None", ...species.map(speciesName)])),
    enumeration("MoveId", counted(["None", ...moves.map(({ name }) => name)])),
    enumeration("ItemId", new Map([...ITEMS].map(([id, name]) => [identifier(name), id]))),
    enumeration("Type", counted(TYPES)),
    enumeration("Growth", counted(GROWTHS)),
    enumeration("Effect", counted(Object.keys(EFFECTS))),
    resident("SPECIES_TABLE", withBlankFirst(species.map(speciesRecord))),
    resident("MOVE_TABLE", withBlankFirst(moves.map(moveRecord))),
    resident("TYPE_CHART", typeChart(TYPES, MATCHUP_ORDER)),
  );
}
