import { PARTY_LIMIT } from "../battle/member";
import { Bytes } from "../core/arrays";
import { BOX_RECORD_BYTES, HAS_EGGS_AND_MAIL, Layout, LONGEST_NAME, PARTY_RECORD_BYTES } from "../gen1/save/layout";
import { Record } from "../gen1/save/record";
import { StoreError } from "../store/error";
import { END_OF_LIST } from "../store/outline";

/** In a list, while the record has the species that will hatch. */
export const EGG: u32 = 0xfd;
export const LONGEST_LETTER: u32 = 47;
/** A letter begins with two lines and the break between them. */
export const LETTER_TEXT_BYTES: u32 = 33;
export const NEXT_LINE: u32 = 0x4e;

/** A party or a box in memory: a count, a list of species, then the records, their trainers' names and nicknames. */
@unmanaged
export class Roster {
  start: usize;
  capacity: u32;
  recordBytes: u32;
  nameBytes: u32;
  /** A bit for each stored place that `count` and the slots pass over. */
  sittingOut: u32;
  /** Where the party's mail is, or 0. A letter belongs to a place and not to a record. */
  letters: usize;
  letterBytes: u32;

  asParty(start: usize, layout: Layout): Roster {
    return this.lay(start, PARTY_LIMIT, PARTY_RECORD_BYTES, layout);
  }

  asBox(start: usize, layout: Layout): Roster {
    return this.lay(start, layout.boxSlots, BOX_RECORD_BYTES, layout);
  }

  get count(): u32 {
    return this.storedCount - popcnt(this.sittingOut);
  }

  get isFull(): bool {
    return this.storedCount >= this.capacity;
  }

  /** How much of it `isWellFormed` looks at. */
  get listBytes(): u32 {
    return this.capacity + 2;
  }

  get bytes(): u32 {
    return <u32>(this.nameAt(2 * this.capacity) - this.start);
  }

  get isWellFormed(): bool {
    return this.storedCount <= this.capacity && this.list[this.storedCount] === END_OF_LIST;
  }

  record(slot: u32): Record {
    return changetype<Record>(this.start + this.listBytes + this.placeOf(slot) * this.recordBytes);
  }

  /** The address of a name in the cartridge's letters. names.ts shows it. */
  trainerName(slot: u32): usize {
    return this.nameAt(this.placeOf(slot));
  }

  nickname(slot: u32): usize {
    return this.nameAt(this.capacity + this.placeOf(slot));
  }

  letter(slot: u32): usize {
    return this.letters + this.placeOf(slot) * this.letterBytes;
  }

  /** What the list has for it, which should be the record's species. */
  listed(slot: u32): u32 {
    return this.list[this.placeOf(slot)];
  }

  isEgg(slot: u32): bool {
    return HAS_EGGS_AND_MAIL && this.listed(slot) === EGG;
  }

  /** What keeps one of them out of a battle. */
  error(slot: u32): StoreError {
    const record = this.record(slot);
    if (this.isEgg(slot)) return StoreError.Egg;
    if (this.listed(slot) !== record.speciesIndex) return StoreError.MismatchedSpecies;
    return this.recordBytes === PARTY_RECORD_BYTES ? record.partyError : record.boxError;
  }

  /** From now on the slots count only those without an error. */
  passOverUnsound(): void {
    let unsound: u32 = 0;
    this.sittingOut = 0;
    for (let slot: u32 = 0; slot < this.count; slot++) if (this.error(slot) !== StoreError.None) unsound |= 1 << slot;
    this.sittingOut = unsound;
  }

  sitsOut(place: u32): bool {
    return ((this.sittingOut >> place) & 1) !== 0;
  }

  /** The slot of the one that is stored in this place, and does not sit out. */
  slotAt(place: u32): u32 {
    return place - popcnt(this.sittingOut & ((1 << place) - 1));
  }

  /** Makes the list agree with a record, since the species is stored in both. */
  relist(slot: u32): void {
    this.list[this.placeOf(slot)] = this.record(slot).speciesIndex;
  }

  listAsEgg(slot: u32): void {
    this.list[this.placeOf(slot)] = EGG;
  }

  resize(storedCount: u32): void {
    store<u8>(this.start, storedCount);
    this.list[storedCount] = END_OF_LIST;
  }

  /** Copies a creature with its names. Between a party and a box, only a box's part of the record is copied. */
  copy(slot: u32, from: Roster, fromSlot: u32): void {
    const recordBytes = min(this.recordBytes, from.recordBytes);
    memory.copy(changetype<usize>(this.record(slot)), changetype<usize>(from.record(fromSlot)), recordBytes);
    memory.copy(this.trainerName(slot), from.trainerName(fromSlot), this.nameBytes);
    memory.copy(this.nickname(slot), from.nickname(fromSlot), this.nameBytes);
    this.list[this.placeOf(slot)] = from.listed(fromSlot);
    if (HAS_EGGS_AND_MAIL && this.letters !== 0 && from.letters !== 0)
      memory.copy(this.letter(slot), from.letter(fromSlot), this.letterBytes);
  }

  /** Opens a slot for the caller to fill. There must be room. */
  insert(slot: u32): void {
    for (let to = this.count; to > slot; to--) this.copy(to, this, to - 1);
    this.resize(this.storedCount + 1);
  }

  remove(slot: u32): void {
    const place = this.placeOf(slot);
    const passesOver = this.sittingOut !== 0;
    this.sittingOut = 0;
    for (let to = place; to + 1 < this.count; to++) this.copy(to, this, to + 1);
    this.resize(this.count - 1);
    if (passesOver) this.passOverUnsound();
  }

  /** Trades places with one of this or another roster. */
  exchange(slot: u32, other: Roster, otherSlot: u32): void {
    spare.start = spareBytes;
    spare.capacity = 1;
    spare.recordBytes = this.recordBytes;
    spare.nameBytes = this.nameBytes;
    spare.letters = spareBytes + SPARE_BYTES;
    spare.letterBytes = this.letterBytes;
    spare.copy(0, this, slot);
    this.copy(slot, other, otherSlot);
    other.copy(otherSlot, spare, 0);
  }

  @inline
  private get list(): Bytes {
    return changetype<Bytes>(this.start + 1);
  }

  @inline
  private get storedCount(): u32 {
    return load<u8>(this.start);
  }

  private placeOf(slot: u32): u32 {
    for (let out = this.sittingOut; out !== 0 && ctz(out) <= slot; out &= out - 1) slot++;
    return slot;
  }

  private nameAt(index: u32): usize {
    return this.start + this.listBytes + this.capacity * this.recordBytes + index * this.nameBytes;
  }

  private lay(start: usize, capacity: u32, recordBytes: u32, layout: Layout): Roster {
    this.start = start;
    this.capacity = capacity;
    this.recordBytes = recordBytes;
    this.nameBytes = layout.nameBytes;
    this.sittingOut = 0;
    return this;
  }
}

const spare: Roster = changetype<Roster>(memory.data(offsetof<Roster>(), 4));
const SPARE_BYTES: u32 = 3 + PARTY_RECORD_BYTES + 2 * LONGEST_NAME;
const spareBytes: usize = memory.data(SPARE_BYTES + (HAS_EGGS_AND_MAIL ? LONGEST_LETTER : 0));
