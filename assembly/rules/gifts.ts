// The table of what a starter party can earn, which the generations pack alike.
import { GIFTS } from "../generated/gifts";
import { packRead } from "../platform";

export { GIFT_COUNT } from "../generated/gifts";
export { markGiven, wasGiven } from "../save/given";

/** What earns a gift. */
export const enum Feat {
  /** Beating a venue's last trainer. */
  Venue,
  /** Beating all of an area's trainers. */
  Route,
  Rival,
  Title,
  SecondTitle,
}

export const enum GiftKind {
  Item,
  Creature,
  /** A wild creature, which stays until it is caught. */
  Encounter,
}

const giftRecord: usize = memory.data(offsetof<Gift>(), 2);

@unmanaged
export class Gift {
  /** What a Champion pays for another, or 0 if there is no other. */
  price: u16;
  /** A `Feat`. */
  feat: u8;
  /** The feat's venue or route. */
  place: u8;
  /** A `GiftKind`. */
  kind: u8;
  /** The item or the species. */
  what: u8;
  /** How many of the item, or the creature's level. */
  amount: u8;

  /** Good until the next call. */
  static of(gift: u32): Gift {
    packRead(GIFTS + gift * offsetof<Gift>(), giftRecord, offsetof<Gift>());
    return changetype<Gift>(giftRecord);
  }
}
