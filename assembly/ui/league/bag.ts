// The bag, in a battle and between battles.
import { itemAction } from "../../battle/action";
import { MOVE_SLOTS } from "../../battle/member";
import { Colour } from "../../generated/display";
import { Word } from "../../generated/wording";
import { isForBetweenBattles, isForOneMove, refusalToUse, useBetweenBattles } from "../../league/bag";
import { ballsThrown, leagueRefusalOf } from "../../league/battle";
import { shownMember } from "../../league/growth";
import { Aptitude, aptitudeOf, isLessonWaiting } from "../../league/lessons";
import { noteQuestions } from "../../league/questions";
import { RewardKind, rewardAt, rewardCount } from "../../league/rewards";
import { isBattling, SoloBattleKind, soloBattle } from "../../league/solo-battle";
import { isStone } from "../../rules/growth";
import { catchChance, isBall, isBattleItem, needsTarget } from "../../rules/items";
import { moveOfMachine } from "../../rules/machines";
import { GENERATION } from "../../rules/party";
import { bagAmount, bagCount, bagItem, isHmMove, party, pocketedMachines } from "../../rules/save";
import { isWorthHolding } from "../../rules/shop";
import { chooseAction, pickFighter } from "../battle";
import { moveDetails } from "../creature";
import {
  askDefaultNo,
  backTo,
  chosen,
  close,
  closeFrom,
  detail,
  entry,
  hint,
  list,
  menuKey,
  open,
  paragraph,
  say,
  tell,
  title,
  titleNote,
} from "../kit";
import { padded } from "../kit/words";
import { chosenMember, pickMember } from "../party";
import { commitAtOnce } from "../save/saving";
import { evolveParty } from "./evolution";
import { handOver } from "./held-items";
import { openLesson } from "./lesson";
import { checkAllowed, memberName } from "./names";
import { moveHint, pickPupil } from "./pupils";
import { levelNews } from "./stat-gains";

let item: u32 = 0;
let rewardsTold: u32 = 0;

export function openBag(): void {
  open(draw, menuKey);
}

function isWildBattle(): bool {
  return isBattling() && soloBattle.kind === <u8>SoloBattleKind.Wild;
}

/** A berry is medicine here, and is given to hold from the Party screen. */
function isForHolding(id: u32): bool {
  return GENERATION > 1 && isWorthHolding(id) && !needsTarget(id);
}

function drawItem(slot: u32): void {
  const id = bagItem(slot);
  const isUsable = isBattling() || isForBetweenBattles(id) || isForHolding(id);
  entry(say(Word.ItemNames + id), pickItem, id, isUsable ? Colour.Night : Colour.Mist);
  detail(padded(say(Word.Times, bagAmount(slot)), 3));
  if (!isWildBattle() || !isBall(id)) return;
  const percent = catchChance(id) / 100;
  detail(say(percent > 0 ? Word.Percent : Word.UnderOnePercent, percent), Colour.Forest);
}

/** Only what works in one, and balls first where they can be thrown. Returns how many. */
function listForBattle(): u32 {
  let shown: u32 = 0;
  for (let pass = isWildBattle() ? 0 : 1; pass < 2; pass++) {
    for (let slot: u32 = 0; slot < bagCount(); slot++) {
      const id = bagItem(slot);
      if (!isBattleItem(id) || isBall(id) !== (pass === 0)) continue;
      drawItem(slot);
      shown++;
    }
  }
  return shown;
}

function draw(): void {
  title(say(Word.BagMenu));
  if (isWildBattle()) titleNote(say(Word.ThrowNumber, ballsThrown + 1));
  const shown = isBattling() ? listForBattle() : bagCount() + pocketedMachines();
  if (!isBattling()) list(shown, drawItem);
  if (shown === 0) paragraph(say(Word.BagIsEmpty), Colour.Slate);
  else if (moveOfMachine(chosen()) !== 0) hint(moveHint(moveOfMachine(chosen())));
}

function pickItem(): void {
  useFromBag(chosen());
}

/** Where no bag lies below, the list of the party stays open afterwards. */
export function useFromBag(id: u32): void {
  item = id;
  if (!isBattling()) {
    if (GENERATION > 1 && isForHolding(item)) pickMember(Word.WhoHolds, pickHolder);
    else if (!checkAllowed(refusalToUse(item))) return;
    else if (moveOfMachine(item) !== 0) pickPupil(moveOfMachine(item), confirmPupil);
    else pickMember(Word.GiveTo, pickTarget);
  } else if (needsTarget(item)) {
    pickFighter(Word.GiveTo, pickTarget);
  } else {
    use(itemAction(item, 0, 0));
  }
}

/** For a TM or a Rare Candy whose member has been chosen elsewhere. */
export function useOnMember(id: u32, slot: u32): void {
  item = id;
  use(itemAction(id, slot, 0));
}

function pickHolder(): void {
  handOver(item, close);
}

/** An HM move stays for good, so it is never taught by a slip of the thumb. */
function confirmPupil(): void {
  const move = moveOfMachine(item);
  if (isHmMove(move) && aptitudeOf(party.record(chosenMember()), move) === Aptitude.Able)
    askDefaultNo(say(Word.TeachForGood, move, memberName(chosenMember()).argument), pickTarget);
  else pickTarget();
}

function pickTarget(): void {
  if (isForOneMove(item)) open(drawMoves, menuKey);
  else use(itemAction(item, chosenMember(), 0));
}

function drawMoves(): void {
  const member = shownMember(chosenMember());
  title(say(Word.WhichMove));
  for (let slot: u32 = 0; slot < MOVE_SLOTS; slot++) {
    if (member.moves[slot] === 0) continue;
    entry(say(Word.MoveNames + member.moves[slot]), useOnMove, slot);
    moveDetails(member.moves[slot], member.pp[slot]);
  }
}

function useOnMove(): void {
  use(itemAction(item, chosenMember(), chosen()));
}

function use(action: u32): void {
  if (!checkAllowed(isBattling() ? leagueRefusalOf(action) : useBetweenBattles(action))) return;
  if (isBattling()) {
    closeFrom(draw);
    chooseAction(action);
    return;
  }
  closeFrom(drawMoves);
  backTo(draw);
  if (isStone(item)) evolveParty(null);
  else if (moveOfMachine(item) !== 0 && isLessonWaiting()) openLesson(saveUse);
  else saveUse();
}

function saveUse(): void {
  rewardsTold = 0;
  noteQuestions();
  commitAtOnce(rewardCount() > 0 || moveOfMachine(item) !== 0 ? tellReward : announceUse);
}

/** The level and the moves that an item has brought, and then the questions that a level leaves. */
function tellReward(): void {
  if (rewardsTold === rewardCount()) {
    evolveParty(null);
    return;
  }
  const reward = rewardAt(rewardsTold++);
  const word: u32 = reward.kind === <u8>RewardKind.Held ? reward.value : Word.RewardNews + reward.kind;
  const isLevel = reward.kind === <u8>RewardKind.Level;
  tell(isLevel ? levelNews(reward.slot) : say(word, memberName(reward.slot).argument, reward.value), tellReward);
}

function announceUse(): void {
  tell(say(Word.ItemWasUsed, memberName(chosenMember()).argument, item));
}
