// A party as it crosses the air.

import { BattleKind, NOBODY } from "../../battle/ending";
import { knowsMove, MAX_LEVEL, PARTY_LIMIT } from "../../battle/member";
import { NICKNAME_LIMIT, nicknameOf } from "../../battle/nicknames";
import { explainRefusal, Refusal } from "../../battle/refusal";
import { TEXT_HEADER, Text } from "../../core/text";
import { CURSOR_BYTES, Reader, Writer } from "../../core/wire";
import { RENTAL_BYTES, RENTAL_COUNT, RENTALS } from "../../generated/duel";
import { Word } from "../../generated/wording";
import { packRead } from "../../platform";
import { canLearn } from "../../rules/learnsets";
import { BattleOwner, newBattleFor } from "../../rules/owner";
import { Build, GENERATION, readBuild, WRITTEN_BUILD_BYTES, writeBuild } from "../../rules/party";
import { enlistBuild, refusalOfBuild, startBattle } from "../../rules/setup";
import { Offer } from "../../session/session";
import { readOwnMember } from "../owner";
import { Levels, Rules } from "./rules";

const LONGEST_NICKNAME: u32 = 10;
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

function isNamedForItsSpecies(): bool {
  if (speciesName.clear().word(Word.SpeciesNames + build.species).length !== nickname.length) return false;
  for (let at: u32 = 0; at < nickname.length; at++) {
    if ((nickname.glyphs[at] | LOWER_CASE) !== (speciesName.glyphs[at] | LOWER_CASE)) return false;
  }
  return true;
}

function writeMember(): void {
  writeBuild(writer, build).text(isNamedForItsSpecies() ? nickname.clear() : nickname);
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

function hasPossibleMoves(): bool {
  for (let moves = build.packedMoves; moves !== 0; moves >>= 8) {
    const move = moves & 0xff;
    if (move === 0) continue;
    if (!canLearn(build.species, move)) return refuse(Word.CannotLearn, build.species, move);
    if (knowsMove(moves >> 8, move)) return refuse(Word.KnowsTwice, build.species, move);
  }
  return true;
}

function enlistMember(side: u32, slot: u32, levels: Levels): bool {
  const isTrainable = readMember();
  if (reader.failed) return refuse(Word.PartyGarbled);
  if (levels === Levels.Fifty && <u32>build.level - 1 < MAX_LEVEL) build.level = FLAT_LEVEL;
  if ((side === NOBODY ? refusalOfBuild(build) : enlistBuild(side, build)) !== Refusal.None) {
    explainRefusal(partyRefusal.clear());
    return false;
  }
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

  takeOwn(): void {
    writer.open(this.start, LONGEST_PARTY).byte(0);
    for (; this.size < PARTY_LIMIT && readOwnMember(this.size, build, nickname.clear()); this.size++) writeMember();
    this.length = <u8>writer.length;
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
  enlist(side: u32, levels: Levels): bool {
    if (levels === Levels.Rentals && !this.isRental) return refuse(Word.NotARental);
    if (<u32>this.size - 1 >= PARTY_LIMIT) return refuse(Word.PartyOfWrongSize, this.size);
    reader.open(this.start + 1, this.length - 1);
    for (let slot: u32 = 0; slot < this.size; slot++) {
      if (!enlistMember(side, slot, levels)) return false;
    }
    return reader.isSound || refuse(Word.PartyGarbled);
  }
}

/** Whether a party could duel. */
export function isPossible(party: Party, rules: Rules): bool {
  return party.enlist(NOBODY, rules.levels);
}

/** Starts the battle and returns `NOBODY`, or returns the side whose party is impossible. */
export function startDuelBattle(owner: BattleOwner, rules: Rules, first: Party, second: Party): u32 {
  newBattleFor(owner, BattleKind.Link, 0, rules.turnLimit);
  if (!first.enlist(0, rules.levels)) return 0;
  if (!second.enlist(1, rules.levels)) return 1;
  startBattle();
  return NOBODY;
}
