// The desks of the link rooms and the Battle Tower, and Mystery Gift. No cable is ever attached, so the link desks turn
// the player away in the cartridge's own words. What lies beyond the desks has no handler, and is refused by name.

import { MOVE_SLOTS } from "../../battle/member";
import { MoveId, SpeciesId } from "../../generated/rules";
import { Word } from "../../generated/wording";
import { wholeParty } from "../../rules/save";
import { Ram, RomText } from "../addresses";
import { addOptions, askOption, beginOptions, carryOn, reply, speak } from "../ask";
import { Aside, Saved } from "../fields";
import { holdsMail, memberAt } from "../members";
import { receiveItem } from "../pack";
import { refuseScript } from "../refusal";
import { aside, asideAt, saved, setAside } from "../saved";
import { onCommand, onSpecial, refuseSpecial, setTruth, setValue } from "../script/machine";
import { Opcode } from "../script/opcodes";
import { Special } from "../script/specials";
import { script } from "../state";
import { fillBuffer, nameItem, nameMove, nameSpecies, spellNumber } from "../text/names";
import { workAt } from "../work";

const enum CapsuleVerdict {
  Fit,
  NewSpecies,
  NewMove,
  Mail,
}

/** Those of the Battle Tower's actions that its lobby and Goldenrod's Pokémon Center need. */
const enum TowerAction {
  HasReadRules = 0,
  NoteRulesRead = 1,
  ChallengeState = 2,
  CancelChallenge = 4,
  ForgetMobileBattle = 6,
  IsOwnSave = 9,
  GsBall = 11,
  ForgetTrainers = 26,
}

const GIFT_LOCKED: u32 = 0xff;
const HAS_READ_RULES: u32 = 2;
const TOWER_TEAM: u32 = 3;
const TOWER_STREAK: u32 = 7;
const TOWER_CANCELLED: u32 = 4;

/** A bit for each of the tower's rules that the party breaks, and that is yet to be told. */
let brokenRules: u32 = 0;

function answerNo(): void {
  setTruth(false);
}

onSpecial(Special.SetBitsForLinkTradeRequest, carryOn);
onSpecial(Special.SetBitsForBattleRequest, carryOn);
onSpecial(Special.SetBitsForTimeCapsuleRequest, carryOn);
onSpecial(Special.WaitForOtherPlayerToExit, carryOn);
onSpecial(Special.CloseLink, carryOn);
onSpecial(Special.Function101220, carryOn);
onSpecial(Special.WaitForLinkedFriend, answerNo);
onSpecial(Special.CableClubCheckWhichChris, answerNo);
onSpecial(Special.CheckMobileAdapterStatusSpecial, answerNo);

function singleOut(slot: u32, verdict: CapsuleVerdict): CapsuleVerdict {
  nameSpecies(wholeParty.listed(slot));
  return verdict;
}

function judgeForCapsule(): CapsuleVerdict {
  for (let slot: u32 = 0; slot < wholeParty.count; slot++)
    if (wholeParty.listed(slot) > <u32>SpeciesId.Mew) return singleOut(slot, CapsuleVerdict.NewSpecies);
  for (let slot: u32 = 0; slot < wholeParty.count; slot++)
    if (holdsMail(slot)) return singleOut(slot, CapsuleVerdict.Mail);
  for (let at: u32 = 0; at < wholeParty.count * MOVE_SLOTS; at++) {
    const move = memberAt(at / MOVE_SLOTS).moves[at % MOVE_SLOTS];
    if (move <= <u32>MoveId.Struggle) continue;
    fillBuffer(Ram.Buffer2, nameMove(move));
    return singleOut(at / MOVE_SLOTS, CapsuleVerdict.NewMove);
  }
  return CapsuleVerdict.Fit;
}

onSpecial(Special.CheckTimeCapsuleCompatibility, (): void => setValue(judgeForCapsule()));

onSpecial(Special.TrainerHouse, (): void => setValue(aside(Aside.TrainerHouseFlag)));
onSpecial(Special.CheckMysteryGift, (): void => setValue(aside(Aside.GiftItem) === 0 ? 0 : aside(Aside.GiftItem) + 1));
onSpecial(Special.UnlockMysteryGift, (): void => {
  if (aside(Aside.GiftUnlocked) === GIFT_LOCKED) memory.fill(asideAt(Aside.GiftItem), 0, 2);
});
onSpecial(Special.GetMysteryGiftItem, (): void => {
  setTruth(receiveItem(aside(Aside.GiftItem)));
  if (script.value === 0) return;
  nameItem(aside(Aside.GiftItem));
  setAside(Aside.GiftItem, 0);
  speak(RomText.GiftArrived);
});

onSpecial(Special.BattleTowerAction, (): void => {
  const action: TowerAction = script.value;
  if (action === TowerAction.GsBall) setValue(aside(Aside.GsBall));
  else if (action === TowerAction.IsOwnSave) setValue(saved(Saved.HasBeenSaved));
  else if (action === TowerAction.ChallengeState) setValue(aside(Aside.TowerState));
  else if (action === TowerAction.CancelChallenge) setAside(Aside.TowerState, 0);
  else if (action === TowerAction.HasReadRules) setValue(aside(Aside.TowerFlags) & HAS_READ_RULES);
  else if (action === TowerAction.NoteRulesRead) setAside(Aside.TowerFlags, aside(Aside.TowerFlags) | HAS_READ_RULES);
  else if (action === TowerAction.ForgetTrainers) {
    memory.fill(asideAt(Aside.TowerTrainers), 0xff, TOWER_STREAK);
    setAside(Aside.TowerWins, 0);
  } else if (action !== TowerAction.ForgetMobileBattle) refuseSpecial(Special.BattleTowerAction);
});

onCommand(Opcode.BattleTowerText, (): void => refuseScript(Word.TowerRefused));

onSpecial(Special.MenuChallengeExplanationCancel, (): void => {
  setValue(TOWER_CANCELLED);
  beginOptions();
  addOptions(Word.TowerErrands, 3);
  askOption((): void => setValue(reply));
});

function findBrokenRules(): u32 {
  let broken = u32(wholeParty.count !== TOWER_TEAM);
  for (let slot: u32 = 0; slot < wholeParty.count; slot++) {
    if (wholeParty.isEgg(slot)) broken |= 8;
    for (let other: u32 = 0; other < slot && !wholeParty.isEgg(slot); other++) {
      if (wholeParty.isEgg(other)) continue;
      if (wholeParty.listed(other) === wholeParty.listed(slot)) broken |= 2;
      if (memberAt(slot).item !== 0 && memberAt(other).item === memberAt(slot).item) broken |= 4;
    }
  }
  return broken;
}

function tellBrokenRules(): void {
  const rule = ctz(brokenRules);
  brokenRules &= brokenRules - 1;
  if (rule === 0) speak(RomText.OnlyThreeMonMayBeEntered, tellBrokenRules);
  else if (rule === 1) speak(RomText.TheMonMustAllBeDifferentKinds, tellBrokenRules);
  else if (rule === 2) speak(RomText.TheMonMustNotHoldTheSameItems, tellBrokenRules);
  else if (rule === 3) speak(RomText.YouCantTakeAnEgg, tellBrokenRules);
  else speak(RomText.BattleTowerReturnWhenReady);
}

onSpecial(Special.CheckForBattleTowerRules, (): void => {
  brokenRules = findBrokenRules();
  setTruth(brokenRules !== 0);
  spellNumber(TOWER_TEAM, workAt(Ram.Buffer2));
  if (brokenRules !== 0) speak(RomText.ExcuseMeYoureNotReady, tellBrokenRules);
});
