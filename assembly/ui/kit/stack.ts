// The open screens. Only the top one gets keys; the bottom one is never closed.
import { Task } from "../../core/timers";

export type KeyHandler = (key: u32) => void;

const DEPTH_LIMIT: i32 = 12;

@unmanaged
export class Screen {
  draw: Task;
  key: KeyHandler;
  /** The value of the highlighted entry. */
  chosen: u32;
  /** The number of the highlighted entry, and of the first row in view. */
  cursor: i16;
  scroll: i16;
  /** The action and value of the entry that the cursor stays on when the list changes under it, once `isAnchored`. */
  anchorAction: usize;
  anchorValue: u32;
  isAnchored: bool;
  /** Letters reach it as they are. */
  takesText: bool;
  /** A player who is here is doing nothing, and may be interrupted. */
  isIdle: bool;
  padding: u8;

  @inline
  static at(depth: i32): Screen {
    return changetype<Screen>(SCREENS + depth * offsetof<Screen>());
  }
}

const SCREENS: usize = memory.data(DEPTH_LIMIT * offsetof<Screen>(), 4);
export let depth: i32 = -1;

export function topScreen(): Screen {
  return Screen.at(depth);
}

/** A screen that is open already starts afresh in its place, so that no round of screens can fill the stack. */
export function open(draw: Task, key: KeyHandler): void {
  closeFrom(draw);
  openAnother(draw, key);
}

/** For a kind of screen that limits its own number. */
export function openAnother(draw: Task, key: KeyHandler): void {
  if (++depth === DEPTH_LIMIT) unreachable();
  replace(draw, key);
}

export function openForText(draw: Task, key: KeyHandler): void {
  open(draw, key);
  topScreen().takesText = true;
}

export function openIdle(draw: Task, key: KeyHandler): void {
  open(draw, key);
  topScreen().isIdle = true;
}

export function isPlayerIdle(): bool {
  return topScreen().isIdle;
}

export function replace(draw: Task, key: KeyHandler): void {
  const screen = topScreen();
  memory.fill(changetype<usize>(screen), 0, offsetof<Screen>());
  screen.draw = draw;
  screen.key = key;
}

export function close(): void {
  if (depth > 0) depth--;
}

/** Leaves only the bottom screen. */
export function closeAll(): void {
  depth = 0;
}

function depthOf(draw: Task): i32 {
  let at = depth;
  while (at >= 0 && Screen.at(at).draw !== draw) at--;
  return at;
}

export function isOpen(draw: Task): bool {
  return depthOf(draw) >= 0;
}

export function isOnTop(draw: Task): bool {
  return topScreen().draw === draw;
}

/** Closes whatever lies over a screen, if that screen is open. */
export function backTo(draw: Task): void {
  if (isOpen(draw)) depth = depthOf(draw);
}

/** Closes a screen, if it is open, with whatever lies over it. */
export function closeFrom(draw: Task): void {
  if (isOpen(draw)) depth = max(depthOf(draw) - 1, 0);
}
