// Fly, Teleport, Dig and the Escape Rope.

import { dressHero } from "../actors/sprites";
import { Rom, RomScript, RomText, Routine } from "../addresses";
import {
  addOption,
  askOption,
  beginOptions,
  carryOn,
  optionAt,
  optionCount,
  reply,
  request,
  speak,
  stageSpectacle,
  Topic,
} from "../ask";
import { EventId, MapId, Spawn } from "../facts";
import { Saved } from "../fields";
import { isHeroInKanto, setEvent } from "../flags";
import { Environment, isOutdoors, map } from "../map";
import { nameChosen } from "../members";
import { romByte, romRow } from "../rom";
import { saved, savedWide } from "../saved";
import { followMenuWith, onRoutine } from "../script/machine";
import { hasVisited, spawnOn } from "../spawns";
import { Spectacle, stage } from "../stage";
import { world } from "../state";
import { showLandmark } from "../text/names";

/** `Rom.FlyPoints` has Johto's and then Kanto's, each a landmark and a spawn. */
const POINTS_IN_REGION: u32 = 12;
const FLIGHT_TICKS: u32 = 20;

function takeOff(): void {
  world.spawn = <u8>romByte(romRow(Rom.FlyPoints, 2, optionAt(reply - 1).subject) + 1);
  followMenuWith(RomScript.Fly);
}

/** The cartridge offers the place that its cursor starts on, whether or not it has been visited. */
export function fly(): void {
  if (!isOutdoors(map.environment)) {
    speak(RomText.CannotUseHere);
    return;
  }
  const isKanto = isHeroInKanto() && hasVisited(Spawn.IndigoPlateau);
  beginOptions(Topic.Flight);
  for (let index: u32 = 0; index < POINTS_IN_REGION; index++) {
    const point = Rom.FlyPoints + 2 * (index + (isKanto ? POINTS_IN_REGION : 0));
    if (hasVisited(romByte(point + 1)) || (index === 0 && !isKanto))
      showLandmark(romByte(point), addOption(romByte(point)).label);
  }
  if (isKanto) request.initial = optionCount;
  askOption(takeOff);
}

export function teleport(): void {
  const spawn = spawnOn(savedWide(Saved.LastSpawnMap));
  if (!isOutdoors(map.environment) || spawn === Spawn.None) {
    speak(RomText.CantUseTeleport);
    return;
  }
  world.spawn = <u8>spawn;
  nameChosen();
  followMenuWith(RomScript.Teleport);
}

function findWayOut(): bool {
  if (map.environment !== Environment.Cave && map.environment !== Environment.Dungeon) return false;
  world.nextWarp = savedWide(Saved.DigWarp, 3);
  return saved(Saved.DigWarp) !== 0 && saved(Saved.DigWarp + 1) !== 0 && saved(Saved.DigWarp + 2) !== 0;
}

export function dig(): void {
  nameChosen();
  if (findWayOut()) followMenuWith(RomScript.Dig);
  else speak(RomText.CantUseDig);
}

/** Returns whether it can be used here. */
export function climbRope(): bool {
  if (!findWayOut()) return false;
  if (map.id === MapId.KabutoChamber) setEvent(EventId.KabutoWallOpened);
  followMenuWith(RomScript.EscapeRope);
  return true;
}

onRoutine(Routine.HideSprites, (): void => {
  stage.hidesActors = true;
});
onRoutine(Routine.FlyFromAnim, (): void => stageSpectacle(Spectacle.FlyAway, FLIGHT_TICKS));
onRoutine(Routine.SkipUpdateMapSprites, carryOn);
onRoutine(Routine.FlyToAnim, (): void => stageSpectacle(Spectacle.FlyIn, FLIGHT_TICKS));
onRoutine(Routine.FlyFunctionReturnFromFly, (): void => {
  stage.hidesActors = false;
  dressHero();
});
