// The bag, in a battle and between battles.
import { itemAction } from "../../battle/action";
import { MOVE_SLOTS } from "../../battle/member";
import { Colour } from "../../generated/display";
import { Word } from "../../generated/wording";
import { refusalToUse, useBetweenBattles } from "../../league/bag";
import { ballsThrown, leagueRefusalOf } from "../../league/battle";
import { shownMember } from "../../league/growth";
import { LeagueRefusal } from "../../league/refusal";
import { isBattling, SoloBattleKind, soloBattle } from "../../league/solo-battle";
import { isStone } from "../../rules/growth";
import { catchChance, isBall, isBattleItem, needsMoveSlot, needsTarget } from "../../rules/items";
import { GENERATION } from "../../rules/party";
import { bagAmount, bagCount, bagItem } from "../../rules/save";
import { isWorthHolding } from "../../rules/shop";
import { chooseAction, pickFighter } from "../battle";
import { moveDetails } from "../creature";
import {
  backTo,
  chosen,
  close,
  closeFrom,
  detail,
  entry,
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
import { checkAllowed, memberName } from "./names";

let item: u32 = 0;
let onMovePicked: (slot: u32) => void = (): void => {};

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
  const isUsable = isBattling() || refusalToUse(id) === LeagueRefusal.None || isForHolding(id);
  entry(say(Word.ItemNames + id), pickItem, id, isUsable ? Colour.Night : Colour.Mist);
  detail(padded(say(Word.Times, bagAmount(slot)), 3));
  if (!isWildBattle() || !isBall(id)) return;
  const percent = catchChance(id) / 100;
  detail(say(percent > 0 ? Word.Percent : Word.UnderOnePercent, percent), Colour.Forest);
}

/** A battle lists only what works in one, and balls first where they can be thrown. */
function draw(): void {
  let shown = 0;
  title(say(Word.BagMenu));
  if (isWildBattle()) titleNote(say(Word.ThrowNumber, ballsThrown + 1));
  for (let pass = isWildBattle() ? 0 : 1; pass < 2; pass++) {
    for (let slot: u32 = 0; slot < bagCount(); slot++) {
      const id = bagItem(slot);
      if (isBattling() && (!isBattleItem(id) || isBall(id) !== (pass === 0))) continue;
      drawItem(slot);
      shown++;
    }
  }
  if (shown === 0) paragraph(say(Word.BagIsEmpty), Colour.Slate);
}

function pickItem(): void {
  useFromBag(chosen());
}

/** Where no bag lies below, the list of the party stays open afterwards. */
export function useFromBag(id: u32): void {
  item = id;
  if (!isBattling()) {
    if (GENERATION > 1 && isForHolding(item)) pickMember(Word.WhoHolds, pickHolder);
    else if (checkAllowed(refusalToUse(item))) pickMember(Word.GiveTo, pickTarget);
  } else if (needsTarget(item)) {
    pickFighter(Word.GiveTo, pickTarget);
  } else {
    use(itemAction(item, 0, 0));
  }
}

function pickHolder(): void {
  handOver(item, close);
}

function pickTarget(): void {
  if (needsMoveSlot(item)) pickMoveOfMember(useOnMove);
  else use(itemAction(item, chosenMember(), 0));
}

/** `picked` takes the move's slot, and closes the list. */
export function pickMoveOfMember(picked: (slot: u32) => void): void {
  onMovePicked = picked;
  open(drawMoves, menuKey);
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
  onMovePicked(chosen());
}

function useOnMove(slot: u32): void {
  use(itemAction(item, chosenMember(), slot));
}

function use(action: u32): void {
  if (!checkAllowed(isBattling() ? leagueRefusalOf(action) : useBetweenBattles(action))) return;
  if (isBattling()) {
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
