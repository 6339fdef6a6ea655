// A species' page of the Pokédex: every way to come by it, each of which leads there.

import { Text } from "../../core/text";
import { Colour } from "../../generated/display";
import { Word } from "../../generated/wording";
import { setTimeOfDay, timeOfDay } from "../../league/clock";
import { areaNow, isAreaOpen } from "../../league/explore";
import { describeFeat } from "../../league/feats";
import { GiftState, giftCount, giftOfSpecies, giftState } from "../../league/gifts";
import { findHabitats, Habitat } from "../../league/habitats";
import { describeEvolution, earlierFormOf } from "../../rules/learnsets";
import { TIME_COUNT } from "../../rules/region";
import { DexListing, drawPageTop, openSpeciesList } from "../dex";
import { blank, chosen, close, detail, entry, fitsRow, gap, line, menuKey, open, paragraph, say } from "../kit";
import { describeLevels, setOutFor } from "./explore";
import { openGiftsAt } from "./gifts";

const AT_ANY_TIME: u32 = (1 << TIME_COUNT) - 1;

let species: u32 = 0;
let habitatCount: u32 = 0;
let earlierForm: u32 = 0;
let gift: i32 = -1;

export function openDex(): void {
  openSpeciesList(DexListing.All, openPage);
}

function openPage(): void {
  species = chosen();
  habitatCount = findHabitats(species);
  earlierForm = earlierFormOf(species);
  gift = giftOfSpecies(species);
  open(draw, menuKey);
}

/** On the entry's own row if both fit, and otherwise below it. */
function annotate(label: Text, note: Text): void {
  if (!fitsRow(label, note)) line(blank());
  detail(note);
}

function drawHabitat(index: u32): void {
  const habitat = Habitat.at(index);
  const isOpen = isAreaOpen(habitat.area);
  const name = say(Word.AreaNames + habitat.area);
  entry(name, setOut, index, isOpen ? Colour.Night : Colour.Mist);
  const note = describeLevels(habitat.lowestLevel, habitat.highestLevel);
  if (TIME_COUNT > 1) {
    for (let times: u32 = habitat.times; times !== 0 && habitat.times !== AT_ANY_TIME; times &= times - 1)
      note.say(Word.AndTime, Word.TimeNames + ctz(times));
  }
  if (!isOpen) note.say(Word.AndBadges, areaNow(habitat.area).badges);
  annotate(name, note);
}

function drawEarlierForm(): void {
  const name = say(Word.EvolvesFrom, earlierForm);
  entry(name, openPage, earlierForm);
  annotate(name, describeEvolution(earlierForm, species, blank()));
}

function drawGift(): void {
  const state = giftState(gift);
  entry(say(Word.ComesAsGift), showGift);
  if (state === GiftState.Locked) paragraph(describeFeat(gift, blank()), Colour.Slate);
  else detail(say(state === GiftState.Waiting ? Word.GiftIsWaiting : Word.GiftIsTaken));
}

function draw(): void {
  drawPageTop(species);
  gap();
  if (gift >= 0) drawGift();
  if (earlierForm !== species) drawEarlierForm();
  for (let index: u32 = 0; index < habitatCount; index++) drawHabitat(index);
  if (gift < 0 && earlierForm === species && habitatCount === 0)
    paragraph(say(giftCount() > 0 ? Word.OnlyByTrade : Word.OnlyFromCartridge), Colour.Slate);
}

function showGift(): void {
  close();
  openGiftsAt(gift);
}

/** At a time when the species is about. */
function setOut(): void {
  const habitat = Habitat.at(chosen());
  if (isAreaOpen(habitat.area)) {
    close();
    if (TIME_COUNT > 1 && ((<u32>habitat.times >> timeOfDay) & 1) === 0) setTimeOfDay(ctz<u32>(habitat.times));
  }
  setOutFor(habitat.area);
}
