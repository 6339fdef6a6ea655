// The keyboard, and the handheld's own buttons.
import { byId } from "../../../host/ts/dom.ts";
import { Key } from "../../../host/ts/handheld.ts";

const NAMED_KEYS = new Map<string, Key>([
  ["ArrowUp", Key.Up],
  ["ArrowDown", Key.Down],
  ["ArrowLeft", Key.Left],
  ["ArrowRight", Key.Right],
  ["Enter", Key.Confirm],
  ["Escape", Key.Back],
  ["Backspace", Key.Back],
]);
const FIRST_REPEAT_MS = 400;
const REPEAT_MS = 90;

type Press = (key: Key | string) => void;

/** A held Confirm or Back would answer a question before it was read. */
function repeats(key: Key | string): boolean {
  return key !== Key.Confirm && key !== Key.Back;
}

function wireButton(button: HTMLElement, key: Key, press: Press, release: Press): void {
  let repeat: number | undefined;
  let isDown = false;
  const hold = (delay: number): void => {
    isDown = true;
    press(key);
    if (repeats(key)) repeat = window.setTimeout(hold, delay, REPEAT_MS);
  };
  const letGo = (): void => {
    clearTimeout(repeat);
    if (isDown) release(key);
    isDown = false;
  };
  button.onpointerdown = (event) => {
    // A finger's events would otherwise stay with this button, and a thumb could not slide round the pad.
    if (repeats(key) && button.hasPointerCapture(event.pointerId)) button.releasePointerCapture(event.pointerId);
    if (event.button === 0 && !isDown) hold(FIRST_REPEAT_MS);
  };
  button.onpointerenter = ({ buttons, pointerType }) => {
    if (pointerType === "touch" && buttons && repeats(key) && !isDown) hold(FIRST_REPEAT_MS);
  };
  for (const type of ["pointerup", "pointerleave", "pointercancel"]) button.addEventListener(type, letGo);
  button.oncontextmenu = (event) => event.preventDefault();
  // A screen reader clicks without a pointer.
  button.onclick = ({ detail }) => {
    if (detail !== 0) return;
    hold(FIRST_REPEAT_MS);
    letGo();
  };
}

export function wireKeys(press: Press, release: Press): void {
  const screen = byId("screen");
  const buttonOf = (key: Key | string | undefined): HTMLElement | null =>
    typeof key === "number" ? byId(`key-${Key[key].toLowerCase()}`) : null;
  for (const key of new Set(NAMED_KEYS.values())) wireButton(buttonOf(key) as HTMLElement, key, press, release);
  /** By the place on the keyboard, since Shift may change a letter before it is let go. */
  const held = new Map<string, Key | string>();
  const letGo = (code: string): void => {
    const key = held.get(code);
    buttonOf(key)?.classList.remove("held");
    if (key !== undefined) release(key);
    held.delete(code);
  };

  addEventListener("keydown", (event) => {
    const isShortcut = (event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState("AltGraph");
    const key = NAMED_KEYS.get(event.key) ?? event.key.match(/^[ -~]$/)?.[0];
    if (key === undefined || isShortcut || (event.target !== screen && event.target !== document.body)) return;
    event.preventDefault();
    held.set(event.code, key);
    buttonOf(key)?.classList.add("held");
    if (!event.repeat || repeats(key)) press(key);
  });
  addEventListener("keyup", ({ code }) => letGo(code));
  addEventListener("blur", () => [...held.keys()].forEach(letGo));
  // After a click the keyboard goes back to the game. Who came to a control by Tab stays on it.
  addEventListener("click", ({ detail, target }) => {
    if (detail > 0 && (target as Element).closest("button, summary")) screen.focus({ preventScroll: true });
  });
}
