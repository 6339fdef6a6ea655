// What the screens may read of the battle in hand.

import { Event, EventKind } from "../../battle/events";
import { NEUTRAL_STAGE } from "../../battle/member";
import { BattleView, OwnView, SideView } from "../../battle/views";
import { Bytes } from "../../core/arrays";
import { Text } from "../../core/text";
import { Word } from "../../generated/wording";
import { ALL_STAGES_NEUTRAL, Battle, Fighter, STATE, Volatile } from "./state";

export const battleView: BattleView<Battle> = changetype<BattleView<Battle>>(STATE);

export function viewOf(side: u32): SideView<Fighter> {
  return changetype<SideView<Fighter>>(Fighter.of(side));
}

export function ownViewOf(side: u32): OwnView<Fighter> {
  return changetype<OwnView<Fighter>>(Fighter.of(side));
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
  get isOutOfSight(): bool {
    return (this.volatiles & Volatile.Invulnerable) !== 0;
  }

  /** A word for each lasting effect. */
  appendTags(text: Text): void {
    if (this.volatiles & Volatile.Substitute) text.word(Word.SubstituteTag);
    if (this.volatiles & Volatile.Confused) text.word(Word.ConfusedTag);
    if (this.volatiles & Volatile.Seeded) text.word(Word.SeededTag);
    if (this.volatiles & Volatile.Reflect) text.word(Word.ReflectTag);
    if (this.volatiles & Volatile.LightScreen) text.word(Word.LightScreenTag);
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
