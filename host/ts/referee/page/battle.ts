// Plays the referee's messages back in order, then offers the legal actions. It decides nothing.

import { button, byId, element, list, say } from "../../dom.ts";
import type { AnyEvent, AnyMemberView, AnyView } from "../../library/either.ts";
import type { Question, RefereeAction, Rewards } from "../career-types.ts";
import type { BattleEnd, Display, Opening, Position } from "../replies.ts";
import { send } from "./connection.ts";
import { showEvent, showView } from "./field.ts";

const LINE_MILLISECONDS = 650;
const FORCED_LABELS = { struggle: "Struggle", held: "Fight", locked: "Go on" } as const;

let playback: Promise<void> = Promise.resolve();
let backlog = 0;
let hurried = false;
let names: string[] = [];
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

async function playBack(events: AnyEvent[], after: AnyView<unknown>): Promise<void> {
  hurried = false;
  prompt("");
  for (const event of events) {
    showEvent(event);
    if (event.kind !== "text") continue;
    byId("log").append(element("div", event.text));
    byId("log").scrollTop = byId("log").scrollHeight;
    await linePause();
  }
  showView(after);
}

function prompt(text: string, ...buttons: HTMLButtonElement[]): void {
  say("prompt", text);
  byId("actions").replaceChildren(...buttons);
}

function labelOf(action: RefereeAction, { view: { sides, viewer, forced }, question }: Position): string {
  if (action.kind === "evolve") return action.accept ? "Evolve" : "Stay as it is";
  if (action.kind === "learn") {
    return action.forget === null || question?.kind !== "learn"
      ? "Go without"
      : `Forget ${question.known[action.forget]}`;
  }
  const { party, active } = sides[viewer ?? 0] as { party: AnyMemberView[]; active: number };
  if (action.kind === "switch") return `Switch to ${party[action.index].name}`;
  if (action.kind === "item") {
    const { name, moves } = party[action.target];
    const move = moves.find(({ slot }) => slot === action.moveIndex)?.name;
    return [action.id, action.target !== active && `on ${name}`, move && `for ${move}`].filter(Boolean).join(" ");
  }
  if (action.kind !== "move") return action.kind === "run" ? "Run" : "Forfeit";
  const move = party[active].moves.find(({ slot }) => slot === action.slot);
  return forced ? FORCED_LABELS[forced] : `${move?.name} (${move?.type}, ${move?.pp}/${move?.maxPp})`;
}

function questionText(question: Question, party: (AnyMemberView | null)[]): string {
  const chance = question.kind === "learn" ? `learn ${question.move}` : `evolve into ${question.species}`;
  return `${party[question.index]?.name} can ${chance}.`;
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
  if (view.viewer === null)
    prompt(
      "Watching.",
      button("Stop watching", () => location.assign(location.pathname)),
    );
  else if (question) prompt(questionText(question, view.sides[0].party), ...buttons);
  else prompt(buttons.length > 0 ? "Your choice." : "Waiting for the other side…", ...buttons);
}

function rewardLines(rewards: Rewards, party: (AnyMemberView | null)[]): string[] {
  const { money, points, experience, levelUps, newMoves, evolutions, heldBack = [], badge, pokedex } = rewards;
  const who = (index: number): string | undefined => party[index]?.name;
  return [
    money > 0 && `You got ₽${money}.`,
    points > 0 && `You got ${points} points.`,
    ...experience.map(({ index, gained }) => `${who(index)} gained ${gained} EXP.`),
    ...levelUps.map(({ index, level }) => `${who(index)} reached level ${level}.`),
    ...newMoves.map(({ index, move }) => `${who(index)} learned ${move}.`),
    ...evolutions.map(({ index, species }) => `${who(index)} evolved into ${species}.`),
    ...heldBack.map(({ index, reason }) => `${who(index)} is held back. ${reason}`),
    rewards.catch && `${rewards.catch.species} went to your ${rewards.catch.place}.`,
    badge && `You won the ${badge}.`,
    ...pokedex.seen.map((species) => `Pokédex: ${species} seen.`),
    ...pokedex.owned.map((species) => `Pokédex: ${species} owned.`),
  ].filter((line) => typeof line === "string");
}

export function openBattle(opening: Opening & { display?: Display }): void {
  deadline = opening.deadline;
  inOrder(async () => {
    names = opening.names;
    Object.assign(byId("battle"), { hidden: false, className: opening.display ?? "fullscreen" });
    say("versus", names.join(" against ") + (opening.clauses ? ` (clauses: ${opening.clauses.join(", ")})` : ""));
    for (const id of ["log", "rewards"]) byId(id).replaceChildren();
    showView(opening.view);
    await playBack(
      opening.resumed ? opening.events.filter(({ kind }) => kind === "text") : opening.events,
      opening.view,
    );
    ask(opening);
  });
}

export function showAccepted(): void {
  inOrder(() => prompt("Waiting for the other side…"));
}

export function updateBattle(position: Position): void {
  deadline = position.deadline;
  inOrder(async () => {
    await playBack(position.events, position.view);
    ask(position);
  });
}

export function endBattle({ events, view, rewards }: BattleEnd): void {
  deadline = undefined;
  inOrder(async () => {
    await playBack(events, view);
    const { winner = null, reason } = view.result ?? {};
    prompt(`${winner === null ? "Nobody" : names[winner]} wins (${reason}).`, button("Close", closeBattle));
    list("rewards", rewards ? rewardLines(rewards, view.sides[0].party) : []);
  });
}

export function closeBattle(): void {
  deadline = undefined;
  Object.assign(byId("battle"), { hidden: true, className: "" });
}

export function startBattlePanel(): void {
  byId("battle").addEventListener("pointerdown", () => {
    hurried = true;
  });
  setInterval(() => {
    say("timer", deadline ? `${Math.max(0, Math.ceil((deadline - Date.now()) / 1000))} s left` : "");
  }, 250);
}
