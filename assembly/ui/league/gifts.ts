// The gifts of a starter party: those that wait, then those still to be earned, then those that it has had.

import { Bytes } from "../../core/arrays";
import { Colour, Glyph } from "../../generated/display";
import { Word } from "../../generated/wording";
import { beginGiftBattle } from "../../league/battle";
import { describeFeat, featWord } from "../../league/feats";
import { buyAnother, priceOfAnother, takeGift } from "../../league/gift-taking";
import { describeGift, GiftState, giftCount, giftState, waitingGifts } from "../../league/gifts";
import { LeagueRefusal } from "../../league/refusal";
import { RewardKind } from "../../league/rewards";
import { GIFT_COUNT, Gift, GiftKind } from "../../rules/gifts";
import { money, party } from "../../rules/save";
import { draftVersion, save } from "../../store/open-save";
import {
  askDefaultNo,
  blank,
  chosen,
  detail,
  entry,
  fitsRow,
  highlight,
  hint,
  list,
  menuKey,
  open,
  roomy,
  say,
  tell,
  title,
  titleNote,
} from "../kit";
import { commitAtOnce, wasSaved } from "../save/saving";
import { runBattle } from "./battle";
import { offerHealing } from "./healing";
import { checkAllowed } from "./names";

const listed: Bytes = changetype<Bytes>(memory.data(GIFT_COUNT));
let picked: u32 = 0;
let isBoxed: bool = false;
let waiting: u32 = 0;
let countedFor: u32 = 0;

/** For the main menu, which counts those that wait again only once something has changed. */
export function giftsEntry(): void {
  if (giftCount() === 0) return;
  entry(say(Word.GiftsMenu), openGifts);
  if (countedFor !== draftVersion) waiting = waitingGifts();
  countedFor = draftVersion;
  if (waiting > 0) detail(blank().number(waiting), Colour.Red);
}

function openGifts(): void {
  open(draw, menuKey);
  sortGifts();
}

export function openGiftsAt(gift: u32): void {
  openGifts();
  for (let place: u32 = 0; place < GIFT_COUNT; place++) if (listed[place] === gift) highlight(place);
}

function sortGifts(): void {
  let count: u32 = 0;
  for (let state = GiftState.Waiting; state <= GiftState.Given; state++) {
    for (let gift: u32 = 0; gift < GIFT_COUNT; gift++) if (giftState(gift) === state) listed[count++] = gift;
  }
}

function drawGift(place: u32): void {
  const gift = listed[place];
  const state = giftState(gift);
  const price = priceOfAnother(gift);
  const mark: u32 = state === GiftState.Waiting ? Glyph.Star : state === GiftState.Given ? Glyph.Tick : Glyph.EmptyBall;
  const name = describeGift(gift, roomy ? blank().glyph(mark).glyph(0x20) : blank().glyph(mark), price > 0);
  // The cursor stays at its place, and so moves on to the next that waits as each is taken.
  entry(name, pick, place, state === GiftState.Waiting ? Colour.Night : Colour.Slate);
  if (state !== GiftState.Locked && price === 0) return;
  const note = price > 0 ? say(Word.Money, price) : say(featWord(Gift.of(gift)));
  if (fitsRow(name, note)) detail(note, Colour.Forest);
}

function draw(): void {
  title(say(Word.GiftsMenu));
  titleNote(say(Word.Money, money()));
  list(GIFT_COUNT, drawGift);
  const gift = listed[chosen()];
  const state = giftState(gift);
  if (state === GiftState.Waiting) hint(say(Word.GiftHints + Gift.of(gift).kind));
  if (state === GiftState.Locked) hint(describeFeat(gift, blank()));
}

function pick(): void {
  picked = listed[chosen()];
  const state = giftState(picked);
  const price = priceOfAnother(picked);
  const gift = Gift.of(picked);
  isBoxed = gift.kind === <u8>GiftKind.Creature && party.isFull;
  if (state === GiftState.Locked) tell(describeFeat(picked, blank()));
  else if (price > 0) askDefaultNo(say(Word.AnotherGift + gift.kind, gift.what, price), buy);
  else if (state === GiftState.Given) tell(say(gift.price > 0 ? Word.GiftWasGivenOnce : Word.GiftWasGiven));
  else if (gift.kind === <u8>GiftKind.Encounter) offerHealing(meet);
  else keep(takeGift(picked));
}

function meet(): void {
  runBattle(beginGiftBattle(picked), sortGifts);
}

function buy(): void {
  keep(buyAnother(picked));
}

function keep(refusal: LeagueRefusal): void {
  if (checkAllowed(refusal)) commitAtOnce(tellKept);
}

/** One that went to a box is undone if the player goes on without saving. */
function tellKept(): void {
  sortGifts();
  const gift = Gift.of(picked);
  if (gift.kind === <u8>GiftKind.Item) tell(say(Word.GiftIsInBag, gift.what));
  else if (!isBoxed) tell(say(Word.RewardLines + RewardKind.CatchInParty, gift.what));
  else if (wasSaved()) tell(say(Word.GiftIsInBox, gift.what, save.loadedBox + 1));
}
