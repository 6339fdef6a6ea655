// Presets and regions (data/tables/radio.ts), and what follows from them.
import { Text } from "../core/text";
import { PRESET_COUNT, PRESET_TABLE, REGION_COUNT, REGION_TABLE } from "../generated/radio";

@unmanaged
export class Preset {
  kilohertzWide: u16;
  number: u8;
  spreading: u8;
  codingRate: u8;
  padding: u8;

  static at(index: u32): Preset {
    return changetype<Preset>(PRESET_TABLE + index * offsetof<Preset>());
  }

  /** The place in the table of Meshtastic's number, or -1. */
  static find(number: u32): i32 {
    let index: i32 = PRESET_COUNT - 1;
    while (index >= 0 && Preset.at(index).number !== number) index--;
    return index;
  }

  private get symbolMicros(): u32 {
    return ((<u32>1000) << this.spreading) / this.kilohertzWide;
  }

  /** With 16 symbols of preamble, an explicit header and a CRC. */
  airtimeMicros(frameBytes: u32): u32 {
    const spreading: u32 = this.spreading;
    const isLowDataRate = this.symbolMicros >= 16000;
    const bitsInGroup = 4 * spreading - (isLowDataRate ? 8 : 0);
    const groups = (8 * frameBytes + 44 - 4 * spreading + bitsInGroup - 1) / bitsInGroup;
    return ((113 + 4 * groups * this.codingRate) * this.symbolMicros) / 4;
  }

  airtimeMillis(frameBytes: u32): u32 {
    return (this.airtimeMicros(frameBytes) + 999) / 1000;
  }

  /** The unit of waiting before a transmission: long enough to notice that somebody else has begun. */
  get slotMillis(): u32 {
    return ((5 * this.symbolMicros) / 2 + 7600) / 1000;
  }
}

@unmanaged
export class Region {
  fromKilohertz: u32;
  kilohertzWide: u16;
  number: u8;
  dbm: u8;
  dutyPercent: u8;
  padding: u8;
  morePadding: u16;

  static at(index: u32): Region {
    return changetype<Region>(REGION_TABLE + index * offsetof<Region>());
  }

  /** The place in the table of Meshtastic's number, or -1. */
  static find(number: u32): i32 {
    let index: i32 = REGION_COUNT - 1;
    while (index >= 0 && Region.at(index).number !== number) index--;
    return index;
  }

  slotCount(preset: Preset): u32 {
    return this.kilohertzWide / preset.kilohertzWide;
  }

  /** Meshtastic 2.8 rounds the count, and so finds one more slot, which overhangs the band. */
  roundsSlotsUp(preset: Preset): bool {
    const spare: u32 = this.kilohertzWide % preset.kilohertzWide;
    return spare + spare >= <u32>preset.kilohertzWide;
  }

  /** `slot` counts from 1; with 0 the primary channel's name picks it. */
  hertz(preset: Preset, slot: u32, primaryName: Text): u32 {
    const index = (slot > 0 ? slot - 1 : djb2(primaryName)) % this.slotCount(preset);
    return 1000 * this.fromKilohertz + 500 * <u32>preset.kilohertzWide * (2 * index + 1);
  }
}

function djb2(name: Text): u32 {
  let hash: u32 = 5381;
  for (let at: u32 = 0; at < name.length; at++) hash = 33 * hash + name.glyphs[at];
  return hash;
}
