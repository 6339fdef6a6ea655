// What the lists of a party share, in a battle and outside one.
import { Text } from "../core/text";
import { Task } from "../core/timers";
import { chosen, entry, menuKey, open, say, title } from "./kit";

let prompt: u32 = 0;
let onPicked: Task | null = null;
let picked: u32 = 0;

export function openMemberList(draw: Task, promptWord: u32, pickedTask: Task): void {
  prompt = promptWord;
  onPicked = pickedTask;
  open(draw, menuKey);
}

/** The slot that was last picked. */
export function chosenMember(): u32 {
  return picked;
}

export function memberListTitle(): void {
  title(say(prompt));
}

export function memberEntry(name: Text, slot: u32): void {
  entry(name, pick, slot);
}

function pick(): void {
  const next = onPicked;
  picked = chosen();
  if (next) next();
}
