// The Bug-Catching Contest.

import { PARTY_LIMIT } from "../../battle/member";
import { enrol } from "../../rules/journey";
import { Build, Member } from "../../rules/party";
import { box, party, Record, wholeParty } from "../../rules/save";
import { END_OF_LIST } from "../../store/outline";
import { Ram, Rom, RomScript, RomText } from "../addresses";
import { speak } from "../ask";
import { Landmark } from "../facts";
import { Saved } from "../fields";
import { isEventSet, setEvent } from "../flags";
import { admitCreature, lastSlot, memberAt, plainBuild, stampMeeting } from "../members";
import { nearPointer, romByte, romShort } from "../rom";
import { saved, savedAt, setSaved } from "../saved";
import { offerNickname } from "../script/gifts";
import { onSpecial, setTruth, setValue, startScript } from "../script/machine";
import { Special } from "../script/specials";
import { world } from "../state";
import { LETTER_SPACE } from "../text/letters";
import { copyString, fillBuffer, nameFoe, nameSpecies, nameTrainerClass } from "../text/names";
import { copyTimeTo, MINUTE, secondsIn, secondsSince } from "../time";
import { Chance, randomByte, randomWithin } from "../witness";
import { inMemory, setWideWork, workAt } from "../work";

const enum Homecoming {
  InParty,
  InBox,
  NoCatch,
}

const BALLS: u32 = 20;
const SECONDS: u32 = 20 * MINUTE;
const RIVALS: u32 = 10;
const ABSENT_RIVALS: u32 = 5;
const PLACES: u32 = 3;
const PLAYER: u32 = 1;
const FIRST_RIVAL: u32 = 2;
const SECOND_LISTED: u32 = Saved.Party + 2;

/** The first three, each a score above a species above a contestant. */
const PODIUM: usize = memory.data(4 * PLACES, 4);
const BORROWED: usize = memory.data(Saved.DexOwned - Saved.Party);
let announced: u32 = 0;

/** The one that the player has kept so far, whose species is 0 if there is none. */
export function contestCatch(): Record {
  return changetype<Record>(savedAt(Saved.ContestCatch));
}

export function parkBalls(): u32 {
  return saved(Saved.ParkBalls);
}

export function spendParkBall(): void {
  setSaved(Saved.ParkBalls, max<u32>(parkBalls(), 1) - 1);
}

/** For a catch in the contest, in place of `addCatch`, which would overwrite the members that wait at the gate. */
export function keepContestCatch(build: Build, caught: Member): void {
  const record = contestCatch();
  const kept = memberAt(0);
  // `enrol` fills a slot of the party, so the leader's is borrowed.
  memory.copy(BORROWED, savedAt(Saved.Party), party.bytes);
  enrol(party, 0, build, caught);
  memory.copy(changetype<usize>(record), changetype<usize>(kept), party.recordBytes);
  memory.copy(savedAt(Saved.Party), BORROWED, party.bytes);
}

/** Returns whether a script has begun. */
export function timeContest(): bool {
  const elapsed = secondsSince(secondsIn(Saved.ContestStart));
  const isOver = elapsed > world.contestSeconds;
  copyTimeTo(Saved.ContestStart);
  world.contestSeconds -= min(elapsed, world.contestSeconds);
  return isOver && startScript(RomScript.ContestOver);
}

onSpecial(Special.GiveParkBalls, (): void => {
  contestCatch().speciesIndex = 0;
  setSaved(Saved.ParkBalls, BALLS);
  world.contestSeconds = SECONDS;
  copyTimeTo(Saved.ContestStart);
});

/** All but the leader stay in the party's records, behind the end of its list. */
onSpecial(Special.ContestDropOffMons, (): void => {
  setTruth(memberAt(0).hp === 0);
  if (memberAt(0).hp === 0) return;
  setSaved(Saved.ContestSecondSpecies, saved(SECOND_LISTED));
  wholeParty.resize(1);
});
onSpecial(Special.ContestReturnMons, (): void => {
  setSaved(SECOND_LISTED, saved(Saved.ContestSecondSpecies));
  let count: u32 = 1;
  while (count < PARTY_LIMIT && wholeParty.listed(count) !== END_OF_LIST) count++;
  wholeParty.resize(count);
});

