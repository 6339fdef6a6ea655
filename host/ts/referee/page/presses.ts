// The second half of a double click would repeat the first, or land on whichever button has taken its place.

import { say } from "../../dom.ts";

const DOUBLE_TAP_MILLISECONDS = 400;
const MOMENT_MILLISECONDS = 600;

let isTouch = false;
let lastTap = Number.NEGATIVE_INFINITY;

/** For answers that cannot be taken back, which even a slow second press must not give. */
export function afterAMoment(buttons: HTMLButtonElement[]): HTMLButtonElement[] {
  setTimeout(() => {
    for (const each of buttons) each.disabled = false;
  }, MOMENT_MILLISECONDS);
  return buttons.map((each) => Object.assign(each, { disabled: true }));
}

function screenClick(event: MouseEvent): void {
  const isButton = (event.target as HTMLElement).closest("button") !== null;
  // Not every touch screen counts its taps.
  const isSecond = event.detail > 1 || (isTouch && event.timeStamp - lastTap < DOUBLE_TAP_MILLISECONDS);
  if (isTouch && isButton) lastTap = event.timeStamp;
  isTouch = false;
  if (!isSecond) for (const id of ["notice", "news"]) say(id, "");
  else if (isButton) {
    event.preventDefault();
    event.stopPropagation();
  }
}

export function startPresses(): void {
  addEventListener("pointerdown", ({ pointerType }) => {
    isTouch = pointerType === "touch";
  });
  addEventListener("click", screenClick, { capture: true });
}
