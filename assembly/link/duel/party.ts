// A party as it crosses the air.

import { refusalOfNewcomer } from "../../battle/clauses";
import { BattleKind, NOBODY } from "../../battle/ending";
import { MAX_LEVEL, PARTY_LIMIT } from "../../battle/member";
import { NICKNAME_LIMIT, nicknameOf } from "../../battle/nicknames";
import { explainRefusal, Refusal } from "../../battle/refusal";
import { TEXT_HEADER, Text } from "../../core/text";
import { CURSOR_BYTES, Reader, Writer } from "../../core/wire";
import { RENTAL_BYTES, RENTAL_COUNT, RENTALS } from "../../generated/duel";
import { Word } from "../../generated/wording";
import { packRead } from "../../platform";
import { canLearn, impossibleMove } from "../../rules/learnsets";
import { BattleOwner, newBattleFor } from "../../rules/owner";
import { Build, GENERATION, readBuild, WRITTEN_BUILD_BYTES, writeBuild } from "../../rules/party";
import { agreeOnClauses, enlistBuild, refusalOfBuild, startBattle } from "../../rules/setup";
import { Offer } from "../../session/session";
import { readOwnMember } from "../owner";
import { Levels, Rules } from "./rules";

export const LONGEST_NICKNAME: u32 = 10;
const LONGEST_PARTY: u32 = 1 + PARTY_LIMIT * (WRITTEN_BUILD_BYTES + 1 + LONGEST_NICKNAME);
export const DUEL_PARTY_BYTES: u32 = 1 + LONGEST_PARTY;
if (DUEL_PARTY_BYTES !== (GENERATION === 1 ? 152 : 164)) ERROR("A format depends on this size");
const FLAT_LEVEL: u8 = 50;
const LOWER_CASE: u32 = 0x20;
const LONGEST_REFUSAL: u32 = 62;

const build = changetype<Build>(memory.data(offsetof<Build>(), 4));
const nickname = Text.over(memory.data(TEXT_HEADER + LONGEST_NICKNAME), LONGEST_NICKNAME);
const speciesName = Text.over(memory.data(TEXT_HEADER + NICKNAME_LIMIT), NICKNAME_LIMIT);
const reader = changetype<Reader>(memory.data(CURSOR_BYTES, 4));
const writer = changetype<Writer>(memory.data(CURSOR_BYTES, 4));
const SCRATCH: usize = memory.data(RENTAL_BYTES);

/** Why the last party was refused. */
export const partyRefusal: Text = Text.over(memory.data(TEXT_HEADER + LONGEST_REFUSAL), LONGEST_REFUSAL);

function isNameOfSpecies(name: Text, species: u32): bool {
  if (speciesName.clear().word(Word.SpeciesNames + species).length !== name.length) return false;
  for (let at: u32 = 0; at < name.length; at++) {
    if ((name.glyphs[at] | LOWER_CASE) !== (speciesName.glyphs[at] | LOWER_CASE)) return false;
  }
  return true;
}

/** False if it has more training than there is. */
function readMember(): bool {
  const isTrainable = readBuild(reader, build);
  reader.text(nickname);
  return isTrainable;
}

function refuse(word: Word, first: u32 = 0, second: u32 = 0): bool {
  partyRefusal.clear().say(word, first, second);
  return false;
}

function refuseAsTheRulesDo(): bool {
  explainRefusal(partyRefusal.clear());
  return false;
}

function hasPossibleMoves(): bool {
  const move = impossibleMove(build.species, build.packedMoves);
  if (move === 0) return true;
  return refuse(canLearn(build.species, move) ? Word.KnowsTwice : Word.CannotLearn, build.species, move);
}

function enlistMember(side: u32, slot: u32, levels: Levels, cap: u32): bool {
  const isTrainable = readMember();
  if (reader.failed) return refuse(Word.PartyGarbled);
  if (<u32>build.level - 1 < MAX_LEVEL)
    build.level = levels === Levels.Fifty ? FLAT_LEVEL : <u8>min<u32>(build.level, cap);
  if ((side === NOBODY ? refusalOfBuild(build) : enlistBuild(side, build)) !== Refusal.None)
    return refuseAsTheRulesDo();
  if (side !== NOBODY) nicknameOf(side, slot).clear().text(nickname);
  return isTrainable ? hasPossibleMoves() : refuse(Word.Overtrained, build.species);
}

