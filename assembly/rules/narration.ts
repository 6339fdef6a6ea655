// Words for `Text` events.

import { BattleKind, NOBODY } from "../battle/ending";
import { Event } from "../battle/events";
import { NICKNAME_LIMIT, nicknameOf } from "../battle/nicknames";
import { TEXT_HEADER, Text } from "../core/text";
import { Word } from "../generated/wording";
import { memberOf } from "./state";
import { battleView } from "./view";

const SUBJECT_LIMIT: i32 = NICKNAME_LIMIT + 6;
const SUBJECT: usize = memory.data(TEXT_HEADER + SUBJECT_LIMIT);

export function appendName(side: u32, slot: u32, into: Text): Text {
  const nickname = nicknameOf(side, slot);
  if (nickname.length > 0) return into.text(nickname);
  return into.word(Word.SpeciesNames + memberOf(side, slot).species);
}

/** Appends the sentence of a `Text` event, as told to `viewer`: a side, or `NOBODY`. */
export function narrate(event: Event, viewer: u32, into: Text): Text {
  if (event.value === <u16>Word.TrainerUsesItem && event.side === viewer)
    return into.say(Word.YouUseItem, event.amount);
  const subject = Text.over(SUBJECT, SUBJECT_LIMIT).clear();
  if (viewer !== NOBODY && event.side !== viewer) {
    subject.word(battleView.kind === BattleKind.Wild ? Word.WildPrefix : Word.FoePrefix);
  }
  return into.say(event.value, appendName(event.side, event.slot, subject).argument, event.amount);
}
