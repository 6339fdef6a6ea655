// The trade at hand, from its offer to its last commit.
import { Text } from "../../core/text";
import { wakeIn } from "../../core/timers";
import { Colour } from "../../generated/display";
import { Language } from "../../generated/letters";
import { Word } from "../../generated/wording";
import { commitExchange, commitRelease, tradeEvolution } from "../../league/trade";
import { obeySummons, otherSavePath, recallOtherSave, summonOtherSave } from "../../link/trade/one-card";
import { TradeStage } from "../../link/trade/record";
import {
  consentToTrade,
  endTrade,
  isCardWilling,
  releaseTradeFile,
  resumePromise,
  speakAfresh,
} from "../../link/trade/stages";
import { isBargaining, isPromised, observeTrade, TradeEnding, talk, trade } from "../../link/trade/state";
import { Key } from "../../platform";
import { GENERATION } from "../../rules/party";
import { showNickname } from "../../rules/save";
import {
  explainTradeRefusal,
  guest,
  lockedPlace,
  mayExchange,
  NO_PLACE,
  refuseTrade,
  showGuestLetter,
  showParcelName,
  unpackParcel,
} from "../../rules/trade";
import { save } from "../../store/open-save";
import { tradeLock } from "../../store/trade-lock";
import { appearanceOfRecord, portrait } from "../creature";
import {
  announce,
  askDefaultNo,
  blank,
  callPlayer,
  close,
  closeAll,
  closeFrom,
  detail,
  dropNews,
  entry,
  gap,
  isOpen,
  isPlayerIdle,
  line,
  menuKey,
  open,
  paragraph,
  roomy,
  say,
  tell,
  title,
} from "../kit";
import { evolveParty } from "../league/evolution";
import { reopenSave } from "../save/reopen";
import { openGuestSummary } from "../summary";
import { chooseAnswer, chooseOtherSave, tellTradeRefusal } from "./offering";

/** A trade that has ended while the player is busy looks this often for a pause. */
const BUSY_MILLIS: u32 = 2000;

/** `guest` holds the other's creature. */
let hasGuest: bool = false;
/** The last commit was refused, and waits for the player. */
let isStuck: bool = false;
let opensOtherSave: bool = false;

/** The main menu's row. */
export function tradeEntry(): void {
  entry(say(Word.TradeMenu), showTrade);
  if (tradeLock.isSet) detail(say(Word.TradeUnfinishedMark), Colour.Red);
  else if (trade.stage === TradeStage.Invited) detail(say(Word.TradeOfferMark), Colour.Red);
}

/** For a save that has just been opened: leaves the main menu, or the trade in which the save has a part. */
export function takeUpTrade(): void {
  closeAll();
  if (tradeLock.isSet) showTrade();
  else if (obeySummons()) tell(say(Word.TradeOtherSaveWaits), (): void => reopenSave(otherSavePath));
}

export function startTradeScreens(): void {
  observeTrade(follow);
}

function showTrade(): void {
  if (!tradeLock.isSet) {
    if (isBargaining()) openTrade();
    else open(drawPartners, menuKey);
    return;
  }
  open(draw, key);
  if (resumePromise()) {
    if (trade.isOnOneCard) recallOtherSave();
    return;
  }
  closeFrom(draw);
  tellTradeRefusal();
}

function drawPartners(): void {
  title(say(Word.TradeMenu));
  entry(say(Word.TradeWithSave), chooseOtherSave);
  gap();
  paragraph(say(Word.TradeWithPlayer), Colour.Slate);
}

/** The cursor starts on the other's creature, so that a key meant for the screen before answers nothing. */
function openTrade(): void {
  hasGuest = trade.stage > TradeStage.Offered && trade.other.parcel.length > 0 && unpackParcel(trade.other.parcel);
  open(draw, key);
  callPlayer();
}

/** An offer interrupts only a player who is doing nothing. For the others it waits behind the main menu. */
function follow(): void {
  const isWatching = isOpen(draw) || isPlayerIdle();
  isStuck = false;
  dropNews();
  if (trade.stage >= TradeStage.Done && isPromised()) {
    if (isWatching) openTrade();
    wakeIn(0, conclude);
  } else if (trade.stage === TradeStage.Off) {
    if (isWatching) tellEnding();
  } else if (trade.stage === TradeStage.Offered || (isWatching && trade.stage !== TradeStage.Done)) {
    openTrade();
  } else if (trade.stage === TradeStage.Invited) {
    announce(Word.TradeWaits);
  }
}

function partnerName(): Text {
  if (!trade.isOnOneCard) return trade.peerName;
  const name = otherSavePath.show(otherSavePath.nameStart, blank());
  name.length = min<u8>(name.length, 20);
  return name;
}

function tellEnding(): void {
  opensOtherSave = trade.isOnOneCard;
  closeFrom(draw);
  if (talk.ending === TradeEnding.Unfit) tell(explainTradeRefusal(blank().word(Word.TradeIsOff)), leave);
  else tell(say(Word.TradeEndings + talk.ending, partnerName().argument), leave);
}

/** On one card, the other save has its last commit to make too. */
function leave(): void {
  if (opensOtherSave && otherSavePath.length > 0) reopenSave(otherSavePath);
}

