// Between a request of the world and the screen that answers it.

import { Key } from "../../platform";
import { answerWorld } from "../../world/world";
import { backTo, close } from "../kit";
import { drawWalking } from "./walking";

/** A screen has been opened for the request that is up. Closing it answers with 0. */
export let isRequestShown: bool = false;

export function noteRequestShown(): void {
  isRequestShown = true;
}

/** Closes whatever lies over the world, for the caller to answer it. */
export function takeAnswer(): void {
  isRequestShown = false;
  backTo(drawWalking);
}

export function giveAnswer(answer: u32): void {
  takeAnswer();
  answerWorld(answer);
}

/** For a screen that any key but a direction closes. */
export function closeOnButton(key: u32): void {
  if (key === Key.Confirm || key === Key.Back) close();
}
