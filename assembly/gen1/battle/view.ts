// What a player may know: a copy of the state with everything else zeroed.
import { publicStatus } from "../../battle/member";
import { revealedBytes } from "../../battle/views";
import { Battle, Fighter, Member, NOTHING_SELECTED, SEEN, STATE, STATE_BYTES, Volatile } from "./state";

/** A side of a copy of the state. */
export function fighterIn(copy: usize, side: u32): Fighter {
  return changetype<Battle>(copy).fighter(side);
}

function concealMember(member: Member): void {
  if (!(member.revealed & SEEN)) {
    memory.fill(changetype<usize>(member), 0, offsetof<Member>());
    return;
  }
  member.attack = member.defense = member.speed = member.special = 0;
  member.packedMoves &= revealedBytes(member.revealed);
  member.packedPp = 0;
}

/** Not even its owner knows what the dice have set a fighter's counters to. */
function concealCounters(fighter: Fighter): void {
  fighter.turnsLeft = fighter.confusionTurns = fighter.disabledTurns = fighter.substituteHp = 0;
  for (let slot: u32 = 0; slot < fighter.partySize; slot++) {
    const member = fighter.member(slot);
    member.status = <u8>publicStatus(member.status);
  }
  if (fighter.activeSlot < fighter.partySize) fighter.bench(fighter.activeSlot).copyFrom(fighter);
}

function concealFromOthers(fighter: Fighter): void {
  fighter.packedCurrentMoves &= fighter.has(Volatile.Transformed) ? 0 : revealedBytes(fighter.revealed);
  fighter.packedCurrentPp = 0;
  fighter.packedWorking = 0;
  fighter.packedUnmodified = 0;
  // A move that was selected but never begun stays a secret.
  if (fighter.selectedMove !== <u8>NOTHING_SELECTED) fighter.selectedMove = fighter.loaded.id;
  fighter.selectedSlot = 0;
  for (let slot: u32 = 0; slot < fighter.partySize; slot++) concealMember(fighter.member(slot));
}

/**
 * Writes `STATE_BYTES` bytes for `viewer`: a side, or `NOBODY` for a spectator. Of the other party it keeps the size,
 * who is standing, and for members seen so far their species, level, HP, status and the moves that they have used.
 */
export function writeView(viewer: u32, into: usize): void {
  memory.copy(into, STATE, STATE_BYTES);
  changetype<Battle>(into).seed = 0;
  for (let side: u32 = 0; side < 2; side++) {
    const fighter = fighterIn(into, side);
    if (side !== viewer) concealFromOthers(fighter);
    concealCounters(fighter);
  }
}
