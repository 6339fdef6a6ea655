// What a trainer does with the bag, the party's order and the boxes between battles. The module judges all of it.
import { itemAction } from "../engine/actions.ts";
import { BoxRefusal } from "../generated/trainer.ts";
import { Refusal } from "../library/refusal.ts";
import { playersOf, readContents, readOpenBox, textAt } from "../save/reader.ts";
import type { Career } from "./career.ts";
import type { BoxLine } from "./career-types.ts";
import { checkAnswer, giveAnswer } from "./questions.ts";
import type { Request } from "./requests.ts";

/** The module trusts its caller's numbers. */
function existing(what: string, number: number, count: number): number {
  if (number < count) return number;
  throw new Refusal("not-allowed", what, `There is no such ${what}.`);
}

function member({ game }: Career, index: number): number {
  return existing("member", index, playersOf(readContents(game)).length);
}

function checkBox({ game }: Career, refusal: BoxRefusal): void {
  if (refusal !== BoxRefusal.None) throw new Refusal("not-allowed", "box", textAt(game, game.saveExplainBox(refusal)));
}

function openBox(career: Career, box: number): void {
  checkBox(career, career.game.saveOpenBox(existing("box", box, career.game.saveBoxCount())));
}

function changeBox(career: Career, box: number, change: () => BoxRefusal): void {
  career.game.syncParty();
  openBox(career, box);
  checkBox(career, change());
  career.game.syncFromBox();
}

/** It may leave a question waiting, if the answers run out. */
export function useItem(career: Career, { item, index, moveIndex, answers = [] }: Request<"use">): void {
  const id = career.names.items.idOf(item);
  if (moveIndex === undefined && career.game.isForOneMove(id))
    throw new Refusal("not-allowed", item, "Choose the move that it is for.");
  career.throwIfRefused(item, career.game.useBetweenBattles(itemAction(id, member(career, index), moveIndex ?? 0)));
  for (const answer of answers) {
    checkAnswer(career, answer);
    giveAnswer(career, answer);
  }
}

export function reorder(career: Career, { index, other }: Request<"reorder">): void {
  career.game.reorderParty(member(career, index), member(career, other));
}

export function boxLines(career: Career, box: number): BoxLine[] {
  openBox(career, box);
  return readOpenBox(career.game).map(({ egg, dex, nickname, level }) =>
    egg ? null : { species: career.names.species.nameOf(dex), name: nickname.text, level },
  );
}

export function deposit(career: Career, { index, box }: Request<"deposit">): void {
  changeBox(career, box, () => career.game.saveDeposit(member(career, index)));
}

export function withdraw(career: Career, { box, slot, index }: Request<"withdraw">): void {
  const { game } = career;
  changeBox(career, box, () => {
    existing("boxed creature", slot, game.saveRosterCount(game.saveRoster(true)));
    return index === undefined ? game.saveWithdraw(slot) : game.saveSwapWithBox(member(career, index), slot);
  });
}