@unmanaged
export class Party extends Offer {
  /** The first of its bytes. */
  size: u8;

  get start(): usize {
    return changetype<usize>(this) + offsetof<Party>("size");
  }

  clear(): void {
    this.length = 1;
    this.size = 0;
  }

  /** The party is not full. */
  add(member: Build, name: Text): void {
    writer.open(this.start + this.length, LONGEST_PARTY - this.length);
    writeBuild(writer, member).text(isNameOfSpecies(name, member.species) ? name.clear() : name);
    this.length += <u8>writer.length;
    this.size++;
  }

  copyFrom(other: Party): void {
    memory.copy(changetype<usize>(this), changetype<usize>(other), DUEL_PARTY_BYTES);
  }

  takeOwn(): void {
    this.clear();
    while (this.size < PARTY_LIMIT && readOwnMember(this.size, build, nickname.clear())) this.add(build, nickname);
  }

  takeRental(index: u32): void {
    this.length = <u8>RENTAL_BYTES;
    packRead(RENTALS + index * RENTAL_BYTES, this.start, RENTAL_BYTES);
  }

  /** Takes the next `length` bytes of a packet, unjudged. */
  read(from: Reader, length: u32): bool {
    if (length - 1 >= LONGEST_PARTY) return false;
    this.length = <u8>length;
    from.copy(this.start, length);
    return !from.failed;
  }

  write(into: Writer): Writer {
    return into.bytes(this.start, this.length);
  }

  /** Good until the next use of any party. */
  member(slot: u32): Build {
    reader.open(this.start + 1, this.length - 1);
    for (let skipped: u32 = 0; skipped <= slot; skipped++) readMember();
    return build;
  }

  private get isRental(): bool {
    for (let index: u32 = 0; index < RENTAL_COUNT; index++) {
      packRead(RENTALS + index * RENTAL_BYTES, SCRATCH, RENTAL_BYTES);
      if (this.length === RENTAL_BYTES && memory.compare(this.start, SCRATCH, RENTAL_BYTES) === 0) return true;
    }
    return false;
  }

  /** Adds it to the battle being set up, or leaves the reason in `partyRefusal`. For `NOBODY` it is only judged. */
  enlist(side: u32, levels: Levels, cap: u32 = MAX_LEVEL): bool {
    if (levels === Levels.Rentals && !this.isRental) return refuse(Word.NotARental);
    if (<u32>this.size - 1 >= PARTY_LIMIT) return refuse(Word.PartyOfWrongSize, this.size);
    reader.open(this.start + 1, this.length - 1);
    for (let slot: u32 = 0; slot < this.size; slot++) {
      if (!enlistMember(side, slot, levels, cap)) return false;
    }
    return reader.isSound || refuse(Word.PartyGarbled);
  }
}

/** Whether a party could duel. */
export function isPossible(party: Party, rules: Rules): bool {
  if (!party.enlist(NOBODY, rules.levels)) return false;
  for (let slot: u32 = 1; slot < party.size; slot++) {
    const refusal = refusalOfNewcomer(rules.clauses, party, slot, party.member(slot).species);
    if (refusal !== Refusal.None) return refuseAsTheRulesDo();
  }
  return true;
}

/** Starts the battle and returns `NOBODY`, or returns the side whose party is impossible. */
export function startDuelBattle(owner: BattleOwner, rules: Rules, first: Party, second: Party): u32 {
  newBattleFor(owner, BattleKind.Link, 0, rules.turnLimit);
  agreeOnClauses(rules.clauses);
  if (!first.enlist(0, rules.levels)) return 0;
  if (!second.enlist(1, rules.levels)) return 1;
  startBattle();
  return NOBODY;
}
