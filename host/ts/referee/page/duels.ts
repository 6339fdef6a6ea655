// Finding an opponent, and a duel to watch.

import { button, byId, element, say } from "../../dom.ts";
import type { Invitation, Listing, LobbyState } from "../replies.ts";
import type { Request } from "../requests.ts";
import { send } from "./connection.ts";
import { clausesText, labelsOf, numbered } from "./wording.ts";

/** Set while the trainer has a place, so that the page can tell when it has lapsed. */
const WAITING = "tallgrass-referee-waiting";

const team = (): string | undefined => byId("team").value.trim() || undefined;

function rules(): Request<"queue">["rules"] {
  return {
    generation: team() && byId("generation").value ? Number(byId("generation").value) : undefined,
    clauses: [...byId("clauses").querySelectorAll<HTMLInputElement>(":checked")].map(({ value }) => value),
    anyMoves: byId("any-moves").checked,
  };
}

export function mayStopWaiting(): boolean {
  return Boolean(byId("waiting").hidden) || confirm("You are waiting for an opponent. Stop waiting?");
}

export function showLobby(lobby: LobbyState): void {
  byId("waiting").hidden = lobby.state === "idle";
  if (lobby.state === "idle") localStorage.removeItem(WAITING);
  else localStorage.setItem(WAITING, lobby.state);
  const opponent = `Generation ${lobby.generation ?? 1} opponent`;
  say(
    "lobby",
    lobby.state === "inviting" ? `Give your ${opponent} this code: ${lobby.code}` : `Waiting for a ${opponent}…`,
  );
}

export function reportLapsedPlace(): void {
  const state = localStorage.getItem(WAITING);
  const place = state === "inviting" ? "invitation" : "place in the queue";
  if (state) say("notice", `Your ${place} ended while you were away.`);
}

export function showInvitation(invitation: Invitation): void {
  const { code, host, generation, clauses, anyMoves, brings, turnLimit, turnSeconds } = invitation;
  const terms = [
    `${numbered(host)} invites you to a duel of Generation ${generation} with ${clausesText(clauses)},`,
    `and brings ${brings === "team" ? "a Showdown team" : "their own party"}.`,
    anyMoves ? "Any species may know any move." : "Moves must be ones that the species can learn.",
    `You have ${turnSeconds} seconds for each turn, and HP decides after ${turnLimit} turns.`,
  ];
  byId("terms").replaceChildren(
    element("p", terms.join(" ")),
    button("Accept", () => send({ t: "accept", code, team: team() })),
    button("Decline", closeInvitation, "run"),
  );
}

export function closeInvitation(): void {
  byId("terms").replaceChildren();
}

export function showBattles(battles: Listing[]): void {
  const watch = (listing: Listing): HTMLElement =>
    button(`${labelsOf(listing).join(" against ")}, turn ${listing.turn}`, () => {
      if (!mayStopWaiting()) return;
      if (!byId("waiting").hidden) byId("cancel").click();
      location.assign(`#watch=${listing.battleId}`);
    });
  byId("battles").replaceChildren(...(battles.length > 0 ? battles.map(watch) : ["Nobody is fighting just now."]));
}

export function startDuels(): void {
  for (const t of ["queue", "invite"] as const)
    byId(t).onclick = () => mayStopWaiting() && send({ t, team: team(), rules: rules() });
  byId("cancel").onclick = () => {
    localStorage.removeItem(WAITING);
    send({ t: "cancel" });
  };
  byId("refresh").onclick = () => send({ t: "list-battles" });
  byId("joining").onsubmit = (event) => {
    event.preventDefault();
    closeInvitation();
    send({ t: "get-invitation", code: byId("code").value.trim().toLowerCase() });
  };
}
