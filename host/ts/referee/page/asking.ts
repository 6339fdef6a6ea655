// How the home screen sends what the player chose, and what it asks first or afterwards.

import { button, byId, element, say } from "../../dom.ts";
import type { Offer, Reply, Trainer } from "../replies.ts";
import type { ClientMessage, Request } from "../requests.ts";
import { send } from "./connection.ts";
import { mayStopWaiting } from "./duels.ts";
import { afterAMoment } from "./presses.ts";
import { answerText, questionText } from "./wording.ts";

const RUN_ENDERS: string[] = ["heal", "deposit", "withdraw"];
const BATTLES: string[] = ["explore", "challenge", "route", "meet"];

export let trainer: Trainer;
/** The item that was used last, with the answers that it has had. */
let use: Request<"use">;

/** A question that was open was about the trainer as they were. */
export function setTrainer(shown: Trainer): void {
  trainer = shown;
  closeQuestion();
}

export function closeQuestion(): void {
  byId<HTMLDialogElement>("question").close();
}

export function act(request: ClientMessage): void {
  const endsRun = trainer.inLeague && RUN_ENDERS.includes(request.t);
  if (endsRun && !confirm("This ends your run through the Elite Four. Go ahead?")) return;
  if (BATTLES.includes(request.t) && !mayStopWaiting()) return;
  const hasTime = BATTLES.includes(request.t) || request.t === "use";
  const timed = { ...(hasTime && { time: byId("time").value }), ...request } as ClientMessage;
  if (timed.t === "use") use = timed;
  send(timed);
}

/** An entry of a list: strings become lines under its heading, and buttons stand beside them. */
export function row(heading: string, details: (string | HTMLElement)[], ...buttons: HTMLElement[]): HTMLElement {
  const [item, about] = [element("li"), element("div")];
  about.append(
    element("strong", heading),
    ...details.map((part) => (typeof part === "string" ? element("span", part) : part)),
  );
  item.append(about, ...buttons);
  return item;
}

const VERBS: Record<string, string> = {
  gift: "Take",
  meet: "Battle",
  "buy-gift": "Buy",
  explore: "Explore",
  "get-species": "See",
};

export function offerRow({ text, note, request }: Offer): HTMLElement {
  if (!request) return row(text, [note]);
  const go = button(VERBS[request.t], () => act(request));
  return row(text, [note], Object.assign(go, { ariaLabel: `${VERBS[request.t]}: ${text}` }));
}

function pose(text: string, answers: [label: string, request?: ClientMessage][]): void {
  const buttons = answers.map(([label, request]) =>
    button(label, () => {
      closeQuestion();
      if (request) act(request);
    }),
  );
  say("asked", text);
  byId("answers").replaceChildren(...afterAMoment(buttons));
  byId<HTMLDialogElement>("question").showModal();
}

export function showQuestion({ question, answers }: Reply<"question">): void {
  pose(
    questionText(question, trainer.party[question.index].name, trainer.generation),
    answers.map((answer) => [
      answerText(answer, question, trainer.generation),
      { ...use, answers: [...(use.answers ?? []), answer] },
    ]),
  );
}

export function showConfirmation({ text, request }: Reply<"confirmation">): void {
  pose(text, [["No"], ["Yes", request]]);
}
