// What the screens may read of the battle in hand.

import { Event, EventKind, ItemChange } from "../../battle/events";
import { NEUTRAL_STAGE } from "../../battle/member";
import { BattleView, OwnView, SideView } from "../../battle/views";
import { Bytes } from "../../core/arrays";
import { Text } from "../../core/text";
import { Word } from "../../generated/wording";
import { appearanceOf } from "../rom/appearance";
import {
  ALL_STAGES_NEUTRAL,
  Battle,
  battle,
  Fighter,
  ITEM_SHOWN,
  Member,
  OUT_OF_SIGHT,
  SIDE_CONDITION_COUNT,
  STATE,
} from "./state";
import { genderOf, isShiny } from "./stats";

export const battleView: BattleView<Battle> = changetype<BattleView<Battle>>(STATE);

export function viewOf(side: u32): SideView<Fighter> {
  return changetype<SideView<Fighter>>(Fighter.of(side));
}

export function ownViewOf(side: u32): OwnView<Fighter> {
  return changetype<OwnView<Fighter>>(Fighter.of(side));
}

const FIRST_PERISH_COUNT: u8 = 3;

/** A copy of what is public of a side, and of the weather over it. It can trail the battle by following its events. */
@unmanaged
export class Marks {
  private packedStages: u64;
  private volatiles: u32;
  /** A bit for each `SideCondition`. */
  private conditions: u8;
  private perishCount: u8;
  private item: u8;
  private isItemShown: bool;
  /** A `Weather`. */
  weather: u8;
  /** A `Gender`. */
  gender: u8;
  isShiny: bool;
  /** One that has transformed takes on the other's, and so its colours. */
  private currentDvs: u16;

  /** From -6 to 6, for each of `STAGE_COUNT` stats. */
  @inline
  stage(stat: u32): i32 {
    return changetype<Bytes>(this)[stat] - NEUTRAL_STAGE;
  }

  get isOutOfSight(): bool {
    return (this.volatiles & OUT_OF_SIGHT) !== 0;
  }

  appearanceAs(shape: u32): u32 {
    return appearanceOf(shape, this.currentDvs);
  }

  /** 0 if it holds nothing, or nothing that this player knows of. */
  knownItem(isOwner: bool): u32 {
    return isOwner || this.isItemShown ? this.item : 0;
  }

  /** A word for each lasting effect, with the most pressing first. */
  appendTags(text: Text): void {
    for (let bits = this.volatiles; bits !== 0; bits ^= (<u32>1) << (31 - clz(bits))) {
      text.say(Word.VolatileTags + 31 - clz(bits), this.perishCount);
    }
    for (let bits: u32 = this.conditions; bits !== 0; bits &= bits - 1) text.word(Word.SideConditionTags + ctz(bits));
  }

  private meet(member: Member): void {
    this.item = member.item;
    this.gender = <u8>genderOf(member.species, member.dvs);
    this.isShiny = isShiny(member.dvs);
    this.currentDvs = member.dvs;
  }

  copyMarksOf(side: u32): void {
    const fighter = Fighter.of(side);
    this.meet(fighter);
    this.currentDvs = fighter.currentDvs;
    this.packedStages = fighter.packedStages;
    this.volatiles = fighter.publicVolatiles;
    this.perishCount = fighter.perishCount - 1 < FIRST_PERISH_COUNT ? fighter.perishCount : FIRST_PERISH_COUNT;
    this.isItemShown = (fighter.revealed & ITEM_SHOWN) !== 0;
    this.weather = battle.weather;
    this.conditions = 0;
    for (let condition: u32 = 0; condition < SIDE_CONDITION_COUNT; condition++) {
      if (fighter.conditions[condition] !== 0) this.conditions |= 1 << (<u8>condition);
    }
  }

  /** Takes any event about the member on the field, and any about the weather. */
  follow(event: Event): void {
    const kind: i32 = event.kind;
    if (kind === EventKind.SendOut) {
      this.meet(Fighter.of(event.side).member(event.slot));
      this.packedStages = ALL_STAGES_NEUTRAL;
      this.volatiles = 0;
      // The state is ahead of the events, so its item may be one that has yet to act.
      this.isItemShown = false;
    } else if (kind === EventKind.StatStage) {
      changetype<Bytes>(this)[event.code] = event.value;
    } else if (kind === EventKind.Volatile) {
      this.volatiles = (this.volatiles & ~((<u32>1) << event.code)) | ((<u32>event.detail) << event.code);
    } else if (kind === EventKind.SideCondition) {
      this.conditions = (this.conditions & ~(1 << event.code)) | (event.detail << event.code);
    } else if (kind === EventKind.HeldItem) {
      this.item = event.detail === <u8>ItemChange.Shown || event.detail === <u8>ItemChange.Gained ? event.code : 0;
      this.isItemShown = true;
    } else if (kind === EventKind.Weather) {
      this.weather = event.code;
    }
  }
}
