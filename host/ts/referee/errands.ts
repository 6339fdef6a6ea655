// What a trainer does with the bag, the party, the boxes and the gifts between battles. The module judges all of it.
import { createHash } from "node:crypto";
import { itemAction } from "../engine/actions.ts";
import { BoxRefusal, GiftKind, LeagueRefusal, PARTY_LIMIT } from "../generated/trainer.ts";
import { Refusal } from "../library/refusal.ts";
import { SaveDraft } from "../save/draft.ts";
import { readOpenBox } from "../save/reader.ts";
import { SaveError } from "../save/types.ts";
import type { Career } from "./career.ts";
import type { BoxLine, Rewards } from "./career-types.ts";
import { giftOf } from "./offers.ts";
import { checkAnswer, giveAnswer } from "./questions.ts";
import type { Request } from "./requests.ts";
import { catchOf, rewardsOf } from "./rewards.ts";

/** An errand that gives a `warning` cannot be undone, so its change is kept only once the player has confirmed it. */
export interface Outcome {
  rewards?: Rewards;
  warning?: string;
}

/** What a confirmation quotes. It holds for the save as it is, so one that is stale or sent twice does nothing. */
export function sealOf({ save }: Career): string {
  return createHash("sha256").update(save.bytes).digest("base64url");
}

/** The module trusts its caller's numbers. */
function existing(what: string, number: number, count: number): number {
  if (number < count) return number;
  throw new Refusal("not-allowed", what, `There is no such ${what}.`);
}

function member({ party }: Career, index: number): number {
  return existing("member", index, party.length);
}

function boxed({ game }: Career, slot: number): number {
  return existing("boxed creature", slot, game.saveRosterCount(game.saveRoster(true)));
}

function checkBox(career: Career, refusal: BoxRefusal): void {
  if (refusal !== BoxRefusal.None)
    throw new Refusal("not-allowed", "box", career.text(career.game.saveExplainBox(refusal)));
}

function openBox(career: Career, box: number): void {
  checkBox(career, career.game.saveOpenBox(existing("box", box, career.game.saveBoxCount())));
}

function changeMembers(career: Career, box: number, change: () => BoxRefusal): undefined {
  career.game.syncParty();
  openBox(career, box);
  checkBox(career, change());
  career.game.syncFromBox();
}

export function boxLines(career: Career, box: number): BoxLine[] {
  openBox(career, box);
  return readOpenBox(career.game).map(({ egg, dex, nickname, level }) =>
    egg ? null : { species: career.names.species.nameOf(dex), name: nickname.text, level },
  );
}

export function heal({ game }: Career): undefined {
  game.healParty();
}

export function buy(career: Career, { item, count }: Request<"buy">): undefined {
  career.throwIfRefused(item, career.game.buy(career.names.items.idOf(item), count));
}

export function sell(career: Career, { item, count }: Request<"sell">): Outcome {
  const { game, names } = career;
  const id = names.items.idOf(item);
  career.throwIfRefused(item, game.sell(id, count));
  return { warning: game.isIrreplaceable(id) ? career.text(game.saleQuestion(id)) : undefined };
}

/** Gives a member an item from the bag, or takes its item away. */
export function hold(career: Career, { index, item }: Request<"hold">): undefined {
  const factor = item ?? "item";
  if (career.generation === 1) throw new Refusal("held-item", factor, "Generation 1 has no held items.");
  const id = item === null ? 0 : career.names.items.idOf(item);
  if (item !== null && career.game.amountOf(id) === 0) career.throwIfRefused(factor, LeagueRefusal.NotInBag);
  career.throwIfRefused(factor, career.game.exchangeHeldItem(index, id));
}

/** It may leave a question waiting, if the answers run out. */
export function use(career: Career, { item, index, moveIndex, answers = [], time }: Request<"use">): Outcome {
  const [id, before] = [career.names.items.idOf(item), career.party];
  if (moveIndex === undefined && career.game.isForOneMove(id))
    throw new Refusal("not-allowed", item, "Choose the move that it is for.");
  career.setTime(time);
  career.throwIfRefused(item, career.game.useBetweenBattles(itemAction(id, member(career, index), moveIndex ?? 0)));
  for (const answer of answers) {
    checkAnswer(career, answer);
    giveAnswer(career, answer);
  }
  return { rewards: rewardsOf(career, before) };
}

export function reorder(career: Career, { index, other }: Request<"reorder">): undefined {
  career.game.reorderParty(member(career, index), member(career, other));
}

/** A member or, without an `index`, the save's trainer. */
export function rename(career: Career, { name, index }: Request<"rename">): undefined {
  const draft = new SaveDraft(career.game);
  const places = draft.contents().party.flatMap(({ sitsOut }, place) => (sitsOut ? [] : place));
  try {
    if (index === undefined) draft.renameTrainer(name);
    else draft.nickname(name, places[member(career, index)]);
  } catch (error) {
    throw error instanceof SaveError ? new Refusal("not-allowed", "name", error.message) : error;
  }
}

export function deposit(career: Career, { index, box }: Request<"deposit">): undefined {
  changeMembers(career, box, () => career.game.saveDeposit(member(career, index)));
}

export function withdraw(career: Career, { box, slot, index }: Request<"withdraw">): undefined {
  const { game } = career;
  changeMembers(career, box, () =>
    index === undefined
      ? game.saveWithdraw(boxed(career, slot))
      : game.saveSwapWithBox(member(career, index), boxed(career, slot)),
  );
}

export function chooseBox(career: Career, { box }: Request<"choose-box">): undefined {
  openBox(career, box);
  checkBox(career, career.game.saveMakeBoxCurrent());
}

export function release(career: Career, { box, slot }: Request<"release">): Outcome {
  const { game } = career;
  openBox(career, box);
  checkBox(career, game.saveRefuseRelease(true, boxed(career, slot)));
  const warning = career.text(game.saveReleaseQuestion(true, slot));
  checkBox(career, game.saveRelease(true, slot));
  return { warning };
}

/** Takes a gift that waits, or buys one more of it. */
export function receiveGift(career: Career, { t, gift }: Request<"gift" | "buy-gift">): Outcome {
  const { game, party } = career;
  const isFull = game.saveRosterCount(game.saveRoster(false)) === PARTY_LIMIT;
  career.throwIfRefused("gift", t === "gift" ? game.takeGift(gift) : game.buyAnother(gift));
  const { kind, what } = giftOf(career, gift);
  const name = t === "gift" ? career.text(game.giftText(gift)) : career.names.items.nameOf(what);
  const given = kind === GiftKind.Item ? { gifts: [{ name, waits: false }] } : { catch: catchOf(career, what, isFull) };
  const warning = t === "gift" ? undefined : career.text(game.anotherQuestion(gift));
  return { rewards: { ...rewardsOf(career, party), ...given }, warning };
}
