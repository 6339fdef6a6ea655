// Who has been heard lately. A newcomer to a full list takes the place of whoever has been silent longest.
import { sameBytes } from "../core/bytes";
import { TEXT_HEADER, Text } from "../core/text";
import { wakeIn } from "../core/timers";
import { Packet } from "../mesh/mesh";
import { defaultNameOf } from "../mesh/names";
import { LONGEST_NODE_NAME } from "../mesh/settings";
import { clock } from "../platform";
import { GENERATION } from "../rules/party";

export { defaultNameOf };

export const NEIGHBOUR_LIMIT: u32 = 20;
/** Longer than the longest turn timer. Nobody says that a duel is over. */
const DUEL_SILENCE_MILLIS: u32 = 150_000;
/** Longer than any pause between two Hellos. */
const AWAY_MILLIS: u32 = 3_600_000;

export const enum Trait {
  /** Speaks our protocol. */
  Tallgrass = 1,
  MonsterMesh = 2,
  InDuel = 4,
  SecondGeneration = 8,
  /** It did not answer our last call. */
  Away = 128,
}

@unmanaged
export class Neighbour {
  node: u32;
  heardAt: u32;
  /** Bits of `Trait`. */
  traits: u8;
  hops: u8;
  partySize: u8;
  topLevel: u8;

  static at(index: u32): Neighbour {
    return changetype<Neighbour>(NEIGHBOURS + index * NEIGHBOUR_BYTES);
  }

  get name(): Text {
    return Text.over(changetype<usize>(this) + offsetof<Neighbour>(), LONGEST_NODE_NAME);
  }

  get silentMillis(): u32 {
    return clock() - this.heardAt;
  }

  get playsOtherGeneration(): bool {
    return this.has(Trait.Tallgrass) && this.has(Trait.SecondGeneration) !== (GENERATION === 2);
  }

  get isInDuel(): bool {
    return this.has(Trait.InDuel) && this.silentMillis < DUEL_SILENCE_MILLIS;
  }

  get isAway(): bool {
    return this.has(Trait.Away) || this.silentMillis > AWAY_MILLIS;
  }

  get hasNamesake(): bool {
    for (let index: u32 = 0; index < neighbourCount; index++) {
      const other = Neighbour.at(index);
      if (
        other !== this &&
        sameBytes(changetype<usize>(other.name), changetype<usize>(this.name), TEXT_HEADER + this.name.length)
      )
        return true;
    }
    return false;
  }

  noteHeard(): void {
    this.heardAt = clock();
    this.mark(Trait.Away, false);
  }

  /** It speaks our protocol. */
  noteGeneration(isOurs: bool): void {
    this.mark(Trait.Tallgrass, true);
    this.mark(Trait.SecondGeneration, isOurs === (GENERATION === 2));
  }

  has(trait: Trait): bool {
    return (this.traits & trait) !== 0;
  }

  mark(trait: Trait, on: bool): void {
    this.traits = <u8>(on ? this.traits | trait : this.traits & ~trait);
  }
}

const NEIGHBOUR_BYTES: u32 = (offsetof<Neighbour>() + TEXT_HEADER + LONGEST_NODE_NAME + 3) & ~3;
const NEIGHBOURS: usize = memory.data(NEIGHBOUR_LIMIT * NEIGHBOUR_BYTES, 4);

/** The name in the packet being read. */
export const heardName: Text = Text.over(memory.data(TEXT_HEADER + LONGEST_NODE_NAME), LONGEST_NODE_NAME);
export let neighbourCount: u32 = 0;

/** The count and then the list, as one edition hands them to the other. */
export const NEIGHBOURS_BYTES: u32 = 4 + NEIGHBOUR_LIMIT * NEIGHBOUR_BYTES;

export function carryNeighbours(into: usize): void {
  store<u32>(into, neighbourCount);
  memory.copy(into + 4, NEIGHBOURS, NEIGHBOURS_BYTES - 4);
}

export function takeNeighbours(from: usize): void {
  neighbourCount = load<u32>(from);
  memory.copy(NEIGHBOURS, from + 4, NEIGHBOURS_BYTES - 4);
}

export function findNeighbour(node: u32): Neighbour | null {
  for (let index: u32 = 0; index < neighbourCount; index++) {
    if (Neighbour.at(index).node === node) return Neighbour.at(index);
  }
  return null;
}

function makeRoom(): Neighbour {
  if (neighbourCount < NEIGHBOUR_LIMIT) return Neighbour.at(neighbourCount++);
  let stalest = Neighbour.at(0);
  for (let index: u32 = 1; index < NEIGHBOUR_LIMIT; index++) {
    if (Neighbour.at(index).silentMillis > stalest.silentMillis) stalest = Neighbour.at(index);
  }
  memory.fill(changetype<usize>(stalest), 0, NEIGHBOUR_BYTES);
  return stalest;
}

/** The record of a packet's sender, who counts as heard now. */
export function meetNeighbour(packet: Packet, name: Text): Neighbour {
  let neighbour = findNeighbour(packet.from);
  if (!neighbour) neighbour = makeRoom();
  neighbour.node = packet.from;
  neighbour.noteHeard();
  neighbour.hops = <u8>packet.hops;
  if (neighbour.name.clear().text(name).length === 0) defaultNameOf(packet.from, neighbour.name);
  return neighbour;
}

export function hopsTo(node: u32, ifUnknown: u32): u32 {
  const neighbour = findNeighbour(node);
  return neighbour ? neighbour.hops : ifUnknown;
}

function endSilentDuels(): void {
  for (let index: u32 = 0; index < neighbourCount; index++) {
    const neighbour = Neighbour.at(index);
    neighbour.mark(Trait.InDuel, neighbour.isInDuel);
    if (neighbour.isInDuel) wakeIn(DUEL_SILENCE_MILLIS / 10, endSilentDuels);
  }
}

/** The node has been heard in a duel, or is known to have left one. */
export function noteDuelling(node: u32, on: bool): void {
  const neighbour = findNeighbour(node);
  if (!neighbour) return;
  neighbour.mark(Trait.InDuel, on);
  if (on) neighbour.noteHeard();
  endSilentDuels();
}

/** Marks those who would have answered a call, and have been silent for so long. */
export function markAway(millis: u32): void {
  for (let index: u32 = 0; index < neighbourCount; index++) {
    const neighbour = Neighbour.at(index);
    if (neighbour.has(Trait.Tallgrass) && neighbour.silentMillis > millis) neighbour.mark(Trait.Away, true);
  }
}

export function nameOfNode(node: u32, into: Text): Text {
  const neighbour = findNeighbour(node);
  return neighbour ? into.text(neighbour.name) : defaultNameOf(node, into);
}
