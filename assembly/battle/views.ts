// The battle in hand, seen in place, over a generation's own records. These views have no fields: each getter reads
// what `writeView` would let through.

import { Bytes } from "../core/arrays";
import { BattleKind, EndReason } from "./ending";
import { MOVE_SLOTS, publicStatus } from "./member";

/** A mask over packed moves that keeps the slots whose bits are set. */
export function revealedBytes(revealed: u32): u32 {
  let mask: u32 = 0;
  for (let slot: u32 = 0; slot < MOVE_SLOTS; slot++) if ((revealed >> slot) & 1) mask |= (<u32>0xff) << (8 * slot);
  return mask;
}

@unmanaged
export class BattleView<Battle> {
  get kind(): BattleKind {
    return changetype<Battle>(this).kind;
  }

  get turn(): u32 {
    return changetype<Battle>(this).turn;
  }

  get isOver(): bool {
    return changetype<Battle>(this).isOver;
  }

  get endReason(): EndReason {
    return changetype<Battle>(this).endReason;
  }

  /** A side, or `NOBODY`. */
  get winner(): u32 {
    return changetype<Battle>(this).winner;
  }

  get coins(): u32 {
    return changetype<Battle>(this).coins;
  }

  /** From Generation 2 on: whether side 0 has sent out a holder of the Amulet Coin. */
  get hasAmuletCoin(): bool {
    return changetype<Battle>(this).hasAmuletCoin;
  }
}

/** What anybody knows of a member that has been seen. */
@unmanaged
export class MemberView<Member> {
  get species(): u8 {
    return changetype<Member>(this).species;
  }

  get level(): u8 {
    return changetype<Member>(this).level;
  }

  get hp(): u16 {
    return changetype<Member>(this).hp;
  }

  get maxHp(): u16 {
    return changetype<Member>(this).maxHp;
  }

  get status(): u32 {
    return publicStatus(changetype<Member>(this).status);
  }
}

/** What anybody knows of a side, and of its member on the field. */
@unmanaged
export class SideView<Fighter> extends MemberView<Fighter> {
  get activeSlot(): u8 {
    return changetype<Fighter>(this).activeSlot;
  }

  get partySize(): u8 {
    return changetype<Fighter>(this).partySize;
  }

  /** A bit for each member that has not fainted. */
  get standing(): u8 {
    return changetype<Fighter>(this).standing;
  }

  /** The species, after Transform. */
  get shape(): u8 {
    return changetype<Fighter>(this).shape;
  }
}

/** What a side's own player knows besides. */
@unmanaged
export class OwnView<Fighter> extends SideView<Fighter> {
  /** As they are after Transform or Mimic. */
  get currentMoves(): Bytes {
    return changetype<Fighter>(this).currentMoves;
  }

  get currentPp(): Bytes {
    return changetype<Fighter>(this).currentPp;
  }

  @inline
  member(slot: u32): MemberView<Fighter> {
    return changetype<MemberView<Fighter>>(changetype<Fighter>(this).member(slot));
  }

  @inline
  movesOf(slot: u32): Bytes {
    return changetype<Fighter>(this).member(slot).moves;
  }

  @inline
  ppOf(slot: u32): Bytes {
    return changetype<Fighter>(this).member(slot).pp;
  }

  /** Only where there are held items. */
  @inline
  itemOf(slot: u32): u32 {
    return changetype<Fighter>(this).member(slot).item;
  }
}
