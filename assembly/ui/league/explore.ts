// The areas, and an outing in one of them.

import { Text } from "../../core/text";
import { Colour, Glyph } from "../../generated/display";
import { Word } from "../../generated/wording";
import { beginRouteBattle, beginWildBattle } from "../../league/battle";
import { setTimeOfDay, timeOfDay } from "../../league/clock";
import { areaNow, censusOf, isAreaOpen } from "../../league/explore";
import { LeagueRefusal } from "../../league/refusal";
import { isRival, isRouteBeaten, routeIn, routeStep, routeTrainerAt } from "../../league/routes";
import { Outcome, soloBattle } from "../../league/solo-battle";
import { SuggestionKind, suggestedArea, suggestion } from "../../league/suggestion";
import { AREA_COUNT, Area, areaInOrder, TIME_COUNT } from "../../rules/region";
import { Route } from "../../rules/routes";
import {
  blank,
  chosen,
  close,
  detail,
  entry,
  highlight,
  hint,
  line,
  list,
  menuKey,
  open,
  say,
  title,
  titleNote,
} from "../kit";
import { cycle, option } from "../kit/menu";
import { runBattle } from "./battle";
import { openBoxes } from "./boxes";
import { campEntries, drawCamp, pathMarks } from "./camp";
import { healOnRequest, offerHealing } from "./healing";
import { checkAllowed } from "./names";
import { refreshSuggestion } from "./suggestion-row";

let area: u32 = 0;

export function openExplore(): void {
  open(drawAreas, menuKey);
  refreshSuggestion();
  highlight(placeToExplore());
}

/** In the list: the suggested area, or else the first of those that the latest badge has opened. */
function placeToExplore(): u32 {
  let newest: u32 = 0;
  let badges: u32 = 0;
  for (let place: u32 = 0; place < AREA_COUNT; place++) {
    const index = areaInOrder(place);
    if (index === suggestedArea()) return place;
    if (areaNow(index).badges <= badges || !isAreaOpen(index)) continue;
    newest = place;
    badges = areaNow(index).badges;
  }
  return newest;
}

/** As on the ladder: a ball while somebody there is unbeaten, and then a star. */
function trainersMark(index: u32): Text {
  const row = routeIn(index, false);
  if (routeIn(index, true) >= 0 || (row >= 0 && !isRouteBeaten(row))) return blank().glyph(Glyph.EmptyBall);
  return row >= 0 ? blank().glyph(Glyph.Star) : blank();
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
  if (isOpen) detail(trainersMark(index), Colour.Forest);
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

/** With the cursor on a route's trainer, or for -1 on the wild. */
export function openOutingAt(index: u32, route: i32): void {
  area = index;
  openOuting();
  if (route >= 0) highlight(!isRival(route) && routeIn(area, true) >= 0 ? 2 : 1);
}

function trainerEntry(route: i32): void {
  if (route < 0) return;
  entry(say(Word.FightTrainer, Word.TrainerNames + routeTrainerAt(route, routeStep(route))), challengeTrainer, route);
}

function drawQuarry(): void {
  line(say(Word.Quarry, suggestion.subject), Colour.Blue);
  hint(say(Word.QuarryHint));
}

function drawOuting(): void {
  const census = censusOf(area);
  const facts = areaNow(area);
  title(say(Word.AreaNames + area));
  titleNote(levelsOf(facts));
  drawCamp(facts.encounter(0).species);
  if (suggestion.kind === <u8>SuggestionKind.Catch && suggestion.place === area) drawQuarry();
  else line(say(Word.OwnedHere, census.owned, census.kinds), Colour.Forest);
  const row = routeIn(area, false);
  if (row >= 0) line(pathMarks(routeStep(row), Route.of(row).length), Colour.Forest);
  entry(say(Word.LookAround), lookAround);
  trainerEntry(routeIn(area, true));
  trainerEntry(row);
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

function challengeTrainer(): void {
  runBattle(beginRouteBattle(chosen()), afterBattle);
}

function afterBattle(): void {
  if (soloBattle.outcome === <u8>Outcome.Lost) close();
}
