import type { Wording } from "../parts/wording.ts";

export const wording: Wording = {
  Ok: "OK",
  Yes: "Yes",
  No: "No",
  KeyboardHint: "▲▼ move  Enter choose  Backspace back",
  JoystickHint: "▲▼ move  Press to choose",
  TypingHint: "Type, or pick letters. Back deletes.",
  TypingDone: "  Done  ",
  AccentHint: "Right: é",
  Keypad: "ABCDEFGHIJKLMNOPQRSTUVWXYZ .-_0123456789abcdefghijklmnopqrstuvwxyz!?'\"#$%&()*+,/:;<=>@[\\]^`{|}~",
};
