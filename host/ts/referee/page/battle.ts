// Plays the referee's messages back in order, then offers the legal actions. It decides nothing.

import { button, byId, element, list, say } from "../../dom.ts";
import type { AnyEvent, AnyMemberView } from "../../library/either.ts";
import type { Result } from "../../library/types.ts";
import type { Scene } from "../battle-rules.ts";
import type { RefereeAction } from "../career-types.ts";
import type { BattleEnd, Display, Opening, Position } from "../replies.ts";
import { refereesTime, send } from "./connection.ts";
import { showEvent, showOwners, showScene } from "./field.ts";
import { afterAMoment } from "./presses.ts";
import { answerText, clausesText, figuresText, labelsOf, questionText, resultText, rewardLines } from "./wording.ts";

type Told = Scene & Pick<Position, "timedOut">;

const LINE_MILLISECONDS = 650;
/** The id of the last battle whose result the player has closed. */
const LAST_SEEN = "tallgrass-referee-last-seen";
const FORCED_LABELS = { struggle: "Struggle", held: "Fight", locked: "Go on" } as const;

let playback: Promise<void> = Promise.resolve();
let backlog = 0;
let hurried = false;
let labels: string[] = [];
/** The ids of the battle in the panel, and of the last one whose end was played. */
let shown: string | undefined;
let ended: string | undefined;
let deadline: number | undefined;

/** A tab that has fallen behind, or that nobody is looking at, catches up at once. */
function linePause(): Promise<void> | undefined {
  if (hurried || backlog > 2 || document.hidden || matchMedia("(prefers-reduced-motion)").matches) return undefined;
  return new Promise((resume) => setTimeout(resume, LINE_MILLISECONDS));
}

function inOrder(step: () => void | Promise<void>): void {
  backlog++;
  playback = playback
    .then(step)
    .catch(reportError)
    .finally(() => backlog--);
}

function timeOutLines({ timedOut = [], view }: Told): AnyEvent[] {
  return timedOut.map((side) => ({
    kind: "text",
    text: `${side === view.viewer ? "You" : labels[side]} ran out of time, so the referee chose. Three in a row lose the duel.`,
  }));
}

/** The view of a turn that `isPast` already has its changes, so only its words are played. */
async function playBack(told: Told, isPast = false): Promise<void> {
  hurried = isPast;
  prompt("");
  for (const event of [...timeOutLines(told), ...told.events.filter(({ kind }) => kind === "text" || !isPast)]) {
    showEvent(event);
    if (event.kind !== "text") continue;
    byId("log").append(element("div", event.text));
    byId("log").scrollTop = byId("log").scrollHeight;
    await linePause();
  }
  showScene(told);
}

function prompt(text: string, ...buttons: HTMLButtonElement[]): void {
  say("prompt", text);
  byId("actions").replaceChildren(...buttons);
}

function generationOf({ view }: Scene): number {
  return "generation" in view ? view.generation : 1;
}

function labelOf(action: RefereeAction, position: Position): string {
  const [{ sides, viewer, forced }, generation] = [position.view, generationOf(position)];
  if (action.kind === "evolve" || action.kind === "learn") return answerText(action, position.question, generation);
  const { party, active } = sides[viewer ?? 0] as { party: AnyMemberView[]; active: number };
  if (action.kind === "switch") return `Switch to ${party[action.index].name}`;
  if (action.kind === "item") {
    const { name, moves } = party[action.target];
    const move = moves.find(({ slot }) => slot === action.moveIndex)?.name;
    return [action.id, action.target !== active && `on ${name}`, move && `for ${move}`].filter(Boolean).join(" ");
  }
  if (action.kind !== "move") return action.kind === "run" ? "Run" : "Forfeit";
  const move = party[active].moves.find(({ slot }) => slot === action.slot);
  if (forced || !move) return FORCED_LABELS[forced ?? "held"];
  return `${move.name} ${move.pp}/${move.maxPp}\n${figuresText(move.name, generation, move.type)}`;
}

function stopWatching(): void {
  location.assign(location.pathname);
}

function ask(position: Position): void {
  const { battleId, turn, view, question } = position;
  const choose = (action: RefereeAction): void => {
    if (action.kind !== "forfeit" || confirm("Give up this battle?"))
      send({ t: "battle-action", battleId, turn, action });
  };
  const buttons = view.legalActions.map((action) =>
    button(labelOf(action, position), () => choose(action), action.kind),
  );
  if (view.viewer === null) prompt("Watching.", button("Stop watching", stopWatching));
  else if (question)
    prompt(
      questionText(question, view.sides[0].party[question.index]?.name, generationOf(position)),
      ...afterAMoment(buttons),
    );
  else prompt(buttons.length > 0 ? "Your choice." : "Waiting for the other side…", ...buttons);
}

function showPanel(told: Opening | BattleEnd, display: Display = "fullscreen"): void {
  [shown, labels] = [told.battleId, labelsOf(told)];
  Object.assign(byId("battle"), { hidden: false, className: display });
  say("versus", labels.join(" against "));
  for (const id of ["log", "rewards", "rules"]) byId(id).replaceChildren();
  showOwners(told.numbers?.length === 2 ? labels : []);
  showScene(told);
  scrollTo(0, 0);
}

export function openBattle(opening: Opening & { display?: Display }): void {
  deadline = opening.deadline;
  inOrder(async () => {
    showPanel(opening, opening.display);
    if (opening.clauses) say("rules", clausesText(opening.clauses));
    await playBack(opening, opening.resumed);
    ask(opening);
  });
}

export function showAccepted(): void {
  inOrder(() => prompt("Waiting for the other side…"));
}

export function updateBattle(position: Position): void {
  deadline = position.deadline;
  inOrder(async () => {
    await playBack(position);
    ask(position);
  });
}

export function isUnseen({ battleId }: BattleEnd): boolean {
  return localStorage.getItem(LAST_SEEN) !== battleId;
}

/** It may be of a battle that ended while the page was closed. */
export function endBattle(end: BattleEnd): void {
  const { battleId, view, rewards } = end;
  deadline = undefined;
  const close = (): void => {
    if (view.viewer === null) stopWatching();
    else localStorage.setItem(LAST_SEEN, battleId);
    closeBattle();
  };
  inOrder(async () => {
    if (shown === battleId && ended === battleId) return;
    const isRecalled = shown !== battleId;
    if (isRecalled) showPanel(end);
    ended = battleId;
    await playBack(end, isRecalled);
    prompt(resultText(view.result as Result, labels), button("Close", close));
    const isSoloLoss = view.kind !== "link" && view.viewer === 0 && view.result?.winner === 1;
    const consolation = isSoloLoss ? ["Your party and your bag are as they were before the battle."] : [];
    list("rewards", rewards ? rewardLines(rewards, view.sides[0].party) : consolation);
  });
}

export function closeBattle(): void {
  deadline = shown = undefined;
  Object.assign(byId("battle"), { hidden: true, className: "" });
  scrollTo(0, 0);
}

export function startBattlePanel(): void {
  byId("battle").addEventListener("pointerdown", () => {
    hurried = true;
  });
  setInterval(() => {
    const now = refereesTime();
    say("timer", deadline && now ? `${Math.max(0, Math.ceil((deadline - now) / 1000))} s left` : "");
  }, 250);
}
