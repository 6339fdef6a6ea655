// What a duel's parties are judged by. assembly/link/duel/party.ts reads both tables.
import { Dex, type Species } from "@pkmn/dex";
import { type Member, partyBytes } from "../../duel-party.ts";
import { constant, type Output, SHOWDOWN_CREDIT } from "../../output.ts";
import { dex, moves, species } from "../../showdown.ts";
import { RENTALS } from "../tables/rentals.ts";

const RENTAL_LEVEL = 50;
const LEARNABLE_BYTES: number = Math.ceil((moves.length + 1) / 8);

/** By any way that a cartridge allows: before evolving, at an event, or on a visit to Gold, Silver or Crystal. */
async function learnableMoves({ id }: Species): Promise<string[]> {
  const own = Object.keys((await Dex.forGen(2).learnsets.get(id)).learnset ?? {});
  const { prevo } = Dex.forGen(2).species.get(id);
  return prevo ? [...own, ...(await learnableMoves(Dex.forGen(2).species.get(prevo)))] : own;
}

async function learnableBits(one: Species): Promise<number[]> {
  const learnable = await learnableMoves(one);
  const bits = Array<number>(LEARNABLE_BYTES).fill(0);
  for (const { id, num } of moves) bits[num >> 3] |= Number(learnable.includes(id)) << (num & 7);
  return bits;
}

function rentalMember(line: string): Member {
  const [name, ...known] = line.split(" ");
  const moves = known.map((move) => dex.moves.get(move).num);
  return { species: dex.species.get(name).num, level: RENTAL_LEVEL, moves };
}

export async function generate(output: Output): Promise<void> {
  const teams = Object.values(RENTALS).map((team) => [...partyBytes(team.map(rentalMember))]);
  output.source(
    "duel",
    SHOWDOWN_CREDIT,
    constant("LEARNABLE", output.pack((await Promise.all(species.map(learnableBits))).flat())),
    constant("LEARNABLE_BYTES", LEARNABLE_BYTES),
    constant("RENTALS", output.pack(teams.flat())),
    constant("RENTAL_BYTES", teams[0].length),
    constant("RENTAL_COUNT", teams.length),
  );
}
