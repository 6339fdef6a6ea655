// Which of the ROM's sprites an object has.

import { ACTOR_COUNT, actorAt, hero, OBJECT_COUNT, objectAt } from "../actor";
import { Rom } from "../addresses";
import { SpriteId, Travel } from "../facts";
import { Saved } from "../fields";
import { isShownAsGirl } from "../flags";
import { isOutdoors, map } from "../map";
import { nearPointer, romByte, romRow } from "../rom";
import { saved, setSaved } from "../saved";

/** Where a row of `Rom.Sprites` holds what. */
export const enum SpriteField {
  Address = 0,
  Bytes = 2,
  Bank = 3,
  Type = 4,
  Palette = 5,
  End = 6,
}

export const enum SpriteType {
  Walking = 1,
  Still = 3,
}

const OUTDOOR_SPRITES: u32 = 23;
const MOST_LOADED: u32 = 32;
const FIRST_BANK_TILES: u32 = 0x80;
/** The sprites that the console would hold, each with its type or its first tile above it. */
const LOADED: usize = memory.data(2 * MOST_LOADED, 2);

export function resolvedSprite(sprite: u32): u32 {
  for (let turns = 16; sprite >= <u32>SpriteId.FirstVariable && turns > 0; turns--)
    sprite = saved(Saved.VariableSprites + sprite - SpriteId.FirstVariable);
  return sprite;
}

export function spriteRow(sprite: u32): u32 {
  return Rom.Sprites + (max<u32>(sprite, 1) - 1) * SpriteField.End;
}

function spriteByte(sprite: u32, field: SpriteField): u32 {
  return romByte(spriteRow(sprite) + field);
}

export function paletteOfSprite(sprite: u32): u32 {
  sprite = resolvedSprite(sprite);
  return sprite < <u32>SpriteId.FirstSpecies ? spriteByte(sprite, SpriteField.Palette) : 0;
}

export function canSpriteTurn(sprite: u32): bool {
  return sprite >= <u32>SpriteId.FirstSpecies || spriteByte(sprite, SpriteField.Type) !== <u32>SpriteType.Still;
}

/** Gives the player the sprite for how they travel. */
export function dressHero(): void {
  const table = isShownAsGirl() ? Rom.GirlsSprites : Rom.BoysSprites;
  if (romRow(table, 2, saved(Saved.Travel)) === 0) setSaved(Saved.Travel, Travel.Foot);
  hero.sprite = objectAt(0).sprite = <u8>romByte(romRow(table, 2, saved(Saved.Travel)) + 1);
}

function loadedAt(index: u32): usize {
  return LOADED + 2 * index;
}

function addLoaded(sprite: u32, count: u32): u32 {
  for (let index: u32 = 1; index < count; index++) if (load<u8>(loadedAt(index)) === sprite) return count;
  if (sprite === 0 || count === MOST_LOADED) return count;
  const real = resolvedSprite(sprite);
  const type = real - 1 < <u32>SpriteId.FirstSpecies - 1 ? spriteByte(real, SpriteField.Type) : <u32>SpriteType.Walking;
  store<u16>(loadedAt(count), sprite | (type << 8));
  return count + 1;
}

function listLoaded(): u32 {
  let count = addLoaded(hero.sprite, 0);
  if (isOutdoors(map.environment)) {
    const list = nearPointer(Rom.OutdoorSprites + 2 * ((map.id >> 8) - 1));
    for (let index: u32 = 0; index < OUTDOOR_SPRITES; index++) count = addLoaded(romByte(list + index), count);
  } else {
    for (let number: u32 = 1; number < OBJECT_COUNT; number++) count = addLoaded(objectAt(number).sprite, count);
  }
  return count;
}

/** By type, with the cartridge's own exchanges, since those decide the order within a type. */
function sortLoaded(count: u32): void {
  for (let first: u32 = 0; first + 1 < count; first++) {
    for (let other = count - 1; other > first; other--) {
      const entry = load<u16>(loadedAt(other));
      if (entry >> 8 >= load<u8>(loadedAt(first), 1)) continue;
      store<u16>(loadedAt(other), load<u16>(loadedAt(first)));
      store<u16>(loadedAt(first), entry);
    }
  }
}

/** The cartridge continues with the saved `firstTile` of each actor, so those must be the ones that it deals out. */
export function dealFirstTiles(): void {
  const count = listLoaded();
  sortLoaded(count);
  for (let index: u32 = 0, next: u32 = 0; index < count; index++) {
    const tiles: u32 = load<u8>(loadedAt(index), 1) === <u32>SpriteType.Still ? 4 : 12;
    if (next < FIRST_BANK_TILES && next + tiles > FIRST_BANK_TILES) next = FIRST_BANK_TILES;
    if (next + tiles > 0xff) break;
    store<u8>(loadedAt(index), next, 1);
    next += tiles;
  }
  for (let index: u32 = 0; index < ACTOR_COUNT; index++) {
    const actor = actorAt(index);
    actor.firstTile = 0;
    for (let entry = count; index > 0 && entry-- > 1; )
      if (load<u8>(loadedAt(entry)) === actor.sprite) actor.firstTile = load<u8>(loadedAt(entry), 1);
  }
}
