// What a player may know: a copy of the state with everything else zeroed.
import { publicStatus } from "../../battle/member";
import { revealedBytes } from "../../battle/views";
import { Move } from "../tables/moves";
import { Battle, battle, Fighter, ITEM_SHOWN, Member, Memo, Phase, SEEN, STATE, STATE_BYTES, Volatile } from "./state";
import { Gender, genderOf, isShiny, STAT_COUNT } from "./stats";

const BOUND: u32 = Volatile.Bide | Volatile.Thrashing | Volatile.Rollout | Volatile.Charging | Volatile.Recharging;

/** A side of a copy of the state. */
export function fighterIn(copy: usize, side: u32): Fighter {
  return changetype<Battle>(copy).fighter(side);
}

/** DVs that give its gender and whether it is shiny, and say nothing else. */
function standInDvs(member: Member): u16 {
  const isFemale = genderOf(member.species, member.dvs) === Gender.Female;
  if (isShiny(member.dvs)) return isFemale ? 0x2aaa : 0xfaaa;
  return isFemale ? 0 : 0xffff;
}

function concealMember(member: Member): void {
  if (!(member.revealed & SEEN)) {
    memory.fill(changetype<usize>(member), 0, offsetof<Member>());
    return;
  }
  for (let stat: u32 = 1; stat < STAT_COUNT; stat++) member.stats[stat] = 0;
  member.packedMoves &= revealedBytes(member.revealed);
  member.packedPp = 0;
  member.dvs = standInDvs(member);
  member.happiness = 0;
  if (!(member.revealed & ITEM_SHOWN)) member.item = 0;
}

/** Not even its owner knows what the dice have set a fighter's counters to, or what only the foe's genes decide. */
function concealCounters(fighter: Fighter): void {
  if (!fighter.has(Volatile.Rollout)) fighter.turnsLeft = 0;
  fighter.confusionTurns = fighter.disabledTurns = fighter.substituteHp = fighter.encoreTurns = fighter.wrapTurns = 0;
  fighter.futureSightDamage = 0;
  // A flinch that came too late would give King's Rock away.
  fighter.forget(Memo.Flinched);
  fighter.currentDvs = fighter.dvs;
  // A loaded move holds the power of Return and of Hidden Power.
  fighter.packedLoaded = 0;
  if (fighter.selectedMove !== 0) fighter.loaded.copyFrom(Move.of(fighter.selectedMove));
  for (let slot: u32 = 0; slot < fighter.partySize; slot++) {
    const member = fighter.member(slot);
    member.status = <u8>publicStatus(member.status);
  }
  if (fighter.activeSlot < fighter.partySize) fighter.bench(fighter.activeSlot).copyFrom(fighter);
}

/** A move that was selected but never begun stays a secret, and so does whether choosing it broke a streak. */
function concealChoice(fighter: Fighter): void {
  if (!fighter.has(BOUND)) fighter.selectedMove = 0;
  fighter.selectedSlot = 0;
  if (battle.phase !== <u8>Phase.BatonPassFirst || battle.leader === fighter.side) return;
  fighter.furyCutterHits = fighter.protectCount = fighter.rageCount = 0;
  fighter.lose(Volatile.Rage);
}

function concealFromOthers(fighter: Fighter): void {
  fighter.packedCurrentMoves &= fighter.has(Volatile.Transformed) ? 0 : revealedBytes(fighter.revealed);
  fighter.packedCurrentPp = 0;
  for (let stat: u32 = 0; stat < STAT_COUNT - 1; stat++) {
    fighter.working[stat] = 0;
    fighter.unmodified[stat] = 0;
  }
  concealChoice(fighter);
  for (let slot: u32 = 0; slot < fighter.partySize; slot++) concealMember(fighter.member(slot));
}

/**
 * Writes `STATE_BYTES` bytes for `viewer`: a side, or `NOBODY` for a spectator. Of the other party it keeps the size,
 * who is standing, and for members seen so far their species, level, looks, HP, status, the moves that they have used
 * and an item that has acted.
 */
export function writeView(viewer: u32, into: usize): void {
  memory.copy(into, STATE, STATE_BYTES);
  changetype<Battle>(into).seed = 0;
  changetype<Battle>(into).isCritical = false;
  for (let side: u32 = 0; side < 2; side++) {
    const fighter = fighterIn(into, side);
    if (side !== viewer) concealFromOthers(fighter);
    concealCounters(fighter);
  }
}
