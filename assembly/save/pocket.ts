import { Bytes } from "../core/arrays";
import { END_OF_LIST } from "../store/outline";

export const MOST_IN_SLOT: u32 = 99;

/** A count, that many pairs of item and amount, and an end mark. An item may fill several slots. */
@unmanaged
export class Pocket {
  start: usize;
  capacity: u32;

  /** The next call replaces it. */
  static at(start: usize, capacity: u32): Pocket {
    pocket.start = start;
    pocket.capacity = capacity;
    return pocket;
  }

  /**
   * How many slots are in use. Cheats leave a stored count that is a little out. The cartridge then plays on, and looks for
   * items up to the end mark, so that is what counts. Any change puts the stored count right.
   */
  get count(): u32 {
    let count: u32 = load<u8>(this.start);
    if (count > this.capacity) return 0;
    while (count > 0 && this.item(count - 1) === END_OF_LIST) count--;
    while (count < this.capacity && this.item(count) !== END_OF_LIST && this.item(count) !== 0) count++;
    return this.item(count) === END_OF_LIST ? count : 0;
  }

  item(slot: u32): u32 {
    return this.pairs[2 * slot];
  }

  amount(slot: u32): u32 {
    return this.pairs[2 * slot + 1];
  }

  resize(count: u32): void {
    store<u8>(this.start, count);
    this.pairs[2 * count] = END_OF_LIST;
  }

  amountOf(item: u32): u32 {
    let amount: u32 = 0;
    for (let slot = this.count; slot-- > 0; ) if (this.item(slot) === item) amount += this.amount(slot);
    return amount;
  }

  /** How many more of an item would fit, and leave `keptSlots` empty. */
  roomFor(item: u32, keptSlots: u32): u32 {
    if (!this.isSound) return 0;
    let room = <u32>max<i32>(this.capacity - keptSlots - this.count, 0) * MOST_IN_SLOT;
    for (let slot = this.count; slot-- > 0; ) {
      // The cartridge would never find what was put behind a stray end mark.
      if (this.item(slot) === END_OF_LIST) return 0;
      room += this.roomIn(slot, item);
    }
    return room;
  }

  /** Adds all of them, or none and returns false. */
  add(item: u32, amount: u32): bool {
    if (amount > this.roomFor(item, 0)) return false;
    if (amount > 0) this.resize(this.count);
    for (let slot: u32 = 0; amount > 0; slot++) {
      if (slot === this.count) {
        this.resize(slot + 1);
        this.pairs[2 * slot] = item;
        this.pairs[2 * slot + 1] = 0;
      }
      const added = min(amount, this.roomIn(slot, item));
      this.pairs[2 * slot + 1] = this.amount(slot) + added;
      amount -= added;
    }
    return true;
  }

  /** Removes all of them, from the last slot that has any, or none and returns false. */
  remove(item: u32, amount: u32): bool {
    if (amount > this.amountOf(item)) return false;
    if (amount > 0) this.resize(this.count);
    for (let slot = this.count; amount > 0 && slot-- > 0; ) {
      if (this.item(slot) !== item) continue;
      const taken = min(amount, this.amount(slot));
      amount -= taken;
      this.pairs[2 * slot + 1] = this.amount(slot) - taken;
      if (this.amount(slot) === 0) this.closeSlot(slot);
    }
    return true;
  }

  @inline
  private get pairs(): Bytes {
    return changetype<Bytes>(this.start + 1);
  }

  /** One that glitches have overrun shows as empty and takes nothing, so that it is never written. */
  private get isSound(): bool {
    return load<u8>(this.start) <= this.capacity && this.item(this.count) === END_OF_LIST;
  }

  private roomIn(slot: u32, item: u32): u32 {
    return this.item(slot) === item ? MOST_IN_SLOT - min(this.amount(slot), MOST_IN_SLOT) : 0;
  }

  private closeSlot(slot: u32): void {
    const left = this.count - 1;
    const at = this.start + 1 + 2 * slot;
    memory.copy(at, at + 2, 2 * (left - slot));
    this.resize(left);
  }
}

const pocket: Pocket = changetype<Pocket>(memory.data(offsetof<Pocket>(), 4));
