// What the battle screen shows of each side. It trails the engine while events play, and holds only public facts.

import { EndReason, NOBODY } from "../../battle/ending";
import { Event, EventKind } from "../../battle/events";
import { TEXT_HEADER, Text } from "../../core/text";
import { Task } from "../../core/timers";
import { GENERATION } from "../../rules/party";
import { battleView, Marks, viewOf } from "../../rules/view";

const LONGEST_HEADING: i32 = 24;
const LONGEST_NOTE: i32 = 14;
const HEADING: usize = memory.data(TEXT_HEADER + LONGEST_HEADING);
const NOTE: usize = memory.data(TEXT_HEADER + LONGEST_NOTE);

@unmanaged
export class BattleOptions {
  /** Adds the Bag entry. The bag closes itself and calls `chooseAction`. */
  onBag: Task | null;
  /** Runs on Back while the player only waits or watches. */
  onLeave: Task | null;
  /** Draws over the field. */
  overlay: Task | null;
  /** A side, or `NOBODY`. */
  viewer: u32;
  watching: bool;
  /** Another device waits for this one, so playback goes on under whatever covers the screen. */
  isLive: bool;
  /** Another device's word is taken for what happens. */
  unverified: bool;
  /** The wild creature's species was owned as it appeared. A catch is kept before its throw is shown. */
  isFoeOwned: bool;
  /** The engine may have given the fighter a level that is still to be told of, and the HP of that level wait for it. */
  isLevelUntold: bool;

  get heading(): Text {
    return Text.over(HEADING, LONGEST_HEADING);
  }

  /** Shown beside the heading: the code of a duel's key, say. */
  get note(): Text {
    return Text.over(NOTE, LONGEST_NOTE);
  }

  /** The side at the bottom of the screen. */
  get nearSide(): u32 {
    return this.viewer === NOBODY ? 0 : this.viewer;
  }
}

export const battleOptions: BattleOptions = changetype<BattleOptions>(memory.data(offsetof<BattleOptions>(), 4));

@unmanaged
export class Corner extends Marks {
  maxHp: u16;
  hp: u16;
  /** Where the bar is, on its way to `hp`. */
  barHp: u16;
  slot: u8;
  /** 0 until somebody has been sent out. */
  level: u8;
  /** The species of the picture, or 0 for none. */
  shape: u8;
  status: u8;
  standing: u8;
  partySize: u8;
  /** A fighter shudders while its bar falls. */
  isJolted: bool;

  static of(side: u32): Corner {
    return changetype<Corner>(CORNERS + side * CORNER_BYTES);
  }
}

const CORNER_BYTES: i32 = (<i32>offsetof<Corner>() + 7) & ~7;
const CORNERS: usize = memory.data(2 * CORNER_BYTES, 8);

export function clearScene(): void {
  memory.fill(CORNERS, 0, 2 * CORNER_BYTES);
  for (let side: u32 = 0; side < 2; side++) {
    Corner.of(side).standing = viewOf(side).standing;
    Corner.of(side).partySize = viewOf(side).partySize;
  }
}

function catchUpSide(side: u32): void {
  const corner = Corner.of(side);
  const fighter = viewOf(side);
  const isCaught = side === 1 && battleView.endReason === EndReason.Catch;
  const hasArrived = corner.level === 0 || corner.slot !== fighter.activeSlot;
  const hasGrown = !hasArrived && corner.maxHp !== fighter.maxHp;
  corner.copyMarksOf(side);
  if (!hasGrown || !battleOptions.isLevelUntold) {
    if (hasArrived || hasGrown) corner.barHp = fighter.hp;
    corner.maxHp = fighter.maxHp;
    corner.hp = fighter.hp;
  }
  corner.slot = fighter.activeSlot;
  corner.level = fighter.level;
  corner.shape = fighter.hp > 0 && !isCaught ? fighter.shape : 0;
  corner.status = <u8>fighter.status;
  corner.standing = fighter.standing;
  corner.partySize = fighter.partySize;
}

/** Takes on the engine's state, but leaves the bars to glide there. */
export function syncScene(): void {
  catchUpSide(0);
  catchUpSide(1);
}

function arrive(corner: Corner, event: Event): void {
  corner.maxHp = event.amount;
  corner.hp = corner.barHp = event.value;
  corner.slot = <u8>event.slot;
  corner.level = event.detail;
  corner.shape = event.code;
  corner.status = 0;
}

export function applyEvent(event: Event): void {
  const corner = Corner.of(event.side);
  const kind: i32 = event.kind;
  if (kind === EventKind.SendOut) arrive(corner, event);
  if (kind === EventKind.Heal) corner.standing |= 1 << (<u8>event.slot);
  if (kind === EventKind.Faint) corner.standing &= ~(1 << (<u8>event.slot));
  if (GENERATION > 1 && kind === EventKind.Weather) {
    for (let side: u32 = 0; side < 2; side++) Corner.of(side).follow(event);
  }
  if (event.slot !== corner.slot) return;
  if (kind === EventKind.Damage || kind === EventKind.Heal) corner.hp = event.value;
  else if (kind === EventKind.Status) corner.status = event.code;
  else if (kind === EventKind.Transform) corner.shape = event.code;
  else if (kind === EventKind.Faint || kind === EventKind.Withdraw) corner.shape = 0;
  else corner.follow(event);
}

export function barsAreStill(): bool {
  return Corner.of(0).barHp === Corner.of(0).hp && Corner.of(1).barHp === Corner.of(1).hp;
}

export function finishBars(): void {
  for (let side: u32 = 0; side < 2; side++) {
    Corner.of(side).barHp = Corner.of(side).hp;
    Corner.of(side).isJolted = false;
  }
}

/** Moves each bar towards its HP, by at most a sixteenth of its length. */
export function moveBars(): void {
  for (let side: u32 = 0; side < 2; side++) {
    const corner = Corner.of(side);
    const stride = max(<i32>corner.maxHp >> 4, 1);
    corner.barHp += <u16>max(min(<i32>corner.hp - corner.barHp, stride), -stride);
    corner.isJolted = corner.barHp > corner.hp && !corner.isJolted;
  }
}
