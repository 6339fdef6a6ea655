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
const KNOWN_TEAM_LIMIT: u32 = 8;
/** However many beacons are heard, the card is written no more often. */
const STORE_MILLIS: u32 = 300_000;

@unmanaged
export class KnownTeam {
  /** 0 after the last. */
  node: u32;

  static at(index: u32): KnownTeam {
    return changetype<KnownTeam>(changetype<usize>(file) + offsetof<TwinFile>() + index * KNOWN_TEAM_BYTES);
  }

  get name(): Text {
    return Text.over(changetype<usize>(this) + offsetof<KnownTeam>(), LONGEST_NODE_NAME);
  }

  get team(): Team {
    return changetype<Team>(this.name.start + LONGEST_NODE_NAME);
  }

  get isSound(): bool {
    return this.node !== 0 && this.name.length <= LONGEST_NODE_NAME && this.team.makeReady() && this.team.size > 0;
  }

  clear(): KnownTeam {
    memory.fill(changetype<usize>(this), 0, KNOWN_TEAM_BYTES);
    return this;
  }
}

const KNOWN_TEAM_BYTES: u32 = (offsetof<KnownTeam>() + TEXT_HEADER + LONGEST_NODE_NAME + TEAM_BYTES + 3) & ~3;
const FILE_BYTES: u32 = offsetof<TwinFile>() + KNOWN_TEAM_LIMIT * KNOWN_TEAM_BYTES;
if (FILE_BYTES !== (HAS_HELD_ITEMS ? 488 : 456)) ERROR("A format depends on this size");
const file = changetype<TwinFile>(memory.data(FILE_BYTES, 4));

/** To be filled in for `rememberHeardTeam`. */
export const heardTeam: KnownTeam = changetype<KnownTeam>(memory.data(KNOWN_TEAM_BYTES, 4));
export let knownTeamCount: u32 = 0;
let storedAt: u32 = 0;

export function loadKnownTeams(): void {
  file.load(FileName.KnownTeamPaths, FILE_BYTES);
  while (knownTeamCount < KNOWN_TEAM_LIMIT && KnownTeam.at(knownTeamCount).isSound) knownTeamCount++;
  storedAt = clock() - STORE_MILLIS;
}

function store(): void {
  storedAt = clock();
  file.store(FileName.KnownTeamPaths, FILE_BYTES, VERSION);
}

function placeOf(node: u32): u32 {
  let index: u32 = 0;
  while (index < knownTeamCount && KnownTeam.at(index).node !== node) index++;
  return index;
}

export function findKnownTeam(node: u32): KnownTeam | null {
  return placeOf(node) < knownTeamCount ? KnownTeam.at(placeOf(node)) : null;
}

export function rememberHeardTeam(): void {
  if (!heardTeam.isSound) return;
  const place = min(placeOf(heardTeam.node), KNOWN_TEAM_LIMIT - 1);
  const first = changetype<usize>(KnownTeam.at(0));
  const isNews = !sameBytes(first + place * KNOWN_TEAM_BYTES, changetype<usize>(heardTeam), KNOWN_TEAM_BYTES);
  knownTeamCount = max(knownTeamCount, place + 1);
  memory.copy(first + KNOWN_TEAM_BYTES, first, place * KNOWN_TEAM_BYTES);
  memory.copy(first, changetype<usize>(heardTeam), KNOWN_TEAM_BYTES);
  if (isNews) wakeIn(millisUntil(storedAt, STORE_MILLIS), store);
}

export function writeOwnTeam(writer: Writer): void {
  const team = heardTeam.team;
  team.takeOwn();
  writer.bytes(team.start, team.length);
}

export function hearTeam(reader: Reader, sender: Neighbour): void {
  heardTeam.clear().node = sender.node;
  heardTeam.name.text(sender.name);
  if (heardTeam.team.read(reader) && !reader.failed) rememberHeardTeam();
}
