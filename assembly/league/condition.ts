// The party between battles: its records, under the HP, status and PP that battles and healing have left it with.

import { MOVE_SLOTS, PARTY_LIMIT, Status } from "../battle/member";
import { PLAYS_JOURNEY } from "../generated/edition";
import { Member } from "../rules/party";
import { party, swapMembers } from "../rules/save";
import { refilledPp } from "../rules/tables";
import { finishHash, hashBytes } from "../store/card";
import { isJourneying } from "./journeying";
import { Condition, climbOf, LADDER_COUNT, LEAGUE, memberSeal, openQuestions, progress } from "./progress";

const worn: Member = changetype<Member>(memory.data(offsetof<Member>(), 8));
const healed: Member = changetype<Member>(memory.data(offsetof<Member>(), 8));

const CONDITION_BYTES: u32 = offsetof<Condition>();
const SEAL_BYTES: u32 = sizeof<u32>();
/** The conditions and then the seals of the party as it was. */
const FORMER: usize = memory.data(PARTY_LIMIT * (CONDITION_BYTES + SEAL_BYTES), 4);

function sealOf(slot: u32, count: u32): u32 {
  // One that sits out may lie between them.
  for (; count > 0; count--) hashBytes(changetype<usize>(party.record(slot++)), party.recordBytes);
  return load<u32>(finishHash());
}

function renewSeal(slot: u32): void {
  store<u32>(memberSeal(slot), sealOf(slot, 1));
  progress.partySeal = sealOf(0, party.count);
}

function woundRecord(slot: u32, member: Member): void {
  const record = party.record(slot);
  record.hp = member.hp;
  record.status = member.status;
  for (let move: u32 = 0; move < MOVE_SLOTS; move++) record.pp[move] = member.pp[move];
}

/** Also seals the party as it is now, so call `fieldMember` before changing a record and this afterwards. */
export function keepCondition(slot: u32, member: Member): void {
  if (PLAYS_JOURNEY && isJourneying) {
    woundRecord(slot, member);
    return;
  }
  const condition = Condition.of(slot);
  condition.packedPp = member.packedPp;
  condition.hp = member.hp;
  condition.status = member.status;
  renewSeal(slot);
}

function endLeagueRuns(): void {
  for (let ladder: u32 = 0; ladder < LADDER_COUNT; ladder++) climbOf(ladder).setStep(LEAGUE, 0);
}

/** Finds a member among the seals at `seals`, from its own slot on, and strikes it out. Or `PARTY_LIMIT`. */
function formerSlot(slot: u32, seals: usize): u32 {
  const seal = sealOf(slot, 1);
  for (let step: u32 = 0; step < PARTY_LIMIT; step++) {
    const former = (slot + step) % PARTY_LIMIT;
    if (load<u32>(seals + former * SEAL_BYTES) !== seal) continue;
    store<u32>(seals + former * SEAL_BYTES, 0);
    return former;
  }
  return PARTY_LIMIT;
}

/** A member whose record is unchanged keeps its condition. The party is no longer inside the league. */
function regroup(healsNewcomers: bool): void {
  const conditions = FORMER;
  const seals = conditions + PARTY_LIMIT * CONDITION_BYTES;
  memory.copy(conditions, changetype<usize>(Condition.of(0)), PARTY_LIMIT * CONDITION_BYTES);
  memory.copy(seals, memberSeal(0), PARTY_LIMIT * SEAL_BYTES);
  memory.fill(memberSeal(0), 0, PARTY_LIMIT * SEAL_BYTES);
  for (let slot: u32 = 0; slot < party.count; slot++) {
    const former = formerSlot(slot, seals);
    party.record(slot).toMember(worn);
    keepCondition(slot, healsNewcomers ? healedMember(slot) : worn);
    openQuestions[slot] = 0;
    if (former === PARTY_LIMIT) continue;
    memory.copy(changetype<usize>(Condition.of(slot)), conditions + former * CONDITION_BYTES, CONDITION_BYTES);
  }
  endLeagueRuns();
}

/** A member that the cartridge has changed or brought arrives as it is stored. */
export function syncParty(): void {
  if (PLAYS_JOURNEY && isJourneying) return;
  if (progress.partySeal !== sealOf(0, party.count)) regroup(false);
  // Progress of version 1 has no seals for its members.
  else if (load<u32>(memberSeal(0)) === 0) for (let slot: u32 = 0; slot < party.count; slot++) renewSeal(slot);
}

/** Follows a change in the boxes, which `syncParty` must precede. A box keeps no condition, so it heals. */
export function syncFromBox(): void {
  if (!(PLAYS_JOURNEY && isJourneying)) regroup(true);
}

/** A member as it would enter a battle. Good until the next call. */
export function fieldMember(slot: u32): Member {
  syncParty();
  return wornMember(slot);
}

/** As `fieldMember`, for a party that has been welcomed. It changes nothing, so a screen may draw with it. */
export function wornMember(slot: u32): Member {
  const condition = Condition.of(slot);
  party.record(slot).toMember(worn);
  if (PLAYS_JOURNEY && isJourneying) return worn;
  worn.packedPp = condition.packedPp;
  worn.hp = min(condition.hp, worn.maxHp);
  worn.status = condition.status;
  return worn;
}

/** A member in full health. Good until the next call. */
export function healedMember(slot: u32): Member {
  party.record(slot).toMember(healed);
  healed.hp = healed.maxHp;
  healed.status = <u8>Status.None;
  for (let move: u32 = 0; move < MOVE_SLOTS; move++) {
    if (healed.moves[move] !== 0) healed.pp[move] = refilledPp(healed.moves[move], healed.pp[move]);
  }
  return healed;
}

export function needsHealing(): bool {
  for (let slot: u32 = 0; slot < party.count; slot++) {
    const member = fieldMember(slot);
    if (member.hp < member.maxHp || member.status !== 0) return true;
    const full = healedMember(slot);
    for (let move: u32 = 0; move < MOVE_SLOTS; move++) if (member.pp[move] < full.pp[move]) return true;
  }
  return false;
}

/** Free, and only for our own battles: the save is left as it is. It ends any run through the Elite Four. */
export function healParty(): void {
  for (let slot: u32 = 0; slot < party.count; slot++) keepCondition(slot, healedMember(slot));
  endLeagueRuns();
}

/** Two members trade places, each with its condition. */
export function reorderParty(slot: u32, otherSlot: u32): void {
  healed.copyFrom(fieldMember(slot));
  const other = fieldMember(otherSlot);
  swapMembers(slot, otherSlot);
  keepCondition(slot, other);
  keepCondition(otherSlot, healed);
}
