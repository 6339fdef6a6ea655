// The teams that neighbours last announced, the latest heard first. They outlast a restart.
import { sameBytes } from "../../core/bytes";
import { TEXT_HEADER, Text } from "../../core/text";
import { millisUntil, wakeIn } from "../../core/timers";
import { Reader, Writer } from "../../core/wire";
import { FileName } from "../../generated/wording";
import { LONGEST_NODE_NAME } from "../../mesh/settings";
import { clock } from "../../platform";
import { HAS_HELD_ITEMS } from "../../rules/party";
import { TwinFile } from "../../store/twin-file";
import { Neighbour } from "../neighbours";
import { TEAM_BYTES, Team } from "./team";

const VERSION: u32 = 1;
const RIVAL_LIMIT: u32 = 8;
/** However many beacons are heard, the card is written no more often. */
const STORE_MILLIS: u32 = 300_000;

@unmanaged
export class Rival {
  /** 0 after the last. */
  node: u32;

  static at(index: u32): Rival {
    return changetype<Rival>(changetype<usize>(file) + offsetof<TwinFile>() + index * RIVAL_BYTES);
  }

  get name(): Text {
    return Text.over(changetype<usize>(this) + offsetof<Rival>(), LONGEST_NODE_NAME);
  }

  get team(): Team {
    return changetype<Team>(this.name.start + LONGEST_NODE_NAME);
  }

  get isSound(): bool {
    return this.node !== 0 && this.name.length <= LONGEST_NODE_NAME && this.team.makeReady() && this.team.size > 0;
  }

  clear(): Rival {
    memory.fill(changetype<usize>(this), 0, RIVAL_BYTES);
    return this;
  }
}

const RIVAL_BYTES: u32 = (offsetof<Rival>() + TEXT_HEADER + LONGEST_NODE_NAME + TEAM_BYTES + 3) & ~3;
const FILE_BYTES: u32 = offsetof<TwinFile>() + RIVAL_LIMIT * RIVAL_BYTES;
if (FILE_BYTES !== (HAS_HELD_ITEMS ? 488 : 456)) ERROR("A format depends on this size");
const file = changetype<TwinFile>(memory.data(FILE_BYTES, 4));

/** To be filled in for `rememberRival`. */
export const heardRival: Rival = changetype<Rival>(memory.data(RIVAL_BYTES, 4));
export let rivalCount: u32 = 0;
let storedAt: u32 = 0;

export function loadRivals(): void {
  file.load(FileName.RivalPaths, FILE_BYTES);
  while (rivalCount < RIVAL_LIMIT && Rival.at(rivalCount).isSound) rivalCount++;
  storedAt = clock() - STORE_MILLIS;
}

function store(): void {
  storedAt = clock();
  file.store(FileName.RivalPaths, FILE_BYTES, VERSION);
}

function placeOf(node: u32): u32 {
  let index: u32 = 0;
  while (index < rivalCount && Rival.at(index).node !== node) index++;
  return index;
}

export function findRival(node: u32): Rival | null {
  return placeOf(node) < rivalCount ? Rival.at(placeOf(node)) : null;
}

export function rememberRival(): void {
  if (!heardRival.isSound) return;
  const place = min(placeOf(heardRival.node), RIVAL_LIMIT - 1);
  const first = changetype<usize>(Rival.at(0));
  const isNews = !sameBytes(first + place * RIVAL_BYTES, changetype<usize>(heardRival), RIVAL_BYTES);
  rivalCount = max(rivalCount, place + 1);
  memory.copy(first + RIVAL_BYTES, first, place * RIVAL_BYTES);
  memory.copy(first, changetype<usize>(heardRival), RIVAL_BYTES);
  if (isNews) wakeIn(millisUntil(storedAt, STORE_MILLIS), store);
}

export function writeOwnTeam(writer: Writer): void {
  const team = heardRival.team;
  team.takeOwn();
  writer.bytes(team.start, team.length);
}

export function hearTeam(reader: Reader, sender: Neighbour): void {
  heardRival.clear().node = sender.node;
  heardRival.name.text(sender.name);
  if (heardRival.team.read(reader) && !reader.failed) rememberRival();
}
