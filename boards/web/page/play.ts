// Whether there is play that a restart would end.
import { byId } from "../../../host/ts/dom.ts";
import { clearNotices } from "./talk.ts";

let hasBegun = false;

export function isPlaying(): boolean {
  return hasBegun;
}

export function noteKey(): void {
  hasBegun = true;
  clearNotices("news");
}

export function noteRestart(): void {
  hasBegun = false;
  clearNotices("restart");
}

export function focusGame(): void {
  byId("screen").focus({ preventScroll: true });
}
