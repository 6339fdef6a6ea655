// Wake-ups. With none pending the device sleeps until a key or a frame.
import { clock, NEVER } from "../platform";

export type Task = () => void;

const TIMER_LIMIT: u32 = 40;

@unmanaged
class Timer {
  task: Task;
  due: u32;

  @inline
  static at(index: u32): Timer {
    return changetype<Timer>(TIMERS + index * offsetof<Timer>());
  }
}

const TIMERS: usize = memory.data(TIMER_LIMIT * offsetof<Timer>(), 4);
let count: u32 = 0;

/** Runs `task` once, in a `tick` of its own, instead of any wake-up that it already has. The delay is below 2^31. */
export function wakeIn(milliseconds: u32, task: Task): void {
  cancelWake(task);
  if (count === TIMER_LIMIT) unreachable();
  const timer = Timer.at(count++);
  timer.task = task;
  timer.due = clock() + milliseconds;
}

export function cancelWake(task: Task): void {
  for (let index: u32 = 0; index < count; index++) {
    if (Timer.at(index).task !== task) continue;
    const later = --count - index;
    memory.copy(changetype<usize>(Timer.at(index)), changetype<usize>(Timer.at(index + 1)), later * offsetof<Timer>());
    return;
  }
}

/** Gives a task's wake-up another time, if it has one. */
export function moveWake(milliseconds: u32, task: Task): void {
  const before = count;
  cancelWake(task);
  if (count < before) wakeIn(milliseconds, task);
}

/** What is left of a wait of `milliseconds` that began at `since`. */
export function millisUntil(since: u32, milliseconds: u32): u32 {
  return milliseconds - min(clock() - since, milliseconds);
}

/** Among equals the first to ask wins, so work that is cut into slices takes turns. */
function earliest(): Timer {
  let best = Timer.at(0);
  for (let index: u32 = 1; index < count; index++) {
    if (<i32>(Timer.at(index).due - best.due) < 0) best = Timer.at(index);
  }
  return best;
}

export function untilNextWake(): u32 {
  return count === 0 ? NEVER : max<i32>(earliest().due - clock(), 0);
}

/** Runs one task at most, which bounds the time and the translated code that a tick needs. */
export function runDueTask(): bool {
  if (untilNextWake() > 0) return false;
  const task = earliest().task;
  cancelWake(task);
  task();
  return true;
}
