// The map of the region that the player is in. The directions move a ring from place to place.

import { TEXT_HEADER, Text } from "../../core/text";
import { Task } from "../../core/timers";
import { Word } from "../../generated/wording";
import { Key } from "../../platform";
import { Landmark } from "../../world/facts";
import { currentLandmark, isHeroInKanto } from "../../world/flags";
import { CANVAS } from "../../world/scenery/canvas";
import { forgetScenery } from "../../world/scenery/scenery";
import { isShownInKanto, loadTownMap, markTownMap } from "../../world/scenery/town-map";
import { showLandmark } from "../../world/text/names";
import { close, cycle, hint, open, say, title } from "../kit";
import { putTiles } from "../kit/grid";

const LONGEST_NAME: i32 = 30;
const name: Text = Text.over(memory.data(TEXT_HEADER + LONGEST_NAME), LONGEST_NAME);

let placeAt: (index: u32) => u32 = placeInRegion;
let placeCount: u32 = 0;
let onClosed: Task | null = null;
let isChoice: bool = false;
let showsKanto: bool = false;
/** The index of the place that has the ring. */
export let ringedPlace: u32 = 0;
/** Whether the player left with Confirm. */
export let isPlaceChosen: bool = false;

function placeInRegion(index: u32): u32 {
  return (isHeroInKanto() ? Landmark.FirstInKanto : Landmark.None + 1) + index;
}

export function openTownMap(closed: Task | null): void {
  const first = placeInRegion(0);
  const count = (isHeroInKanto() ? Landmark.FastShip : Landmark.FirstInKanto) - first;
  chooseOnTownMap(placeInRegion, count, currentLandmark() - first, closed);
  isChoice = false;
}

/** As for Fly. `landmarkOf` gives the landmark for each index below `count`, which is not 0. */
export function chooseOnTownMap(landmarkOf: (index: u32) => u32, count: u32, first: u32, closed: Task | null): void {
  placeAt = landmarkOf;
  placeCount = count;
  onClosed = closed;
  isChoice = true;
  open(draw, key);
  ring(first < count ? first : 0, true);
}

function ring(index: u32, isFirst: bool): void {
  const landmark = placeAt(index);
  ringedPlace = index;
  if (isFirst || isShownInKanto(landmark) !== showsKanto) {
    showsKanto = isShownInKanto(landmark);
    loadTownMap(showsKanto);
  }
  markTownMap(landmark, isHeroInKanto() === showsKanto ? currentLandmark() : Landmark.None);
  showLandmark(landmark, name.clear());
}

function draw(): void {
  putTiles(CANVAS);
  title(name);
  hint(say(isChoice ? Word.FlightMapHint : Word.TownMapHint));
}

function key(key: u32): void {
  if (key === Key.Up || key === Key.Right) ring(cycle(ringedPlace, 1, placeCount), false);
  else if (key === Key.Down || key === Key.Left) ring(cycle(ringedPlace, -1, placeCount), false);
  if (key !== Key.Confirm && key !== Key.Back) return;
  isPlaceChosen = key === Key.Confirm;
  close();
  forgetScenery();
  const closed = onClosed;
  if (closed) closed();
}