function absenceOf(rival: u32): u32 {
  return romShort(Rom.ContestantEvents + 2 * rival);
}

onSpecial(Special.SelectRandomBugContestContestants, (): void => {
  for (let rival: u32 = 0; rival < RIVALS; rival++) setEvent(absenceOf(rival), false);
  for (let absent: u32 = 0; absent < ABSENT_RIVALS; ) {
    const event = absenceOf(randomWithin(Chance.SelectRandomBugContestContestants, 0xff, 0, 249) / 25);
    absent += u32(!isEventSet(event));
    setEvent(event);
  }
});

function playersScore(): u32 {
  const record = contestCatch();
  if (record.speciesIndex === 0) return 0;
  let score = 3 * (record.stats[0] & 0xff) + ((record.hp & 0xff) >> 3) + u32(record.item !== 0);
  for (let stat: u32 = 0; stat < 6; stat++) score += record.stats[stat] & 0xff;
  const dvs = record.dvs;
  return score + ((dvs >> 5) & 16) + ((dvs >> 10) & 8) + ((dvs << 1) & 4) + ((dvs >> 5) & 1);
}

/** A tie goes to the later entry. */
function enter(contestant: u32, species: u32, score: u32): void {
  let entry = (score << 16) | (species << 8) | contestant;
  for (let place = PODIUM; place < PODIUM + 4 * PLACES; place += 4) {
    const held = load<u32>(place);
    if (entry >> 16 < held >> 16) continue;
    store<u32>(place, entry);
    entry = held;
  }
}

/** A class, an id, and three catches with their scores. */
function contestantRow(contestant: u32): u32 {
  return nearPointer(Rom.Contestants + 2 * ((contestant - 1) % (RIVALS + 1)));
}

function nameWinner(contestant: u32): void {
  const row = contestantRow(contestant);
  if (contestant === PLAYER) fillBuffer(Ram.WinnersName, inMemory(savedAt(Saved.PlayerName)));
  else {
    const end = copyString(nameTrainerClass(romByte(row)), workAt(Ram.WinnersName));
    store<u8>(end, LETTER_SPACE);
    copyString(nameFoe(romByte(row), romByte(row + 1)), end + 1);
  }
}

function announce(): void {
  if (announced-- === 0) return;
  const entry = load<u32>(PODIUM + 4 * announced);
  if ((entry & 0xff) === PLAYER) setValue(announced + 1);
  nameWinner(entry & 0xff);
  nameSpecies((entry >> 8) & 0xff);
  setWideWork(Ram.WinnersScore + 4 * announced, entry >> 16, 2);
  speak(announced === 0 ? RomText.FirstPlace : announced === 1 ? RomText.SecondPlace : RomText.ThirdPlace, announce);
}

onSpecial(Special.BugContestJudging, (): void => {
  memory.fill(PODIUM, 0, 4 * PLACES);
  for (let rival: u32 = 0; rival < RIVALS; rival++) {
    if (isEventSet(absenceOf(rival))) continue;
    const caught = contestantRow(FIRST_RIVAL + rival) + 2 + 3 * randomWithin(Chance.ComputeAIContestantScores, 3, 0, 2);
    enter(
      FIRST_RIVAL + rival,
      romByte(caught),
      romShort(caught + 1) + (randomByte(Chance.ComputeAIContestantScores) & 7),
    );
  }
  enter(PLAYER, contestCatch().speciesIndex, playersScore());
  setValue(0);
  announced = PLACES;
  announce();
});

onSpecial(Special.CheckPartyFullAfterContest, (): void => {
  const caught = contestCatch();
  const species = caught.speciesIndex;
  const roster = wholeParty.isFull ? box : wholeParty;
  setValue(species === 0 ? Homecoming.NoCatch : roster === box ? Homecoming.InBox : Homecoming.InParty);
  let record: Record | null = null;
  if (species !== 0) record = admitCreature(plainBuild(species, caught.level, caught.dvs));
  if (record) {
    memory.copy(changetype<usize>(record), changetype<usize>(caught), roster.recordBytes);
    stampMeeting(record, record.level, Landmark.NationalPark);
    nameSpecies(species);
    offerNickname(RomText.CaughtAskNickname, roster.nickname(roster === box ? 0 : lastSlot()), species);
  }
  caught.speciesIndex = 0;
});
