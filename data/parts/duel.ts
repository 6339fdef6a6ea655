// What a duel's parties and a gym's teams are judged by.
import { Dex, type Species } from "@pkmn/dex";
import { type Member, partyBytes } from "../duel-party.ts";
import { WHOLE_LEARNSETS } from "../gen2/tables/learnsets.ts";
import { GYM_ITEMS, gymItemId, RENAMED_MOVES, RENTALS } from "../link-tables.ts";
import { constant, type Output, SHOWDOWN_CREDIT } from "../output.ts";
import { dex, moves, species } from "../showdown.ts";

const RENTAL_LEVEL = 50;
const LEARNABLE_BYTES: number = Math.ceil((moves.length + 1) / 8);

/** By any way that a cartridge allows: before evolving, from an egg, at an event, or in the other generation. */
export async function learnableMoves({ id }: Species): Promise<string[]> {
  const own = Object.keys((await Dex.forGen(2).learnsets.get(id)).learnset ?? {});
  own.push(...(WHOLE_LEARNSETS[id]?.match(/(?<=:)\w+/g) ?? []));
  if (own.includes("sketch")) return moves.map((move) => move.id).filter((move) => move !== "struggle");
  const earlier = Dex.forGen(2).species.get(Dex.forGen(2).species.get(id).prevo ?? "");
  return earlier.exists && earlier.gen <= 2 ? [...own, ...(await learnableMoves(earlier))] : own;
}

async function learnableBits(one: Species): Promise<number[]> {
  const learnable = await learnableMoves(one);
  const bits = Array<number>(LEARNABLE_BYTES).fill(0);
  for (const { id, num } of moves) bits[num >> 3] |= Number(learnable.includes(id)) << (num & 7);
  return bits;
}

function rentalMember(line: string): Member {
  const [holder, ...known] = line.split(" ");
  const [name, item] = holder.split("@");
  const moves = known.map((move) => dex.moves.get(move).num);
  return { species: dex.species.get(name).num, level: RENTAL_LEVEL, moves, item: item ? gymItemId(item) : 0 };
}

/** Its places count from 1, as `lookUp` does. */
function idList(name: string, ids: number[]): string {
  return `export const ${name}: StaticArray<u8> = [${[0, ...ids].join(", ")}];`;
}

export async function generate(output: Output): Promise<void> {
  const teams = Object.values(RENTALS).map((team) => [...partyBytes(team.map(rentalMember), output.generation)]);
  const renamed = RENAMED_MOVES.map(({ id }) => id);
  output.source(
    "duel",
    SHOWDOWN_CREDIT,
    constant("LEARNABLE", output.pack((await Promise.all(species.map(learnableBits))).flat())),
    constant("LEARNABLE_BYTES", LEARNABLE_BYTES),
    constant("RENTALS", output.pack(teams.flat())),
    constant("RENTAL_BYTES", teams[0].length),
    constant("RENTAL_COUNT", teams.length),
    idList("RENAMED_MOVES", renamed),
    idList(
      "GYM_ITEMS",
      GYM_ITEMS.map(({ id }) => id),
    ),
    constant("GYM_ITEM_COUNT", GYM_ITEMS.length),
  );
}
