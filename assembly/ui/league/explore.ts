// The areas, and an outing in one of them.
import { Colour } from "../../generated/display";
import { Word } from "../../generated/wording";
import { Denial } from "../../league/denial";
import { censusOf, isAreaOpen } from "../../league/explore";
import { beginWildFight } from "../../league/fight";
import { match, Outcome } from "../../league/match";
import { AREA_COUNT, Area } from "../../rules/region";
import { chosen, close, detail, entry, hint, line, list, open, pageKey, say, title, titleNote } from "../kit";
import { campEntries, drawCamp } from "./camp";
import { runFight } from "./fight";
import { healOnRequest, offerHealing } from "./healing";
import { checkAllowed } from "./names";

let area: u32 = 0;

export function openExplore(): void {
  open(drawAreas, pageKey);
}

function drawArea(index: u32): void {
  const isOpen = isAreaOpen(index);
  const facts = Area.of(index);
  entry(say(Word.AreaNames + index), setOut, index, isOpen ? Colour.Night : Colour.Mist);
  if (isOpen) detail(say(Word.LevelRange, facts.lowestLevel, facts.highestLevel));
  else detail(say(Word.NeedsBadges, facts.badges), Colour.Mist);
}

function drawAreas(): void {
  title(say(Word.ExploreMenu));
  list(AREA_COUNT, drawArea);
  if (!isAreaOpen(chosen())) hint(say(Word.AreaShutHint, Area.of(chosen()).badges));
}

function setOut(): void {
  area = chosen();
  if (checkAllowed(isAreaOpen(area) ? Denial.None : Denial.AreaShut)) offerHealing(openOuting);
}

function openOuting(): void {
  open(drawOuting, pageKey);
}

function drawOuting(): void {
  const census = censusOf(area);
  const facts = Area.of(area);
  title(say(Word.AreaNames + area));
  titleNote(say(Word.LevelRange, facts.lowestLevel, facts.highestLevel));
  drawCamp(facts.encounter(0).species);
  line(say(Word.OwnedHere, census.owned, census.kinds), Colour.Forest);
  entry(say(Word.LookAround), lookAround);
  entry(say(Word.HealNow), healOnRequest);
  campEntries();
}

function lookAround(): void {
  runFight(beginWildFight(area), afterFight);
}

function afterFight(): void {
  if (match.outcome === <u8>Outcome.Lost) close();
}
