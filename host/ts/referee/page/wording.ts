import type { Clause, EndReason, MoveFacts, Result } from "../../library/types.ts";
import type { Answer, PartyLine, Question, Rewards } from "../career-types.ts";
import type { Players, Reply } from "../replies.ts";

type Creature = Pick<PartyLine, "name" | "species" | "level" | "gender" | "shiny">;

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

const GENDER_MARKS = { male: " ♂", female: " ♀" } as const;
const FORCES = {
  fixed: "fixed damage",
  varying: "damage varies",
  "knock-out": "one-hit KO",
  status: "status",
} as const;
const STAT_LABELS: Record<string, string> = {
  hp: "HP",
  attack: "Attack",
  defense: "Defense",
  speed: "Speed",
  special: "Special",
  specialAttack: "Sp. Atk",
  specialDefense: "Sp. Def",
};

/** The page asks for them before anything else. */
const movesByGeneration: Record<string, MoveFacts>[] = [];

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

export function creatureText({ name, species, level, gender, shiny }: Creature): string {
  const kind = name.toLowerCase() === species.toLowerCase() ? "" : ` (${species})`;
  return `${name}${kind}${gender ? GENDER_MARKS[gender] : ""}${shiny ? " ★" : ""}, level ${level}`;
}

export function learnMoves({ generation, moves }: Reply<"moves">): void {
  movesByGeneration[generation] = moves;
}

/** To follow a move's name. Nothing for one that has no plain power. */
export function powerText(move: string, generation: number): string {
  const { power } = movesByGeneration[generation][move];
  return power ? ` (power\u00a0${power})` : "";
}

/** A member's own Hidden Power has a `type` of its own. */
export function figuresText(move: string, generation: number, type?: string): string {
  const { type: usualType, force, power, accuracy } = movesByGeneration[generation][move];
  const figures = [type ?? usualType, force === "power" ? `power ${power}` : FORCES[force]];
  return [...figures, ...(accuracy < 100 ? [`accuracy ${accuracy}%`] : [])].join(", ");
}

export function questionText(question: Question, name: string | undefined, generation: number): string {
  if (question.kind === "evolve") return `${name} can evolve into ${question.species}.`;
  return `${name} can learn ${question.move} (${figuresText(question.move, generation)}).`;
}

export function answerText(answer: Answer, question: Question | undefined, generation: number): string {
  if (answer.kind === "evolve") return answer.accept ? "Evolve" : "Stay as it is";
  if (answer.forget === null || question?.kind !== "learn") return "Go without";
  const move = question.known[answer.forget];
  return `Forget ${move}\n${figuresText(move, generation)}`;
}

function gainsText(gains: Record<string, number>): string {
  const changed = Object.entries(gains).filter(([, gain]) => gain !== 0);
  return changed.map(([stat, gain]) => `${STAT_LABELS[stat]}\u00a0${gain > 0 ? "+" : ""}${gain}`).join(", ");
}

/** A result that release 0.1.0 stored lacks the fields that have defaults. */
export function rewardLines(rewards: Rewards, party: ({ name: string } | null)[]): string[] {
  const { money, points, experience, levelUps, newMoves, evolutions, badge, pokedex, catch: caught } = rewards;
  const { statGains = [], heldBack = [], gifts = [], routeBeaten = null } = rewards;
  const who = (index: number): string | undefined => party[index]?.name;
  return [
    money > 0 && `You got ₽${money}.`,
    points > 0 && `You got ${countOf(points, "point")}.`,
    ...experience.map(({ index, gained }) => `${who(index)} gained ${gained} EXP.`),
    ...levelUps.map(({ index, level }) => `${who(index)} reached level ${level}.`),
    ...newMoves.map(({ index, move }) => `${who(index)} learned ${move}.`),
    ...evolutions.map(({ index, species }) => `${who(index)} evolved into ${species}.`),
    ...statGains.map(({ index, gains }) => `${who(index)}: ${gainsText(gains)}.`),
    ...heldBack.map(({ index, reason }) => `${who(index)} is held back. ${reason}`),
    caught &&
      `${caught.species} went to ${caught.box === undefined ? `your ${caught.place}` : `Box ${caught.box + 1}`}.`,
    badge && `You won the ${badge}.`,
    routeBeaten && `You have beaten all the trainers of ${routeBeaten}.`,
    ...gifts.map(({ name, waits }) => (waits ? `${name} is waiting under Gifts.` : `You were given ${name}.`)),
    ...pokedex.seen.map((species) => `Pokédex: ${species} seen.`),
    ...pokedex.owned.map((species) => `Pokédex: ${species} owned.`),
  ].filter((line) => typeof line === "string");
}
