// Entering a map, in each of the ways of `Arrival`.

import { Word } from "../generated/wording";
import { Gesture, hero } from "./actor";
import { hideAbsentees, placeHero, readObjects, summonHero, summonNearby } from "./actors/cast";
import { dressHero } from "./actors/sprites";
import { senseGround } from "./actors/steps";
import { Direction, NO_DIRECTION } from "./direction";
import { BikeBit, CentreTileset, Landmark, MapId, StatusBit, Travel } from "./facts";
import { Saved } from "./fields";
import { isSurfing, sceneAddressOf, setStatus } from "./flags";
import { Footing, facesDown, footingOf } from "./ground";
import {
  ConnectionField,
  connectionTo,
  Environment,
  entryOf,
  isMapSound,
  isOutdoors,
  keepScreen,
  loadBlocks,
  MapField,
  map,
  mapField,
  pasteScreen,
  readMap,
  romMap,
} from "./map";
import { refuseScript } from "./refusal";
import { romByte } from "./rom";
import { saved, savedBit, savedWide, setSaved, setSavedWide } from "./saved";
import { Callback, runCallback } from "./script/machine";
import { goToSpawn } from "./spawns";
import { stage } from "./stage";
import { Arrival, Check, Tune, world } from "./state";
import { forgetStones } from "./stones";
import { chooseLighting } from "./time";
import { BACKUP_WARP, stay } from "./walking";
import { moveRoamers, scatterRoamers } from "./wild/roamers";
import { Deed, noteDeed } from "./witness";

const QUIET_STEPS: u8 = 5;
const SIGN_TICKS: u8 = 60;
const NO_LANDMARK: u32 = 0xff;

function hasSign(landmark: Landmark): bool {
  if (landmark === NO_LANDMARK || landmark === Landmark.None || landmark === Landmark.RadioTower) return false;
  if (landmark === Landmark.LavenderRadioTower || landmark === Landmark.UndergroundPath) return false;
  return landmark !== Landmark.IndigoPlateau && landmark !== Landmark.PowerPlant;
}

/** A place's name shows on coming from another. A gate belongs to none. */
function raiseSign(): void {
  const isGate = map.environment === Environment.Gate || map.id === MapId.Route35Gate || map.id === MapId.Route36Gate;
  const landmark = isGate ? NO_LANDMARK : mapField(map.id, MapField.Landmark);
  if (landmark !== stage.landmark) stage.signTicks = stage.landmark !== 0 && hasSign(landmark) ? SIGN_TICKS : 0;
  stage.landmark = <u8>landmark;
}

function readSavedMap(): bool {
  readMap(savedWide(Saved.Map));
  noteDeed(Deed.Enter, (map.id << 8) | world.arrival);
  if (!isMapSound()) refuseScript(Word.UnknownMap, map.id);
  return isMapSound();
}

function watchMap(): void {
  forgetStones();
  runCallback(Callback.Commands);
}

/** The first eight events last only while the player stays. */
function beginAfresh(): void {
  setSaved(Saved.Events, 0);
  if (isOutdoors(map.environment)) setStatus(StatusBit.Flash, false);
  setSavedWide(Saved.ScenePointer, bswap<u16>(<u16>sceneAddressOf(map.id)));
  setSavedWide(Saved.BikeFlags, 0);
  world.tune = Tune.None;
  world.isSceneBarred = false;
  world.isSaveDue = true;
  runCallback(Callback.NewMap);
  watchMap();
}

function buildBlocks(): void {
  loadBlocks();
  runCallback(Callback.Blocks);
}

function light(): void {
  dressHero();
  runCallback(Callback.Sprites);
  chooseLighting();
}

function people(): void {
  runCallback(Callback.Objects);
  hideAbsentees();
  summonNearby(NO_DIRECTION);
}

function fittingTravel(): Travel {
  const travel: Travel = saved(Saved.Travel);
  if (savedBit(Saved.BikeFlags, BikeBit.MustRide)) return Travel.Bike;
  if (footingOf(hero.ground) === Footing.Water) return isSurfing() ? travel : Travel.Surf;
  const canRide =
    isOutdoors(map.environment) || map.environment === Environment.Cave || map.environment === Environment.Gate;
  return isSurfing() || (travel === Travel.Bike && !canRide) ? Travel.Foot : travel;
}

