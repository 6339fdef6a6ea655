// The hosted gym's leader, who is its latest winner, and its quickest winners, one place for each.
import { Text } from "../../core/text";
import { hosted, RECORD_COUNT, Win } from "./hosted";

/** A win that was replayed comes before any that was not. */
function isBetter(win: Win, other: Win): bool {
  return other.node === 0 || (win.isVerified && (!other.isVerified || win.turns < other.turns));
}

function rank(win: Win): void {
  let place: u32 = 0;
  while (place < RECORD_COUNT - 1 && hosted.record(place).node !== win.node && hosted.record(place).node !== 0) place++;
  if (!isBetter(win, hosted.record(place))) return;
  for (; place > 0 && isBetter(win, hosted.record(place - 1)); place--) {
    hosted.record(place).copyFrom(hosted.record(place - 1));
  }
  hosted.record(place).copyFrom(win);
}

export function recordLoss(): void {
  hosted.challenges++;
}

export function recordWin(node: u32, name: Text, isVerified: bool, turns: u32 = 0, topLevel: u32 = 0): void {
  const leader = hosted.leader;
  leader.node = node;
  leader.name.clear().text(name);
  leader.isVerified = isVerified;
  leader.turns = <u16>turns;
  leader.topLevel = <u8>topLevel;
  hosted.challenges++;
  hosted.wins++;
  rank(leader);
}
