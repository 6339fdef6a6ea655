// Names are kept outside the state, since two devices need not agree on them.
import { TEXT_HEADER, Text } from "../core/text";
import { PARTY_LIMIT } from "./member";

export const NICKNAME_LIMIT: i32 = 14;
const NICKNAME_BYTES: i32 = TEXT_HEADER + NICKNAME_LIMIT;
export const NICKNAMES_BYTES: i32 = 2 * PARTY_LIMIT * NICKNAME_BYTES;
export const NICKNAMES: usize = memory.data(NICKNAMES_BYTES);

/** Write to it after `newBattle`. While it is empty, the member goes by its species' name. */
export function nicknameOf(side: u32, slot: u32): Text {
  return Text.over(NICKNAMES + (side * PARTY_LIMIT + slot) * NICKNAME_BYTES, NICKNAME_LIMIT);
}

export function clearNicknames(): void {
  memory.fill(NICKNAMES, 0, NICKNAMES_BYTES);
}
