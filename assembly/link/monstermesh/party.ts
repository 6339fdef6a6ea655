// A party as MonsterMesh's CHALLENGE and ACCEPT carry it: its builds at first, and its finished stats in later releases.

import { MOVE_SLOTS, PARTY_LIMIT } from "../../battle/member";
import { Refusal, refuse } from "../../battle/refusal";
import { CURSOR_BYTES, Reader, Writer } from "../../core/wire";
import { Build, Member, STAT_COUNT, STAT_EXP_COUNT } from "../../rules/party";
import { enlist, enlistBuild, refusalOfBuild } from "../../rules/setup";
import { indexOfSpecies, speciesOfIndex } from "../../rules/tables";
import { ownBuild, ownPartySize, readOwn } from "../own-party";

const BUILD_BYTES: u32 = 18;
const STATS_BYTES: u32 = 23;
const HIGHEST_STAT: u32 = 999;

const PEER_PARTY: usize = memory.data(1 + PARTY_LIMIT * STATS_BYTES);
const peerParty = changetype<Reader>(memory.data(CURSOR_BYTES, 4));
const build = changetype<Build>(memory.data(offsetof<Build>(), 4));
const member = changetype<Member>(memory.data(offsetof<Member>(), 8));

function slotBytes(isLater: bool): u32 {
  return isLater ? STATS_BYTES : BUILD_BYTES;
}

function writeOwnBuild(writer: Writer): void {
  writer.byte(indexOfSpecies(ownBuild.species)).byte(ownBuild.level).short(ownBuild.dvs);
  for (let stat: u32 = 0; stat < STAT_EXP_COUNT; stat++) writer.short(ownBuild.statExp[stat]);
  writer.bytes(changetype<usize>(ownBuild.moves), MOVE_SLOTS);
}

/** Special stands for both of the later stats. */
function writeOwnStats(writer: Writer): void {
  ownBuild.buildMember(member);
  writer.short(member.species).byte(member.level);
  for (let stat: u32 = 0; stat <= STAT_COUNT; stat++) writer.short(member.stats[min(stat, STAT_COUNT - 1)]);
  for (let slot: u32 = 0; slot < MOVE_SLOTS; slot++) writer.short(ownBuild.moves[slot]);
}

/** A party that is not shown takes the same room, and leaves it empty. */
export function writeOwnParty(writer: Writer, isLater: bool, isShown: bool): void {
  const size: u32 = isShown ? ownPartySize() : 0;
  writer.byte(size);
  for (let slot: u32 = 0; slot < size && readOwn(slot); slot++) {
    if (isLater) writeOwnStats(writer);
    else writeOwnBuild(writer);
  }
  writer.zeroes((PARTY_LIMIT - size) * slotBytes(isLater));
}

export function keepPeerParty(packet: Reader, isLater: bool): void {
  packet.copy(PEER_PARTY, 1 + PARTY_LIMIT * slotBytes(isLater));
}

function enlistByBuild(side: u32): Refusal {
  build.species = <u8>speciesOfIndex(peerParty.byte());
  build.level = <u8>peerParty.byte();
  build.dvs = <u16>peerParty.short();
  for (let stat: u32 = 0; stat < STAT_EXP_COUNT; stat++) build.statExp[stat] = peerParty.short();
  peerParty.copy(changetype<usize>(build.moves), MOVE_SLOTS);
  return enlistBuild(side, build);
}

/** Special is the mean of the two later stats. */
function enlistByStats(side: u32): Refusal {
  const species = peerParty.short();
  if (species > u8.MAX_VALUE) return refuse(Refusal.UnknownSpecies, species);
  build.species = <u8>species;
  build.level = <u8>peerParty.byte();
  const stats = peerParty.take(2 * (STAT_COUNT + 1));
  for (let slot: u32 = 0; slot < MOVE_SLOTS; slot++) {
    const move = peerParty.short();
    if (move > u8.MAX_VALUE) return refuse(Refusal.UnknownMove, move);
    build.moves[slot] = move;
  }
  const refusal = refusalOfBuild(build);
  if (refusal !== Refusal.None) return refusal;
  build.buildMember(member);
  for (let stat: u32 = 0; stat <= STAT_COUNT; stat++) {
    const value: u32 = bswap(load<u16>(stats + 2 * stat));
    if (value > HIGHEST_STAT) return refuse(Refusal.Stats, species);
    if (stat < STAT_COUNT) member.stats[stat] = value;
    else member.stats[stat - 1] = (member.stats[stat - 1] + value) / 2;
  }
  member.hp = member.maxHp;
  return enlist(side, member);
}

export function enlistPeerParty(side: u32, isLater: bool): Refusal {
  let refusal = Refusal.None;
  peerParty.open(PEER_PARTY, 1 + PARTY_LIMIT * STATS_BYTES);
  for (let left = min(peerParty.byte(), PARTY_LIMIT); left > 0 && !refusal; left--) {
    refusal = isLater ? enlistByStats(side) : enlistByBuild(side);
  }
  return refusal;
}
