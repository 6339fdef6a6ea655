// Choosing a partner and a member, for an offer or for the answer to one.
import { Colour } from "../../generated/display";
import { Word } from "../../generated/wording";
import { isInsideLeague } from "../../league/ladder";
import { answerNode, generationShared, offerToNode } from "../../link/trade/hearing";
import { offerToSave, otherSavePath } from "../../link/trade/one-card";
import { TradeStage } from "../../link/trade/record";
import { canTrade, clearTrade, endTrade, enterStage, isFairTrade, packOwn } from "../../link/trade/stages";
import { TradeEnding, trade } from "../../link/trade/state";
import { GENERATION } from "../../rules/party";
import { showNickname, showTrainerName, wholeParty } from "../../rules/save";
import { explainTradeRefusal, takesOffence } from "../../rules/trade";
import { Listing } from "../../store/catalogue";
import { isOtherGeneration } from "../../store/error";
import { savePath } from "../../store/open-save";
import { askDefaultNo, blank, chosen, closeFrom, detail, entry, menuKey, open, say, tell, title } from "../kit";
import { pickOtherSave } from "../save/choose";
import { reopenSave } from "../save/reopen";

/** 0 for another save on the card. */
let partner: u32 = 0;
let generation: u32 = 0;
let isAnswer: bool = false;
let place: u32 = 0;

export function tellTradeRefusal(): void {
  tell(explainTradeRefusal(blank()));
}

function choose(node: u32, sharedGeneration: u32, answers: bool): void {
  partner = node;
  generation = sharedGeneration;
  isAnswer = answers;
  if (!canTrade()) tellTradeRefusal();
  else if (isInsideLeague()) askDefaultNo(say(Word.BoxesEndRun), openMembers);
  else openMembers();
}

function openMembers(): void {
  open(draw, menuKey);
}

export function chooseOfferFor(node: u32): void {
  choose(node, generationShared(node), false);
}

export function chooseAnswer(): void {
  choose(trade.peer, trade.generation, true);
}

export function chooseOtherSave(): void {
  pickOtherSave(takeOtherSave);
}

function takeOtherSave(listing: Listing): void {
  otherSavePath.copy(listing.path);
  if (listing.path.equals(savePath)) tell(say(Word.TradeSameSave));
  else choose(0, isOtherGeneration(listing.error) ? 1 : GENERATION, false);
}

function draw(): void {
  title(say(Word.TradeWhich));
  for (let at: u32 = 0; at < wholeParty.count; at++) {
    entry(showNickname(wholeParty, at, blank()), pick, at);
    if (GENERATION > 1 && wholeParty.isEgg(at)) detail(say(Word.EggMark), Colour.Forest);
    else detail(say(Word.LevelMark, wholeParty.record(at).level));
  }
}

/** An offer that has come in meanwhile is declined. */
function pick(): void {
  place = chosen();
  if (!isAnswer) {
    if (trade.stage === TradeStage.Invited) endTrade(TradeEnding.Withdrawn);
    clearTrade(0);
  }
  if (!packOwn(place, generation) || (isAnswer && !isFairTrade())) tellTradeRefusal();
  else if (takesOffence(place)) askDefaultNo(say(Word.TradeOffendsPikachu), askToSend);
  else askToSend();
}

/** Nothing of the creature is on the air until the player has agreed to this. */
function askToSend(): void {
  const word = trade.own.parcel.hasLetter ? Word.TradeSendsMail : Word.TradeSendsName;
  if (partner === 0) send();
  else askDefaultNo(say(word, showTrainerName(wholeParty, place, blank()).argument), send);
}

function send(): void {
  closeFrom(draw);
  if (isAnswer) {
    if (partner === 0) enterStage(TradeStage.Shown);
    else answerNode();
  } else if (partner === 0 ? !offerToSave(place, generation) : !offerToNode(partner, place)) {
    tellTradeRefusal();
  } else if (partner === 0) {
    reopenSave(otherSavePath);
  }
}
