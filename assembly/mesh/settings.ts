// The radio's block of the device's settings. Zero is every field's default; docs/formats.md has the layout.
import { Bytes, Shorts } from "../core/arrays";
import { Text } from "../core/text";
import { Word } from "../generated/wording";
import { SettingsBlock, settingsBlock } from "../store/settings";
import { Preset, Region } from "./modem";

export const LONGEST_NODE_NAME: u32 = 10;
export const LONGEST_CHANNEL_NAME: u32 = 11;
export const LONGEST_KEY: u32 = 32;
const DEFAULT_HOPS: u32 = 3;
export const MOST_HOPS: u32 = 7;
/** In `hops`, where 0 is the default. */
const NO_HOPS: u32 = 8;
/** The SX1262 goes no lower. */
const LEAST_DBM: i32 = -9;

/** What is done with frames that a gateway has brought from the internet. */
export const enum MqttFrames {
  /** As on a stock node, they are ignored where there is a duty cycle. */
  ByRegion,
  Taken,
  Ignored,
}

const enum Offset {
  Name = 16,
  PrimaryName = 28,
  ChannelName = 41,
  Psk = 54,
  Airtime = 86,
  AllowsMqtt = 116,
  MqttFrames = 117,
  HasKey = 118,
}

@unmanaged
export class RadioSettings {
  /** Drawn when the radio is first switched on. */
  node: u32;
  /** Of the channel URL last taken from the card, so that later changes on the device stand. */
  urlDigest: u32;
  regionNumber: u8;
  presetNumber: u8;
  /** From 1. With 0 the primary channel's name picks the frequency. */
  slot: u8;
  hops: u8;
  /** Lowers the region's power. */
  dbm: i8;
  neverRelays: bool;
  /** Without one, the game's channel is MonsterMesh's. */
  hasOwnChannel: bool;
  pskLength: u8;

  private textAt(offset: Offset, capacity: u32): Text {
    const text = Text.over(changetype<usize>(this) + offset, capacity);
    if (text.length > capacity) text.clear();
    return text;
  }

  get name(): Text {
    return this.textAt(Offset.Name, LONGEST_NODE_NAME);
  }

  get primaryName(): Text {
    return this.textAt(Offset.PrimaryName, LONGEST_CHANNEL_NAME);
  }

  get channelName(): Text {
    return this.textAt(Offset.ChannelName, LONGEST_CHANNEL_NAME);
  }

  get psk(): Bytes {
    return changetype<Bytes>(changetype<usize>(this) + Offset.Psk);
  }

  /** See duty-cycle.ts. */
  get airtime(): Shorts {
    return changetype<Shorts>(changetype<usize>(this) + Offset.Airtime);
  }

  /** The player's consent that gateways put our frames on the internet. */
  get allowsMqtt(): bool {
    return load<u8>(changetype<usize>(this) + Offset.AllowsMqtt) !== 0;
  }

  set allowsMqtt(allows: bool) {
    store<bool>(changetype<usize>(this) + Offset.AllowsMqtt, allows);
  }

  get mqttFrames(): MqttFrames {
    return load<u8>(changetype<usize>(this) + Offset.MqttFrames);
  }

  set mqttFrames(choice: MqttFrames) {
    store<u8>(changetype<usize>(this) + Offset.MqttFrames, choice);
  }

  /** A key has been stored for this number, and may have been announced. */
  get hasKey(): bool {
    return load<u8>(changetype<usize>(this) + Offset.HasKey) !== 0;
  }

  set hasKey(has: bool) {
    store<bool>(changetype<usize>(this) + Offset.HasKey, has);
  }

  /** A region that this release does not know is as good as none. */
  get regionIndex(): u32 {
    return max(Region.find(this.regionNumber), 0);
  }

  get region(): Region {
    return Region.at(this.regionIndex);
  }

  /** As on a stock node, a preset that is wider than the band gives way to the default. */
  get presetIndex(): u32 {
    const index = max(Preset.find(this.presetNumber), 0);
    return this.regionIndex === 0 || this.region.slotCount(Preset.at(index)) > 0 ? index : 0;
  }

  get preset(): Preset {
    return Preset.at(this.presetIndex);
  }

  get power(): i32 {
    return this.dbm === 0 ? this.region.dbm : min<i32>(max<i32>(this.dbm, LEAST_DBM), this.region.dbm);
  }

  get hopLimit(): u32 {
    return this.hops === 0 ? DEFAULT_HOPS : this.hops % NO_HOPS;
  }

  set hopLimit(limit: u32) {
    this.hops = <u8>(limit === 0 ? NO_HOPS : min(limit, MOST_HOPS));
  }

  /** Appends a channel's name as it is hashed: an empty one stands for the preset's. */
  spell(name: Text, into: Text): Text {
    return name.length > 0 ? into.text(name) : into.word(Word.PresetNames + this.presetIndex);
  }
}
if (offsetof<RadioSettings>() !== 16) ERROR("A format depends on this size");

export const radioSettings: RadioSettings = changetype<RadioSettings>(settingsBlock(SettingsBlock.Radio));
