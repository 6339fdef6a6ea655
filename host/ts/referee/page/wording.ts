import type { Clause, EndReason, Result } from "../../library/types.ts";
import type { Answer, Question } from "../career-types.ts";
import type { Players } from "../replies.ts";

const WINS: Record<EndReason, string> = {
  faint: "wins.",
  forfeit: "wins, as the other side gave up.",
  timeout: "wins, as the other side ran out of time.",
  "turn-limit": "wins on HP at the turn limit.",
  catch: "made a catch!",
  run: "got away.",
  flee: "got away.",
};

const DRAWS: Record<EndReason, string> = {
  faint: "It is a draw.",
  forfeit: "It is a draw: both gave up.",
  timeout: "It is a draw: both ran out of time.",
  "turn-limit": "It is a draw on HP at the turn limit.",
  catch: "It was caught!",
  run: "The battle ended in an escape.",
  flee: "The battle ended in an escape.",
};

export function countOf(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

export function numbered({ name, number }: { name: string; number: number }): string {
  // Isolated, so that a name in a right-to-left script does not draw its neighbours in.
  return `${/[^\p{sc=Latin}\p{ASCII}]/u.test(name) ? `\u2068${name}\u2069` : name} #${number}`;
}

/** Two trainers may have one name, so a duel shows their numbers. */
export function labelsOf({ names = ["Side 1", "Side 2"], numbers = [] }: Partial<Players>): string[] {
  return numbers.length > 1 ? names.map((name, side) => numbered({ name, number: numbers[side] })) : names;
}

export function resultText({ winner, reason }: Result, labels: string[]): string {
  return winner === null ? DRAWS[reason] : `${labels[winner]} ${WINS[reason]}`;
}

export function clausesText(clauses: Clause[]): string {
  return clauses.map((clause) => `${clause[0].toUpperCase()}${clause.slice(1)} Clause`).join(", ") || "no clauses";
}

export function questionText(question: Question, name: string | undefined): string {
  return `${name} can ${question.kind === "learn" ? `learn ${question.move}` : `evolve into ${question.species}`}.`;
}

export function answerText(answer: Answer, question: Question | undefined): string {
  if (answer.kind === "evolve") return answer.accept ? "Evolve" : "Stay as it is";
  return answer.forget === null || question?.kind !== "learn"
    ? "Go without"
    : `Forget ${question.known[answer.forget]}`;
}
