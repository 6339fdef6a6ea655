// What the start menu can have the world do. Each of these answers `Ask.StartMenu`, and the world then tells the player
// how it went.

import { wholeParty } from "../rules/save";
import { RomScript } from "./addresses";
import { Ask, request, resume } from "./ask";
import { applyItem } from "./field/items";
import { applyFieldMove } from "./field/moves";
import { maySave, offerSave } from "./saving";
import { followMenuWith } from "./script/machine";
import { world } from "./state";
import { placeCall } from "./town/phone";
import { answerWith } from "./world";

let subject: u32 = 0;
let deed: () => void = offerSave;

function closeMenuFor(action: () => void, about: u32): void {
  if (request.kind !== Ask.StartMenu) return;
  subject = about;
  deed = action;
  answerWith((): void => {
    resume(0);
    deed();
  });
}

/** For a move that `isFieldMove`, of a slot of `wholeParty`. */
export function chooseFieldMove(slot: u32, move: u32): void {
  if (slot >= wholeParty.count) return;
  world.slot = <u8>slot;
  closeMenuFor((): void => applyFieldMove(subject), move);
}

/** For an item that `isFieldItem`. */
export function chooseFieldItem(item: u32): void {
  closeMenuFor((): void => applyItem(subject, false), item);
}

export function chooseContact(contact: u32): void {
  closeMenuFor((): void => placeCall(subject), contact);
}

export function chooseToSave(): void {
  if (maySave()) closeMenuFor(offerSave, 0);
}

export function chooseToLeaveContest(): void {
  if (!maySave()) closeMenuFor((): void => followMenuWith(RomScript.ContestOver), 0);
}
