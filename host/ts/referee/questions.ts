// The lessons and evolutions that wait for an answer, after a battle or an item.
import { isDeepStrictEqual } from "node:util";
import { KEEP_MOVES, LeagueRefusal, MOVE_SLOTS } from "../generated/trainer.ts";
import { Refusal } from "../library/refusal.ts";
import type { Career } from "./career.ts";
import type { Answer, Question, RefereeAction } from "./career-types.ts";

export function waitingQuestion(career: Career): Question | undefined {
  const { game } = career;
  const { species, moves } = career.names;
  if (game.isLessonWaiting()) {
    const index = game.learner();
    const known = career.party[index].moves.map((move) => moves.nameOf(move));
    return { kind: "learn", index, move: moves.nameOf(game.lessonOf(index)), known };
  }
  if (!game.isEvolutionWaiting()) return undefined;
  return { kind: "evolve", index: game.evolver(), species: species.nameOf(game.nextForm(game.evolver())) };
}

/** The first answer is the one that loses nothing. */
export function answersTo({ game }: Career, { kind }: Question): Answer[] {
  if (kind === "evolve") return [true, false].map((accept) => ({ kind, accept }));
  const forgettable = [...Array(MOVE_SLOTS).keys()].filter((slot) => game.refusalToForget(slot) === LeagueRefusal.None);
  return [null, ...forgettable].map((forget) => ({ kind, forget }));
}

export function checkAnswer(career: Career, action: RefereeAction): void {
  const question = waitingQuestion(career);
  if (question && answersTo(career, question).some((answer) => isDeepStrictEqual(answer, action))) return;
  throw new Refusal("illegal-action", action.kind, "Choose one of the answers to the question.");
}

export function giveAnswer(career: Career, answer: Answer): void {
  const { game } = career;
  if (answer.kind === "learn") career.throwIfRefused("move", game.answerLesson(answer.forget ?? KEEP_MOVES));
  else career.throwIfRefused("evolution", game.answerEvolution(answer.accept));
}
