// Words for `Text` events. Names are kept outside the state, since two devices need not agree on them.
import { TEXT_HEADER, Text } from "../../core/text";
import { Word } from "../../generated/wording";
import { Event } from "./events";
import { BattleKind, battle, Fighter, NOBODY, PARTY_LIMIT } from "./state";

export const NICKNAME_LIMIT: i32 = 14;
const NICKNAME_BYTES: i32 = TEXT_HEADER + NICKNAME_LIMIT;
export const NICKNAMES_BYTES: i32 = 2 * PARTY_LIMIT * NICKNAME_BYTES;
export const NICKNAMES: usize = memory.data(NICKNAMES_BYTES);

const SUBJECT_LIMIT: i32 = NICKNAME_LIMIT + 6;
const SUBJECT: usize = memory.data(TEXT_HEADER + SUBJECT_LIMIT);

/** Write to it after `newBattle`. While it is empty, the member goes by its species' name. */
export function nicknameOf(side: u32, slot: u32): Text {
  return Text.over(NICKNAMES + (side * PARTY_LIMIT + slot) * NICKNAME_BYTES, NICKNAME_LIMIT);
}

export function clearNicknames(): void {
  memory.fill(NICKNAMES, 0, NICKNAMES_BYTES);
}

export function appendName(side: u32, slot: u32, into: Text): Text {
  const nickname = nicknameOf(side, slot);
  if (nickname.length > 0) return into.text(nickname);
  return into.word(Word.SpeciesNames + Fighter.of(side).member(slot).species);
}

/** Appends the sentence of a `Text` event, as told to `viewer`: a side, or `NOBODY`. */
export function narrate(event: Event, viewer: u32, into: Text): Text {
  if (event.value === <u16>Word.TrainerUsesItem && event.side === viewer)
    return into.say(Word.YouUseItem, event.amount);
  const subject = Text.over(SUBJECT, SUBJECT_LIMIT).clear();
  if (viewer !== NOBODY && event.side !== viewer) {
    subject.word(battle.kind === <u8>BattleKind.Wild ? Word.WildPrefix : Word.FoePrefix);
  }
  return into.say(event.value, appendName(event.side, event.slot, subject).argument, event.amount);
}