function settleHero(): void {
  raiseSign();
  senseGround();
  stay();
  hero.frame = 0;
  if (world.arrival === Arrival.Fall || world.arrival === Arrival.Teleport) hero.gesture = <u8>Gesture.Unseen;
  if (facesDown(hero.ground)) hero.facing = Direction.Down;
  if (world.arrivalFacing !== 0) hero.facing = world.arrivalFacing - 1;
  world.arrivalFacing = 0;
  setSaved(Saved.Travel, fittingTravel());
  dressHero();
}

function furnish(): void {
  placeHero();
  buildBlocks();
  keepScreen();
  light();
  people();
  settleHero();
}

function enterAtSpawn(): void {
  if (world.arrival === Arrival.Fly || world.arrival === Arrival.Teleport) scatterRoamers();
  goToSpawn(world.spawn);
  if (!readSavedMap()) return;
  readObjects();
  beginAfresh();
  summonHero();
  furnish();
}

/** Going in from outdoors notes the way out for Dig, and at a Pokémon Center where to come back to. */
function noteWayIn(next: u32): void {
  const environment = mapField(next, MapField.Environment);
  if (!isOutdoors(map.environment) || isOutdoors(environment) || environment === Environment.Unused) return;
  const last = world.lastWarp & 0xffff;
  if (last !== MapId.MountMoonSquare && last !== MapId.TinTowerRoof) setSavedWide(Saved.DigWarp, world.lastWarp, 3);
  const tileset: CentreTileset = mapField(next, MapField.Tileset);
  if (tileset === CentreTileset.Center || tileset === CentreTileset.GoldenrodCenter)
    setSavedWide(Saved.LastSpawnMap, last);
}

function enterByWarp(): void {
  noteWayIn(world.nextWarp & 0xffff);
  setSavedWide(Saved.Warp, world.nextWarp, 3);
  if (!readSavedMap()) return;
  readObjects();
  const warp = entryOf(map.warps, saved(Saved.Warp));
  setSaved(Saved.Y, romByte(warp));
  setSaved(Saved.X, romByte(warp + 1));
  if (romByte(warp + 2) === BACKUP_WARP) setSavedWide(Saved.BackupWarp, world.lastWarp, 3);
  beginAfresh();
  furnish();
  moveRoamers();
}

function enterOverEdge(): void {
  const direction: Direction = world.strideDirection;
  const connection = connectionTo(direction);
  const isAcross = direction > Direction.Up;
  setSavedWide(Saved.Map, connection === 0 ? MapId.Nowhere : romMap(connection));
  setSaved(Saved.X, romByte(connection + ConnectionField.X) + (isAcross ? 0 : saved(Saved.X)));
  setSaved(Saved.Y, romByte(connection + ConnectionField.Y) + (isAcross ? saved(Saved.Y) : 0));
  if (!readSavedMap()) return;
  readObjects();
  beginAfresh();
  placeHero();
  buildBlocks();
  pasteScreen(direction);
  people();
  raiseSign();
  moveRoamers();
}

/** The actors stay as they are, and so do the blocks in sight. */
function enterAgain(): void {
  if (!readSavedMap()) return;
  if (world.arrival === Arrival.LinkReturn) beginAfresh();
  if (world.arrival === Arrival.Continue) watchMap();
  if (world.arrival === Arrival.Reload) setSaved(Saved.PoisonStepCount, 0);
  buildBlocks();
  if (world.arrival !== Arrival.LinkReturn) pasteScreen();
  keepScreen();
  light();
  settleHero();
}

export function enterMap(): void {
  const arrival = world.arrival;
  world.quietSteps = QUIET_STEPS;
  if (arrival === Arrival.Connection) enterOverEdge();
  else if (arrival === Arrival.Door || arrival === Arrival.Fall || arrival === Arrival.Train) enterByWarp();
  else if (arrival === Arrival.Warp || arrival === Arrival.Teleport || arrival >= Arrival.BadWarp) enterAtSpawn();
  else enterAgain();
  world.checks = <u8>(arrival === Arrival.Connection ? Check.Everything : 0);
  world.arrival = Arrival.None;
}
