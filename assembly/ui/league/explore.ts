// The areas, and an outing in one of them.

import { Text } from "../../core/text";
import { Colour } from "../../generated/display";
import { Word } from "../../generated/wording";
import { beginWildBattle } from "../../league/battle";
import { setTimeOfDay, timeOfDay } from "../../league/clock";
import { areaNow, censusOf, isAreaOpen } from "../../league/explore";
import { LeagueRefusal } from "../../league/refusal";
import { Outcome, soloBattle } from "../../league/solo-battle";
import { AREA_COUNT, Area, areaInOrder, TIME_COUNT } from "../../rules/region";
import { chosen, close, detail, entry, hint, line, list, menuKey, open, say, title, titleNote } from "../kit";
import { cycle, option } from "../kit/menu";
import { runBattle } from "./battle";
import { openBoxes } from "./boxes";
import { campEntries, drawCamp } from "./camp";
import { healOnRequest, offerHealing } from "./healing";
import { checkAllowed } from "./names";

let area: u32 = 0;

export function openExplore(): void {
  open(drawAreas, menuKey);
}

export function describeLevels(lowest: u32, highest: u32): Text {
  return say(lowest === highest ? Word.LevelMark : Word.LevelRange, lowest, highest);
}

function levelsOf(facts: Area): Text {
  return describeLevels(facts.lowestLevel, facts.highestLevel);
}

function drawArea(place: u32): void {
  const index = areaInOrder(place);
  const isOpen = isAreaOpen(index);
  const facts = areaNow(index);
  entry(say(Word.AreaNames + index), setOut, index, isOpen ? Colour.Night : Colour.Mist);
  if (isOpen) detail(levelsOf(facts));
  else detail(say(Word.NeedsBadges, facts.badges), Colour.Mist);
}

function drawAreas(): void {
  title(say(Word.ExploreMenu));
  list(AREA_COUNT, drawArea);
  if (!isAreaOpen(chosen())) hint(say(Word.AreaShutHint, areaNow(chosen()).badges));
}

function setOut(): void {
  setOutFor(chosen());
}

export function setOutFor(destination: u32): void {
  area = destination;
  if (checkAllowed(isAreaOpen(area) ? LeagueRefusal.None : LeagueRefusal.AreaShut)) offerHealing(openOuting);
}

function openOuting(): void {
  open(drawOuting, menuKey);
}

function drawOuting(): void {
  const census = censusOf(area);
  const facts = areaNow(area);
  title(say(Word.AreaNames + area));
  titleNote(levelsOf(facts));
  drawCamp(facts.encounter(0).species);
  line(say(Word.OwnedHere, census.owned, census.kinds), Colour.Forest);
  entry(say(Word.LookAround), lookAround);
  if (TIME_COUNT > 1) option(say(Word.TimeLabel), say(Word.TurnableWord, Word.TimeNames + timeOfDay), changeTime);
  entry(say(Word.HealNow), healOnRequest);
  campEntries();
  entry(say(Word.BoxesMenu), openBoxes);
}

function changeTime(step: i32): void {
  setTimeOfDay(cycle(timeOfDay, step, TIME_COUNT));
}

function lookAround(): void {
  runBattle(beginWildBattle(area), afterBattle);
}

function afterBattle(): void {
  if (soloBattle.outcome === <u8>Outcome.Lost) close();
}
