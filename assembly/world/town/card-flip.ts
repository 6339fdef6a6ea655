// The Game Corner's cards: four suits of six, of which twelve are played before the pack is shuffled again.

import { Text } from "../../core/text";
import { Word } from "../../generated/wording";
import { RomText } from "../addresses";
import { addOption, askOption, beginOptions, chosenSubject, confirm, notice, notify, request, speak } from "../ask";
import { Saved } from "../fields";
import { credit, moneyIn } from "../pack";
import { onSpecial } from "../script/machine";
import { Special } from "../script/specials";
import { Purse, stage } from "../stage";
import { Chance, randomUnder, witness } from "../witness";
import { canGamble } from "./sights";

const SUITS: u32 = 4;
const NUMBERS: u32 = 6;
const CARDS: u32 = SUITS * NUMBERS;
const ROUNDS: u32 = 12;
const STAKE: u32 = 3;
/** A bet is a bit for each card that wins it. A card is four times its number, plus its suit. */
const FIRST_SUIT: u32 = 0x111111;
const FIRST_NUMBER: u32 = 0xf;

let played: u32 = 0;

function showCard(card: u32, into: Text): Text {
  return into
    .word(Word.CardSuits + (card % SUITS))
    .glyph(0x20)
    .number(card / SUITS + 1);
}

/** Every bet pays back the stake, on average, from a whole pack. */
function payout(bet: u32): u32 {
  return (STAKE * CARDS) / popcnt(bet);
}

function addBet(bet: u32): Text {
  const option = addOption(bet);
  option.detail.say(Word.CardOdds, popcnt(bet & ~played), payout(bet));
  return option.label;
}

function askAgain(): void {
  if (popcnt(played) < ROUNDS) offerGame(RomText.CardFlipPlayAgain);
  else {
    played = 0;
    speak(RomText.CardFlipShuffled, (): void => offerGame(RomText.CardFlipPlayAgain));
  }
}

function turnCard(): void {
  let left = ~played;
  for (let passed = randomUnder(CARDS - popcnt(played), Chance.CardFlip); passed > 0; passed--) left &= left - 1;
  const card = ctz(left);
  const won = (chosenSubject() >> card) & 1 ? payout(chosenSubject()) : 0;
  played |= 1 << card;
  credit(Saved.Coins, won);
  showCard(card, notice.clear()).say(won > 0 ? Word.CardWins : Word.CardLoses, won);
  notify(askAgain);
}

function placeBet(): void {
  beginOptions();
  for (let suit: u32 = 0; suit < SUITS; suit += 2)
    addBet((3 * FIRST_SUIT) << suit).say(Word.EitherSuit, Word.CardSuits + suit, Word.CardSuits + suit + 1);
  for (let number: u32 = 0; number < NUMBERS; number += 2)
    addBet(0xff << (SUITS * number)).say(Word.EitherNumber, number + 1, number + 2);
  for (let suit: u32 = 0; suit < SUITS; suit++) addBet(FIRST_SUIT << suit).word(Word.CardSuits + suit);
  for (let number: u32 = 0; number < NUMBERS; number++) addBet(FIRST_NUMBER << (SUITS * number)).number(number + 1);
  for (let card: u32 = 0; card < CARDS; card++) if (((played >> card) & 1) === 0) showCard(card, addBet(1 << card));
  request.canCancel = false;
  askOption(turnCard);
}

function deal(): void {
  if (moneyIn(Saved.Coins) < STAKE) speak(RomText.CardFlipNotEnoughCoins);
  else {
    credit(Saved.Coins, -STAKE);
    speak(RomText.CardFlipPlaceYourBet, placeBet);
  }
}

function offerGame(question: u32): void {
  stage.purse = <u8>Purse.Coins;
  confirm(question, deal);
}

onSpecial(Special.CardFlip, (): void => {
  played = 0;
  if (canGamble() && !witness.holdsStill) offerGame(RomText.CardFlipPlayWithThreeCoins);
});
