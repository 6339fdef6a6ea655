// Enlisting the parties and starting a battle, alike in every generation.
import { refusalOfNewcomer } from "../../battle/clauses";
import { BattleKind, EndReason, NOBODY } from "../../battle/ending";
import { clearEvents } from "../../battle/events";
import { MAX_LEVEL, MOVE_SLOTS, PARTY_LIMIT, Status } from "../../battle/member";
import { clearNicknames } from "../../battle/nicknames";
import { Refusal, refuse } from "../../battle/refusal";
import { battle, Fighter, Member, STATE, STATE_BYTES } from "../../gen1/battle/state";
import { Build, STAT_COUNT } from "../../gen1/battle/stats";
import { sendOutLeads } from "../../gen1/battle/switching";
import { isMove } from "../../gen1/tables/moves";
import { isSpecies } from "../../gen1/tables/species";

/** Clears the state. Then `enlist` both parties and `startBattle`. */
export function newBattle(kind: BattleKind, seed: u32, turnLimit: u32): void {
  memory.fill(STATE, 0, STATE_BYTES);
  battle.kind = <u8>kind;
  battle.seed = seed;
  battle.turnLimit = <u16>turnLimit;
  battle.endReason = <u8>EndReason.Unstarted;
  battle.winner = <u8>NOBODY;
  for (let side: u32 = 0; side < 2; side++) {
    Fighter.of(side).side = <u8>side;
    Fighter.of(side).activeSlot = <u8>PARTY_LIMIT;
  }
  clearNicknames();
  clearEvents();
}

/** Takes bits of `Clause`, before anybody is enlisted. */
export function agreeOnClauses(agreed: u32): void {
  battle.clauses.agreed = <u8>agreed;
}

function isOneStatus(status: u32): bool {
  return status <= <u32>Status.Sleep || (status <= <u32>Status.Paralysis && popcnt(status) === 1);
}

function refusalOfMoves(packedMoves: u32): Refusal {
  for (let moves = packedMoves; moves !== 0; moves >>= 8) {
    const move = moves & 0xff;
    if (move !== 0 && !isMove(move)) return refuse(Refusal.UnknownMove, move);
  }
  return Refusal.None;
}

export function refusalOfMember(member: Member): Refusal {
  const species: u32 = member.species;
  if (!isSpecies(species)) return refuse(Refusal.UnknownSpecies, species);
  if (<u32>member.level - 1 >= MAX_LEVEL) return refuse(Refusal.Level, member.level);
  if (member.packedMoves === 0) return refuse(Refusal.NoMoves, species);
  if (!isOneStatus(member.status)) return refuse(Refusal.Status, species);
  if (member.hp > member.maxHp) return refuse(Refusal.Stats, species);
  for (let stat: u32 = 0; stat < STAT_COUNT; stat++) {
    if (member.stats[stat] === 0) return refuse(Refusal.Stats, species);
  }
  return refusalOfMoves(member.packedMoves);
}

/** Adds a copy of `member` to a side's party. */
export function enlist(side: u32, member: Member): Refusal {
  const fighter = Fighter.of(side);
  if (battle.endReason !== <u8>EndReason.Unstarted) return refuse(Refusal.AlreadyStarted, 0);
  if (fighter.partySize === <u8>PARTY_LIMIT) return refuse(Refusal.PartyFull, PARTY_LIMIT);
  let refusal = refusalOfMember(member);
  if (refusal === Refusal.None && battle.packedClauses)
    refusal = refusalOfNewcomer(battle.clauses.agreed, fighter, fighter.partySize, member.species);
  if (refusal !== Refusal.None) return refusal;

  const enlisted = fighter.bench(fighter.partySize);
  enlisted.copyFrom(member);
  enlisted.revealed = 0;
  for (let slot: u32 = 0; slot < MOVE_SLOTS; slot++) if (enlisted.moves[slot] === 0) enlisted.pp[slot] = 0;
  if (enlisted.hp > 0) fighter.standing |= 1 << fighter.partySize;
  else enlisted.status = <u8>Status.None;
  fighter.partySize++;
  return Refusal.None;
}

const builtMember: Member = changetype<Member>(memory.data(offsetof<Member>(), 8));

/** Fills `builtMember`, unless the tables lack its species or a move. */
function buildMember(build: Build): Refusal {
  if (!isSpecies(build.species)) return refuse(Refusal.UnknownSpecies, build.species);
  const refusal = refusalOfMoves(build.packedMoves);
  if (refusal !== Refusal.None) return refusal;
  build.buildMember(builtMember);
  return Refusal.None;
}

/** Why it could not be enlisted. The battle is not touched. */
export function refusalOfBuild(build: Build): Refusal {
  const refusal = buildMember(build);
  return refusal !== Refusal.None ? refusal : refusalOfMember(builtMember);
}

export function enlistBuild(side: u32, build: Build): Refusal {
  const refusal = buildMember(build);
  return refusal !== Refusal.None ? refusal : enlist(side, builtMember);
}

/** Sends out each side's first member with HP. */
export function startBattle(): Refusal {
  if (battle.endReason !== <u8>EndReason.Unstarted) return refuse(Refusal.AlreadyStarted, 0);
  for (let side: u32 = 0; side < 2; side++) {
    if (Fighter.of(side).standing === 0) return refuse(Refusal.NobodyStanding, side);
  }
  battle.endReason = <u8>EndReason.None;
  clearEvents();
  sendOutLeads();
  return Refusal.None;
}
