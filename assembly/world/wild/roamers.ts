// Raikou and Entei, who move from route to route as the player does.

import { SpeciesId } from "../../generated/rules";
import { Rom } from "../addresses";
import { MapId } from "../facts";
import { Saved } from "../fields";
import { romMap } from "../map";
import { romByte, skipPast } from "../rom";
import { saved, savedWide, setSaved, setSavedWide } from "../saved";
import { onSpecial } from "../script/machine";
import { Special } from "../script/specials";
import { Chance, randomByte, witness } from "../witness";

export const enum RoamerField {
  Species,
  Level,
  Map,
  /** 0 until it has been met. */
  Hp = 4,
  Dvs,
  Bytes = 7,
}

const ROAMERS_END: u32 = Saved.Roamers + 3 * RoamerField.Bytes;
const LEVEL: u32 = 40;
/** Each row of `Rom.RoamingRoutes` has a map, how many lie next to it, those, and a 0. */
const ROUTE_COUNT: u32 = 16;
const MOST_TRIES: u32 = 64;

function routeAt(index: u32): u32 {
  return skipPast(0, index, Rom.RoamingRoutes);
}

function anywhereElse(): u32 {
  const index = randomByte(Chance.UpdateRoamMons) % ROUTE_COUNT;
  return romMap(routeAt(index)) === savedWide(Saved.Map) ? anywhereElse() : romMap(routeAt(index));
}

/** They avoid the map that the player was on before the last. */
function nextFrom(id: u32): u32 {
  let index: u32 = 0;
  while (index < ROUTE_COUNT && romMap(routeAt(index)) !== id) index++;
  const route = routeAt(index);
  for (let tries: u32 = 0; index < ROUTE_COUNT && tries < MOST_TRIES; tries++) {
    const drawn = randomByte(Chance.UpdateRoamMons) & 0x1f;
    if (drawn === 0) return anywhereElse();
    const next = romMap(route + 3 + 2 * (drawn & 3));
    if ((drawn & 3) < romByte(route + 2) && next !== bswap<u16>(<u16>savedWide(Saved.RoamersSawLastMap))) return next;
  }
  return id;
}

function roam(jumps: bool): void {
  if (witness.holdsStill) return;
  for (let roamer: u32 = Saved.Roamers; roamer < ROAMERS_END; roamer += RoamerField.Bytes) {
    const id = savedWide(roamer + RoamerField.Map);
    if (id >> 8 !== 0xff) setSavedWide(roamer + RoamerField.Map, jumps ? anywhereElse() : nextFrom(id));
  }
  setSavedWide(Saved.RoamersSawLastMap, savedWide(Saved.RoamersSawMap));
  setSavedWide(Saved.RoamersSawMap, bswap<u16>(<u16>savedWide(Saved.Map)));
}

export function moveRoamers(): void {
  roam(false);
}

export function scatterRoamers(): void {
  roam(true);
}

/** The field of one that is here and shows itself, or 0. */
export function meetRoamer(): u32 {
  const drawn = randomByte(Chance.CheckEncounterRoamMon);
  if (drawn >= 100 || (drawn & 3) === 0) return 0;
  const roamer = Saved.Roamers + ((drawn & 3) - 1) * RoamerField.Bytes;
  return savedWide(roamer + RoamerField.Map) === savedWide(Saved.Map) ? roamer : 0;
}

/** The third place, which Crystal leaves empty, for any other species. */
export function roamerOf(species: u32): u32 {
  let roamer: u32 = Saved.Roamers;
  while (roamer + RoamerField.Bytes < ROAMERS_END && saved(roamer) !== species) roamer += RoamerField.Bytes;
  return roamer;
}

function release(roamer: u32, species: u32, id: u32): void {
  setSaved(roamer + RoamerField.Species, species);
  setSavedWide(roamer + RoamerField.Map, id);
  setSaved(roamer + RoamerField.Hp, 0);
}

export function retireRoamer(roamer: u32): void {
  release(roamer, 0, MapId.Nowhere);
}

export function retireAllRoamers(): void {
  for (let roamer: u32 = Saved.Roamers; roamer < ROAMERS_END; roamer += RoamerField.Bytes) retireRoamer(roamer);
}

onSpecial(Special.InitRoamMons, (): void => {
  release(Saved.Roamers, SpeciesId.Raikou, MapId.Route42);
  release(Saved.Roamers + RoamerField.Bytes, SpeciesId.Entei, MapId.Route37);
  setSaved(Saved.Roamers + RoamerField.Level, LEVEL);
  setSaved(Saved.Roamers + RoamerField.Bytes + RoamerField.Level, LEVEL);
});
