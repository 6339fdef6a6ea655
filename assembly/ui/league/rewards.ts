// How a battle ended, and all that it brought.

import { Task } from "../../core/timers";
import { Colour } from "../../generated/display";
import { Word } from "../../generated/wording";
import { syncParty } from "../../league/condition";
import { formerSpecies } from "../../league/evolution";
import { wildDvs } from "../../league/explore";
import { describeGift } from "../../league/gifts";
import { expEarned, lastValue, Reward, RewardKind, rewardAt, rewardCount } from "../../league/rewards";
import { Outcome, SoloBattleKind, soloBattle } from "../../league/solo-battle";
import { Key } from "../../platform";
import { appearanceOf } from "../../rules/pictures";
import { badgeWord } from "../../rules/region";
import { box, cartridge, isUnnamed, party, showNickname } from "../../rules/save";
import { viewOf } from "../../rules/view";
import { save } from "../../store/open-save";
import { appearanceOfRecord, portrait } from "../creature";
import {
  blank,
  chosen,
  close,
  detail,
  entry,
  gap,
  line,
  menuKey,
  open,
  paragraph,
  roomy,
  say,
  title,
  titleNote,
} from "../kit";
import { askNickname } from "../naming";
import { memberName, opponentName } from "./names";
import { suggestionEntry, suggestionHint } from "./suggestion-row";

let onDone: Task | null = null;

export function openRewards(done: Task | null): void {
  onDone = done;
  syncParty();
  open(draw, key);
}

function argumentOf(reward: Reward): u32 {
  if (reward.kind === <u8>RewardKind.Badge) return badgeWord(reward.value);
  return reward.kind > <u8>RewardKind.Badge ? Word.LadderNames + reward.value : reward.value;
}

/** The rewards of the kinds from `first` to `last`. Those that belong to no member have slot 0. */
function drawRewards(first: RewardKind, last: RewardKind, slot: u32, ink: Colour): void {
  for (let index: u32 = 0; index < rewardCount(); index++) {
    const reward = rewardAt(index);
    if (<i32>reward.kind < first || <i32>reward.kind > last || reward.slot !== slot) continue;
    // One without a nickname bears its new species' name already.
    const isRenamed = reward.kind === <u8>RewardKind.Evolution && isUnnamed(party, slot, save.language);
    line(
      isRenamed ? say(Word.GrewFrom, formerSpecies[slot]) : say(Word.RewardLines + reward.kind, argumentOf(reward)),
      ink,
    );
  }
}

/** Under a heading, if there are any. */
function drawGifts(kind: RewardKind): void {
  let count: u32 = 0;
  for (let index: u32 = 0; index < rewardCount(); index++) {
    const reward = rewardAt(index);
    if (<i32>reward.kind !== kind) continue;
    if (count++ === 0) line(say(Word.RewardLines + kind), Colour.Red);
    line(describeGift(reward.value, blank().glyph(0x20)), Colour.Purple);
  }
}

function drawMember(slot: u32): void {
  const exp = expEarned(slot);
  const level = lastValue(RewardKind.Level, slot);
  const hold = lastValue(RewardKind.Held, slot);
  if (exp === 0 && level === 0 && hold === 0) return;
  line(memberName(slot));
  detail(say(Word.PlusExp, exp), Colour.Blue);
  if (level > 0) detail(say(Word.NewLevel, level), Colour.Forest);
  drawRewards(RewardKind.Move, RewardKind.Evolution, slot, Colour.Purple);
  if (hold !== 0) paragraph(say(hold), Colour.Red);
}

function leadAppearance(): u32 {
  return soloBattle.kind === <u8>SoloBattleKind.Wild ? appearanceOf(soloBattle.lead, wildDvs()) : soloBattle.lead;
}

function draw(): void {
  title(say(Word.Outcomes + soloBattle.outcome));
  titleNote(opponentName(soloBattle));
  if (roomy)
    portrait(
      soloBattle.outcome === <u8>Outcome.Won
        ? appearanceOfRecord(party.record(viewOf(0).activeSlot))
        : leadAppearance(),
    );
  if (soloBattle.outcome === <u8>Outcome.Lost) paragraph(say(Word.LossCostsNothing));
  else if (rewardCount() === 0) line(say(Word.NothingEarned), Colour.Slate);
  drawRewards(RewardKind.Badge, RewardKind.RouteBeaten, 0, Colour.Red);
  drawRewards(RewardKind.Prize, RewardKind.CatchInBox, 0, Colour.Forest);
  if (isCatchBoxed() && save.loadedBox !== cartridge.currentBox)
    paragraph(say(Word.CatchOverflowed, cartridge.currentBox + 1, save.loadedBox + 1));
  drawGifts(RewardKind.Gift);
  drawGifts(RewardKind.GiftWaits);
  for (let slot: u32 = 0; slot < party.count; slot++) drawMember(slot);
  drawRewards(RewardKind.DexSeen, RewardKind.DexOwned, 0, Colour.Slate);
  gap();
  entry(say(Word.Continue), leave);
  if (isCatchBoxed() || lastValue(RewardKind.CatchInParty, 0) !== 0) nicknameRow();
  suggestionEntry();
  suggestionHint();
}

/** Its box is shut again if a nickname could not be saved. */
function isCatchBoxed(): bool {
  return lastValue(RewardKind.CatchInBox, 0) !== 0 && box.count > 0;
}

/** A catch is the first of the open box, or the last of the party. */
function nicknameRow(): void {
  const slot = isCatchBoxed() ? 0 : party.count - 1;
  entry(say(Word.Nickname), (): void => askNickname(isCatchBoxed() ? box : party, chosen()), slot);
  detail(showNickname(isCatchBoxed() ? box : party, slot, blank()), Colour.Blue);
}

function leave(): void {
  const done = onDone;
  close();
  if (done) done();
}

function key(key: u32): void {
  if (key === Key.Back) leave();
  else menuKey(key);
}
