// The shop's stock and every item's price, which the generations pack alike.
import { isNeverSold } from "../gen1/growth/career";
import { PRICES, SCARCE, STOCK, WORTH_HOLDING } from "../generated/league";
import { packRead } from "../platform";

export { STOCK_COUNT } from "../generated/league";

@unmanaged
export class Ware {
  item: u8;
  /** How many bring it into the shop. */
  badges: u8;

  @inline
  static at(index: u32): Ware {
    return changetype<Ware>(STOCK + index * offsetof<Ware>());
  }
}

const priceRecord: usize = memory.data(2, 2);

function priceEntry(item: u32): u32 {
  packRead(PRICES + 2 * item, priceRecord, 2);
  return load<u16>(priceRecord);
}

/** 0 for what no shop buys or sells, key items among them. */
export function priceOf(item: u8): u32 {
  return priceEntry(item) & ~(SCARCE | WORTH_HOLDING);
}

/** Whether the cartridge has only so many of an item, so that a sale should be asked about. */
export function isIrreplaceable(item: u32): bool {
  return (priceEntry(<u8>item) & SCARCE) !== 0 || isNeverSold(item);
}

/** Whether it does something for its holder, in a battle or after one. */
export function isWorthHolding(item: u32): bool {
  return (priceEntry(<u8>item) & WORTH_HOLDING) !== 0;
}
