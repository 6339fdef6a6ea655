// The tables that the battle rules read.

import type { Move, Species } from "@pkmn/dex";
import { MoveRecord, SpeciesRecord } from "../../../host/ts/generated/battle.ts";
import { recordBytes } from "../../boundary.ts";
import { enumeration, identifier, type Output, resident, SHOWDOWN_CREDIT } from "../../output.ts";
import { dex, moves, species, speciesName } from "../../showdown.ts";
import { ITEMS } from "../tables/items.ts";
import { CORRECTIONS, EFFECTS } from "../tables/moves.ts";
import { CARTRIDGE_SPECIES, GROWTHS } from "../tables/species.ts";
import { MATCHUP_ORDER, TYPES } from "../tables/types.ts";

function speciesRecord({ id, baseStats: { hp, atk, def, spe, spa }, types }: Species): number[] {
  const [index, catchRate, expYield, growth] = CARTRIDGE_SPECIES[id];
  const [type1, type2] = [types[0], types[1] ?? types[0]].map((type) => TYPES.indexOf(type));
  return recordBytes(SpeciesRecord, {
    ...{ baseHp: hp, baseAttack: atk, baseDefense: def, baseSpeed: spe, baseSpecial: spa },
    ...{ catchRate, type1, type2, index, expYield, growth: GROWTHS.indexOf(growth) },
  });
}

function effectOf(id: string): [effect: number, argument: number] {
  for (const [effect, users] of Object.values(EFFECTS).entries()) {
    const match = users.match(new RegExp(`\\b${id}\\b(?::(\\d+))?`));
    if (match) return [effect, Number(match[1] ?? 0)];
  }
  return [0, 0];
}

function moveRecord(move: Move): number[] {
  const { basePower, type } = { ...move, ...CORRECTIONS[move.id] };
  const accuracy = move.accuracy === true ? 255 : Math.floor((move.accuracy * 255) / 100);
  const highCritical = Number((move.critRatio ?? 1) > 1);
  const [effect, argument] = effectOf(move.id);
  const fields = { id: move.num, effect, argument, power: basePower, accuracy, highCritical, pp: move.pp };
  return recordBytes(MoveRecord, { ...fields, type: TYPES.indexOf(type) });
}

/** The multiplier in halves, under the row's place in the cartridge's chart; 0 where the chart has no row. */
function matchup(attack: string, defender: string): number {
  const place = (MATCHUP_ORDER[attack] ?? "").split(" ").indexOf(defender);
  if (place < 0) return 0;
  const halves = dex.getImmunity(attack, defender) ? 2 * 2 ** dex.getEffectiveness(attack, defender) : 0;
  return ((place + 1) << 4) | halves;
}

function withBlankFirst(records: number[][]): number[] {
  return [records[0].map(() => 0), ...records].flat();
}

function counted(names: readonly string[]): [string, number][] {
  return names.map((name, index) => [identifier(name), index]);
}

export function generate(output: Output): void {
  output.source(
    "rules",
    SHOWDOWN_CREDIT,
    enumeration("SpeciesId", counted(["None", ...species.map(speciesName)])),
    enumeration("MoveId", counted(["None", ...moves.map(({ name }) => name)])),
    enumeration("ItemId", new Map([...ITEMS].map(([id, name]) => [identifier(name), id]))),
    enumeration("Type", counted(TYPES)),
    enumeration("Growth", counted(GROWTHS)),
    enumeration("Effect", counted(Object.keys(EFFECTS))),
    resident("SPECIES_TABLE", withBlankFirst(species.map(speciesRecord))),
    resident("MOVE_TABLE", withBlankFirst(moves.map(moveRecord))),
    resident(
      "TYPE_CHART",
      TYPES.flatMap((attack) => TYPES.map((defender) => matchup(attack, defender))),
    ),
  );
}
