// Giving a member an item to hold, and taking it back.
import { Colour } from "../../generated/display";
import { Word } from "../../generated/wording";
import { exchangeHeldItem } from "../../league/held-items";
import { bagAmount, bagCount, bagItem, party } from "../../rules/save";
import { isWorthHolding } from "../../rules/shop";
import { chosen, close, detail, entry, gap, line, menuKey, open, paragraph, say, tell, title } from "../kit";
import { chosenMember } from "../member-list";
import { commitAtOnce } from "../save/saving";
import { checkAllowed, memberName } from "./names";

/** The end of the chosen member's menu. */
export function heldItemRows(): void {
  const held = party.record(chosenMember()).item;
  entry(say(Word.GiveItem), openChoice);
  if (held === 0) return;
  entry(say(Word.TakeItem), take);
  gap();
  line(say(Word.ItemNames + held), Colour.Forest);
}

/** Gives the chosen member an item, or with 0 none. Unless that is refused, `leave` closes the screen that asked. */
export function handOver(item: u32, leave: () => void): void {
  if (!checkAllowed(exchangeHeldItem(chosenMember(), item))) return;
  leave();
  commitAtOnce(announce);
}

function openChoice(): void {
  open(drawChoice, menuKey);
}

function drawChoice(): void {
  let shown = 0;
  title(say(Word.GiveItem));
  for (let slot: u32 = 0; slot < bagCount(); slot++) {
    if (!isWorthHolding(bagItem(slot))) continue;
    entry(say(Word.ItemNames + bagItem(slot)), give, bagItem(slot));
    detail(say(Word.Times, bagAmount(slot)));
    shown++;
  }
  if (shown === 0) paragraph(say(Word.NothingToHold), Colour.Slate);
}

function give(): void {
  handOver(chosen(), close);
}

function take(): void {
  handOver(0, close);
}

function announce(): void {
  const held = party.record(chosenMember()).item;
  tell(say(held === 0 ? Word.HoldsNothingNow : Word.HoldsItemNow, memberName(chosenMember()).argument, held));
}
