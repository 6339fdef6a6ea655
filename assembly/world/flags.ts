// The story's state: events, the flags that scripts number, and each map's scene.

import { Ram, Rom } from "./addresses";
import { EventId, JohtoBadge, Landmark, StatusBit, Travel } from "./facts";
import { Aside, Saved } from "./fields";
import { MapField, map, mapField, romMap } from "./map";
import { romByte, romShort } from "./rom";
import { aside, fieldAtAddress, saved, savedBit, savedWide, setSavedBit } from "./saved";
import { setWork, work } from "./work";

export const ENGINE_FLAG_COUNT: u32 = 162;
const FLAG_BYTES: u32 = 3;
const SCENE_BYTES: u32 = 4;
export const NO_SCENE: u32 = 0xff;
/** In `Ram.SpriteSetup`. */
const SHOWN_AS_BOY: u32 = 4;

export function isEventSet(event: u32): bool {
  return event < <u32>EventId.Count && savedBit(Saved.Events, event);
}

/** An object that always shows has an event beyond the last. */
export function setEvent(event: u32, isSet: bool = true): void {
  if (event < <u32>EventId.Count) setSavedBit(Saved.Events, event, isSet);
}

/** An address and a mask. */
function flagRow(flag: u32): u32 {
  return Rom.EngineFlags + (flag < ENGINE_FLAG_COUNT ? flag : 0) * FLAG_BYTES;
}

export function isFlagSet(flag: u32): bool {
  return (work(romShort(flagRow(flag))) & romByte(flagRow(flag) + 2)) !== 0;
}

export function setFlag(flag: u32, isSet: bool): void {
  const address = romShort(flagRow(flag));
  const mask = romByte(flagRow(flag) + 2);
  setWork(address, isSet ? work(address) | mask : work(address) & ~mask);
}

export function hasStatus(bit: StatusBit): bool {
  return savedBit(Saved.StatusFlags, bit);
}

export function setStatus(bit: StatusBit, isSet: bool): void {
  setSavedBit(Saved.StatusFlags, bit, isSet);
}

export function hasJohtoBadge(badge: JohtoBadge): bool {
  return savedBit(Saved.JohtoBadges, badge);
}

export function isSurfing(): bool {
  return (saved(Saved.Travel) & (Travel.Surf | Travel.SurfOnPikachu)) !== 0;
}

export function isGirl(): bool {
  return (aside(Aside.Gender) & 1) !== 0;
}

export function isShownAsGirl(): bool {
  return isGirl() && (work(Ram.SpriteSetup) & SHOWN_AS_BOY) === 0;
}

/** The console's address for a map's scene, or 0 if it has none. */
export function sceneAddressOf(id: u32): u32 {
  for (let row: u32 = Rom.MapScenes; romByte(row) - 1 < 0xfe; row += SCENE_BYTES) {
    if (romMap(row) === id) return romShort(row + 2);
  }
  return 0;
}

export function currentScene(): u32 {
  const field = fieldAtAddress(saved(Saved.ScenePointer) | (saved(Saved.ScenePointer + 1) << 8));
  return field === 0 ? NO_SCENE : saved(field);
}

/** The upper floor that all Pokémon Centers share lies wherever the player came up. */
export function currentLandmark(): u32 {
  const landmark = mapField(map.id, MapField.Landmark);
  return landmark !== <u32>Landmark.None ? landmark : mapField(savedWide(Saved.BackupWarp + 1), MapField.Landmark);
}

export function isHeroInKanto(): bool {
  const landmark = currentLandmark();
  return landmark >= <u32>Landmark.FirstInKanto && landmark !== <u32>Landmark.FastShip;
}

export function hasPhoneService(): bool {
  return mapField(map.id, MapField.Lighting) >> 4 === 0;
}