function conclude(): void {
  if (!isPromised() || trade.stage < TradeStage.Done) return;
  if (!isOpen(draw) && !isPlayerIdle()) {
    wakeIn(BUSY_MILLIS, conclude);
    return;
  }
  openTrade();
  if (trade.stage === TradeStage.Done) exchange(false);
  else if (isCardWilling(commitRelease())) {
    releaseTradeFile();
    tellEnding();
  } else isStuck = true;
}

/** With `takesGift`, the newcomer joins a party that the promised member has left on the cartridge. */
function exchange(takesGift: bool): void {
  const place = lockedPlace();
  const isAllowed = hasGuest && (place !== NO_PLACE || takesGift || refuseTrade(Word.TradeMissing));
  isStuck =
    !isAllowed || !mayExchange(place, trade.generation) || !isCardWilling(commitExchange(place, trade.generation));
  if (isStuck) return;
  trade.release(trade.side);
  opensOtherSave = trade.isOnOneCard;
  closeFrom(draw);
  const gone = showParcelName(trade.own.parcel, blank());
  const news = say(Word.TradeDone, gone.argument, showNickname(guest, 0, blank()).argument);
  tell(tradeEvolution === 0 ? news : news.say(Word.TradeEvolved, tradeEvolution), (): void => evolveParty(leave));
}

function drawGuest(): void {
  const record = guest.record(0);
  const isEgg = guest.isEgg(0);
  if (roomy) portrait(isEgg ? guest.listed(0) : appearanceOfRecord(record));
  entry(say(Word.TradeGets, showNickname(guest, 0, blank()).argument), isEgg ? null : openGuestSummary);
  if (isEgg) return;
  detail(say(Word.TradeLook));
  line(say(Word.SpeciesNames + record.species), Colour.Forest);
  detail(say(Word.LevelMark, record.level));
  if (GENERATION === 1) return;
  if (record.item !== 0) line(say(Word.ItemNames + record.item), Colour.Blue);
  if (trade.other.parcel.hasLetter) paragraph(showGuestLetter(blank()), Colour.Blue);
}

function drawWaiting(): void {
  if (trade.isOnOneCard) {
    paragraph(say(Word.TradeAwaitsSave), Colour.Slate);
    entry(say(Word.TradeGoOn), goToOtherSave);
    entry(say(Word.TradeCallOff), askToCallOff);
    return;
  }
  paragraph(say(Word.TradeAwaitsPeer, partnerName().argument), Colour.Slate);
  entry(say(Word.TradeCallAgain), speakAfresh);
  entry(say(Word.TradeFinishAlone), (): void => askAlone(Word.TradeFinishAloneQuestion, finishAlone));
  entry(say(Word.TradeCancelAlone), askToCancelAlone);
}

function drawStuck(): void {
  paragraph(explainTradeRefusal(blank()), Colour.Red);
  entry(say(Word.SaveTryAgain), conclude);
  if (trade.stage !== TradeStage.Done) return;
  entry(say(Word.TradeFinishAlone), (): void => askAlone(Word.TradeGiftQuestion, (): void => exchange(true)));
  entry(say(Word.TradeCancelAlone), askToCancelAlone);
}

function drawBargain(stage: TradeStage): void {
  const isForeign = hasGuest && <bool>trade.other.parcel.isJapanese !== (save.language === Language.Japanese);
  if (isForeign) paragraph(say(Word.TradeLosesNames), Colour.Red);
  if (stage === TradeStage.Invited) entry(say(Word.TradeChooseYours), chooseAnswer);
  else if (stage === TradeStage.Shown) entry(say(Word.TradeConfirm), consentToTrade);
  else paragraph(say(stage === TradeStage.Consented ? Word.TradeAwaitsConsent : Word.TradeAwaitsAnswer), Colour.Slate);
  entry(say(stage === TradeStage.Invited ? Word.DeclineChallenge : Word.TradeCallOff), askToCallOff);
}

function draw(): void {
  const stage = trade.stage;
  title(say(Word.TradeTitle, partnerName().argument));
  if (hasGuest) drawGuest();
  if (stage !== TradeStage.Invited && trade.own.parcel.length > 0)
    line(say(Word.TradeGives, showParcelName(trade.own.parcel, blank()).argument));
  gap();
  if (isStuck) drawStuck();
  else if (stage >= TradeStage.Done) line(say(Word.SavingNow));
  else if (isPromised()) drawWaiting();
  else drawBargain(stage);
}

function goToOtherSave(): void {
  opensOtherSave = true;
  if (summonOtherSave()) leave();
  else tellTradeRefusal();
}

function askAlone(question: Word, settle: () => void): void {
  askDefaultNo(say(question, partnerName().argument), settle);
}

function askToCancelAlone(): void {
  askAlone(Word.TradeCancelAloneQuestion, callOff);
}

function askToCallOff(): void {
  askDefaultNo(say(Word.TradeCallOffQuestion), callOff);
}

function callOff(): void {
  if (!endTrade(TradeEnding.Withdrawn)) tellTradeRefusal();
}

function finishAlone(): void {
  if (!endTrade(TradeEnding.None)) tellTradeRefusal();
}

/** Until a member is locked the player stays here, so that nothing can change it. */
function key(key: u32): void {
  if (key !== Key.Back) menuKey(key);
  else if (isPromised()) close();
  else askToCallOff();
}
