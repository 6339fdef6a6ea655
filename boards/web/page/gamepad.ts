// A gamepad plays by pressing the keyboard's keys.
import { byId } from "../../../host/ts/dom.ts";

const FIRST_REPEAT_MS = 400;
const REPEAT_MS = 90;
const TILT = 0.6;

/** By the numbers of the standard mapping. The left stick is the first two axes of nearly any other. */
const IS_DOWN: Record<string, (pad: Gamepad) => boolean> = {
  Enter: ({ buttons }) => buttons[0]?.pressed || buttons[9]?.pressed,
  Escape: ({ buttons }) => buttons[1]?.pressed,
  ArrowUp: (pad) => pad.buttons[12]?.pressed || leans(-pad.axes[1], pad.axes[0]),
  ArrowDown: (pad) => pad.buttons[13]?.pressed || leans(pad.axes[1], pad.axes[0]),
  ArrowLeft: (pad) => pad.buttons[14]?.pressed || leans(-pad.axes[0], pad.axes[1]),
  ArrowRight: (pad) => pad.buttons[15]?.pressed || leans(pad.axes[0], pad.axes[1]),
};

/** When each key that is down next repeats. */
const held = new Map<string, number>();
let polling = 0;

function leans(along: number, across: number): boolean {
  return along > TILT && along > Math.abs(across);
}

function send(type: "keydown" | "keyup", key: string, repeat = false): void {
  byId("screen").dispatchEvent(new KeyboardEvent(type, { key, code: key, repeat, bubbles: true }));
}

function poll(now: number): void {
  const pads = navigator.getGamepads().filter((pad) => pad !== null);
  const isAsking = byId<HTMLDialogElement>("question").open;
  for (const [key, isDown] of Object.entries(IS_DOWN)) {
    const due = held.get(key);
    if (isAsking || !pads.some(isDown)) {
      if (held.delete(key)) send("keyup", key);
    } else if (due === undefined || now >= due) {
      held.set(key, now + (due === undefined ? FIRST_REPEAT_MS : REPEAT_MS));
      send("keydown", key, due !== undefined);
    }
  }
  if (pads.length > 0) polling = requestAnimationFrame(poll);
}

export function wireGamepad(): void {
  const start = (): void => {
    cancelAnimationFrame(polling);
    polling = requestAnimationFrame(poll);
  };
  addEventListener("gamepadconnected", start);
  start();
}
