// The people who trade a creature for another.

import { Gender } from "../../rules/journey";
import { wholeParty } from "../../rules/save";
import { END_OF_NAME } from "../../store/outline";
import { Ram, Rom, RomText } from "../addresses";
import { askMember, confirm, speak, stageSpectacle } from "../ask";
import { Saved } from "../fields";
import { chosenSpecies, memberInHand, refusesGlitch, removeChosen, stampGift, welcomeToParty } from "../members";
import { nearPointer, romByte, romBytes, romShort } from "../rom";
import { savedAt, savedBit, setSavedBit } from "../saved";
import { nextByte, onCommand } from "../script/machine";
import { Opcode } from "../script/opcodes";
import { Spectacle, stage } from "../stage";
import { world } from "../state";
import { NAME_BYTES } from "../text/letters";
import { copyString, fillBuffer, nameSpecies } from "../text/names";
import { Deed, noteDeed } from "../witness";
import { inMemory, workAt } from "../work";

const enum SwapField {
  Manner,
  Wanted,
  Offered,
  Nickname,
  Dvs = 14,
  Item = 16,
  TrainerId,
  TrainerName = 19,
  /** A `Gender`, or none for either. */
  Gender = 30,
  Bytes = 32,
}

/** Each manner of speaking has its own words for these. */
const enum Remark {
  Offer,
  Declined,
  Wrong,
  Done,
  Afterwards,
}

const MANNERS: u32 = 4;
const GIRLS_MANNER: u32 = 3;
const MALE_SIGN: u32 = 0xef;
const FEMALE_SIGN: u32 = 0xf5;
const TRADING_TICKS: u32 = 45;
const TRADING_TEXTS: StaticArray<u32> = [
  RomText.TradeSentName,
  RomText.TradeSent,
  RomText.TradeForYours,
  RomText.TradeSends,
  RomText.TradeFarewell,
  RomText.TradeFarewellName,
  RomText.TradeTakeCare,
];
const TEXTS_OF_SENDING: i32 = 2;

let told: i32 = 0;
let swap: u32 = 0;

function field(which: SwapField): u32 {
  return Rom.Swaps + swap * SwapField.Bytes + which;
}

function wantedGender(): Gender {
  return romByte(field(SwapField.Gender));
}

function remark(which: Remark): u32 {
  fillBuffer(Ram.Buffer2, nameSpecies(romByte(field(SwapField.Offered))));
  const wanted = nameSpecies(romByte(field(SwapField.Wanted)));
  fillBuffer(Ram.Name, wanted);
  const end = copyString(wanted, workAt(Ram.Buffer1));
  if (wantedGender() !== Gender.None)
    store<u16>(end, (END_OF_NAME << 8) | (wantedGender() === Gender.Male ? MALE_SIGN : FEMALE_SIGN));
  return nearPointer(Rom.SwapRemarks + 2 * (which * MANNERS + romByte(field(SwapField.Manner))));
}

function decline(): void {
  speak(remark(Remark.Declined));
}

/** The newcomer has the level of the one that it is traded for. */
function exchange(): void {
  const level = memberInHand().level;
  stage.picture = <u8>chosenSpecies();
  fillBuffer(Ram.SentSpecies, nameSpecies(chosenSpecies()));
  fillBuffer(Ram.Sender, inMemory(savedAt(Saved.PlayerName)));
  fillBuffer(Ram.Partner, field(SwapField.TrainerName));
  removeChosen();
  const record = welcomeToParty(romByte(field(SwapField.Offered)), level);
  stampGift(record, romByte(field(SwapField.Manner)) >= GIRLS_MANNER);
  romBytes(field(SwapField.Nickname), wholeParty.nickname(world.slot), NAME_BYTES);
  romBytes(field(SwapField.TrainerName), wholeParty.trainerName(world.slot), NAME_BYTES);
  record.dvs = bswap<u16>(<u16>romShort(field(SwapField.Dvs)));
  record.trainerId = romShort(field(SwapField.TrainerId));
  record.item = romByte(field(SwapField.Item));
  record.recomputeStats();
  record.wake();
  fillBuffer(Ram.ReceivedSpecies, nameSpecies(record.speciesIndex));
  told = 0;
  tellOfTrade();
}

function tellOfTrade(): void {
  if (told === TRADING_TEXTS.length) {
    remark(Remark.Done);
    speak(RomText.TradedFor, thank);
  } else speak(TRADING_TEXTS[told++], told === TEXTS_OF_SENDING ? showNewcomer : tellOfTrade);
}

function showNewcomer(): void {
  stage.picture = <u8>chosenSpecies();
  stageSpectacle(Spectacle.Trade, TRADING_TICKS, tellOfTrade);
}

function thank(): void {
  stage.picture = 0;
  speak(remark(Remark.Done));
}

function examine(): void {
  const isRightGender = wantedGender() === Gender.None || memberInHand().gender === wantedGender();
  if (chosenSpecies() !== romByte(field(SwapField.Wanted)) || !isRightGender) {
    speak(remark(Remark.Wrong));
    return;
  }
  if (refusesGlitch(memberInHand())) return;
  setSavedBit(Saved.TradeFlags, swap, true);
  speak(RomText.NPCTradeCable, exchange);
}

onCommand(Opcode.Trade, (): void => {
  noteDeed(Deed.Command, Opcode.Trade);
  swap = nextByte() & 7;
  if (savedBit(Saved.TradeFlags, swap)) speak(remark(Remark.Afterwards));
  else confirm(remark(Remark.Offer), (): void => askMember(examine, decline), decline);
});
