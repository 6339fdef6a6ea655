// The bag, in a fight and between fights.
import { itemAction } from "../../battle/action";
import { MOVE_SLOTS } from "../../battle/member";
import { Colour } from "../../generated/display";
import { Word } from "../../generated/wording";
import { denialOfItem, useBetweenFights } from "../../league/bag";
import { Denial } from "../../league/denial";
import { ballsThrown, denialOf } from "../../league/fight";
import { shownMember } from "../../league/growth";
import { isFighting, MatchKind, match } from "../../league/match";
import { isStone } from "../../rules/growth";
import { catchChance, isBall, isBattleItem, needsMoveSlot, needsTarget } from "../../rules/items";
import { bagAmount, bagCount, bagItem } from "../../rules/save";
import { chooseAction, pickFighter } from "../battle";
import { moveDetails } from "../creature";
import {
  backTo,
  chosen,
  closeFrom,
  detail,
  entry,
  open,
  pageKey,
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
import { checkAllowed, memberName } from "./names";

let item: u32 = 0;

export function openBag(): void {
  open(draw, pageKey);
}

function isWildFight(): bool {
  return isFighting() && match.kind === <u8>MatchKind.Wild;
}

function drawItem(slot: u32): void {
  const id = bagItem(slot);
  const isUsable = isFighting() || denialOfItem(id) === Denial.None;
  entry(say(Word.ItemNames + id), pickItem, id, isUsable ? Colour.Night : Colour.Mist);
  detail(padded(say(Word.Times, bagAmount(slot)), 3));
  if (!isWildFight() || !isBall(id)) return;
  const percent = catchChance(id) / 100;
  detail(say(percent > 0 ? Word.Percent : Word.UnderOnePercent, percent), Colour.Forest);
}

/** A fight lists only what works in one, and balls first where they can be thrown. */
function draw(): void {
  let shown = 0;
  title(say(Word.BagMenu));
  if (isWildFight()) titleNote(say(Word.ThrowNumber, ballsThrown + 1));
  for (let pass = isWildFight() ? 0 : 1; pass < 2; pass++) {
    for (let slot: u32 = 0; slot < bagCount(); slot++) {
      const id = bagItem(slot);
      if (isFighting() && (!isBattleItem(id) || isBall(id) !== (pass === 0))) continue;
      drawItem(slot);
      shown++;
    }
  }
  if (shown === 0) paragraph(say(Word.BagIsEmpty), Colour.Slate);
}

function pickItem(): void {
  item = chosen();
  if (!isFighting()) {
    if (checkAllowed(denialOfItem(item))) pickMember(Word.GiveTo, pickTarget);
  } else if (needsTarget(item)) {
    pickFighter(Word.GiveTo, pickTarget);
  } else {
    use(itemAction(item, 0, 0));
  }
}

function pickTarget(): void {
  if (needsMoveSlot(item)) open(drawMoves, pageKey);
  else use(itemAction(item, chosenMember(), 0));
}

function drawMoves(): void {
  const member = shownMember(chosenMember());
  title(say(Word.WhichMove));
  for (let slot: u32 = 0; slot < MOVE_SLOTS; slot++) {
    if (member.moves[slot] === 0) continue;
    entry(say(Word.MoveNames + member.moves[slot]), pickMove, slot);
    moveDetails(member.moves[slot], member.pp[slot]);
  }
}

function pickMove(): void {
  use(itemAction(item, chosenMember(), chosen()));
}

function use(action: u32): void {
  if (!checkAllowed(isFighting() ? denialOf(action) : useBetweenFights(action))) return;
  if (isFighting()) {
    closeFrom(draw);
    chooseAction(action);
    return;
  }
  backTo(draw);
  if (isStone(item)) evolveParty(null);
  else commitAtOnce(announceUse);
}

function announceUse(): void {
  tell(say(Word.ItemWasUsed, memberName(chosenMember()).argument, item));
}
