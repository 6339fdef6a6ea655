// The battle in hand, seen in place. These views have no fields: each getter reads what `writeView` would let through.

import { BattleKind, EndReason } from "../../battle/ending";
import { Event, EventKind } from "../../battle/events";
import { NEUTRAL_STAGE, publicStatus } from "../../battle/member";
import { Bytes } from "../../core/arrays";
import { ALL_STAGES_NEUTRAL, battle, Fighter, Member, STATE, Volatile } from "./state";

@unmanaged
export class BattleView {
  get kind(): BattleKind {
    return battle.kind;
  }

  get turn(): u32 {
    return battle.turn;
  }

  get isOver(): bool {
    return battle.isOver;
  }

  get endReason(): EndReason {
    return battle.endReason;
  }

  /** A side, or `NOBODY`. */
  get winner(): u32 {
    return battle.winner;
  }

  get coins(): u32 {
    return battle.coins;
  }
}

export const battleView: BattleView = changetype<BattleView>(STATE);

/** What anybody knows of a member that has been seen. */
@unmanaged
export class MemberView {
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
export class SideView extends MemberView {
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
export class OwnView extends SideView {
  /** As they are after Transform or Mimic. */
  get currentMoves(): Bytes {
    return changetype<Fighter>(this).currentMoves;
  }

  get currentPp(): Bytes {
    return changetype<Fighter>(this).currentPp;
  }

  @inline
  member(slot: u32): MemberView {
    return changetype<MemberView>(changetype<Fighter>(this).member(slot));
  }

  @inline
  movesOf(slot: u32): Bytes {
    return changetype<Fighter>(this).member(slot).moves;
  }

  @inline
  ppOf(slot: u32): Bytes {
    return changetype<Fighter>(this).member(slot).pp;
  }
}

export function viewOf(side: u32): SideView {
  return changetype<SideView>(Fighter.of(side));
}

export function ownViewOf(side: u32): OwnView {
  return changetype<OwnView>(Fighter.of(side));
}

/** A copy of a side's stages and volatiles, which are public. It can trail the battle by following its events. */
@unmanaged
export class Marks {
  private packedStages: u64;
  private volatiles: u32;

  /** From -6 to 6, for each of `STAGE_COUNT` stats. */
  @inline
  stage(stat: u32): i32 {
    return changetype<Bytes>(this)[stat] - NEUTRAL_STAGE;
  }

  @inline
  has(volatile: Volatile): bool {
    return (this.volatiles & volatile) !== 0;
  }

  copyMarksOf(side: u32): void {
    this.packedStages = Fighter.of(side).packedStages;
    this.volatiles = Fighter.of(side).volatiles;
  }

  /** Takes any event about the member on the field. */
  follow(event: Event): void {
    const kind: i32 = event.kind;
    if (kind === EventKind.SendOut) {
      this.packedStages = ALL_STAGES_NEUTRAL;
      this.volatiles = 0;
    } else if (kind === EventKind.StatStage) {
      changetype<Bytes>(this)[event.code] = event.value;
    } else if (kind === EventKind.Volatile) {
      this.volatiles = (this.volatiles & ~((<u32>1) << event.code)) | ((<u32>event.detail) << event.code);
    }
  }
}
