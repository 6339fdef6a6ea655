// The `ChannelSet` message inside a Meshtastic channel URL.
import { Text } from "../core/text";
import { MONSTERMESH_CHANNEL } from "../generated/radio";
import { Word } from "../generated/wording";
import { setChannel } from "./channel";
import { CHAT_CHANNELS, DEFAULT_PSK, forgetChatChannels, HeldChannel, PRIMARY } from "./held-channels";
import { Preset, Region } from "./modem";
import { Message, WireType } from "./protobuf";
import { LONGEST_CHANNEL_NAME, LONGEST_KEY, MqttFrames, radioSettings } from "./settings";

const enum SetField {
  Channel = 1,
  Modem = 2,
}

const enum ChannelField {
  Psk = 2,
  Name = 3,
  UsesAead = 8,
}

const enum ModemField {
  UsePreset = 1,
  Preset = 2,
  Bandwidth = 3,
  Spreading = 4,
  FrequencyOffset = 6,
  Region = 7,
  Hops = 8,
  MayTransmit = 9,
  Dbm = 10,
  Slot = 11,
  Frequency = 14,
  Count,
  IgnoresMqtt = 104,
  AllowsMqtt = 105,
}

@unmanaged
class Channel {
  name: usize;
  nameLength: u32;
  psk: usize;
  pskLength: u32;
}

const set = changetype<Message>(memory.data(offsetof<Message>(), 4));
const part = changetype<Message>(memory.data(offsetof<Message>(), 4));
const primary = changetype<Channel>(memory.data(offsetof<Channel>(), 4));
const game = changetype<Channel>(memory.data(offsetof<Channel>(), 4));
const other = changetype<Channel>(memory.data(offsetof<Channel>(), 4));
const MODEM: usize = memory.data(4 * ModemField.Count, 4);
const usualName = changetype<Text>(MONSTERMESH_CHANNEL);

let hasModem: bool = false;
let ignoresMqtt: bool = false;
let allowsMqtt: bool = false;
let usesAead: bool = false;
let secondaries: u32 = 0;

function modem(field: ModemField): u32 {
  return load<u32>(MODEM + 4 * field);
}

function readModem(): bool {
  hasModem = true;
  while (part.next()) {
    if (part.field < <u32>ModemField.Count) store<u32>(MODEM + 4 * part.field, part.value);
    if (part.field === ModemField.IgnoresMqtt) ignoresMqtt = part.value !== 0;
    if (part.field === ModemField.AllowsMqtt) allowsMqtt = part.value !== 0;
  }
  return !part.failed;
}

function readChannel(channel: Channel): bool {
  memory.fill(changetype<usize>(channel), 0, offsetof<Channel>());
  while (part.next()) {
    if (part.is(ChannelField.Name, WireType.Bytes)) {
      channel.name = part.content;
      channel.nameLength = part.value;
    } else if (part.is(ChannelField.Psk, WireType.Bytes)) {
      channel.psk = part.content;
      channel.pskLength = part.value;
    } else if (part.field === ChannelField.UsesAead && part.value !== 0) {
      usesAead = true;
    }
  }
  return !part.failed && channel.nameLength <= LONGEST_CHANNEL_NAME && channel.pskLength <= LONGEST_KEY;
}

function isNamed(channel: Channel, name: Text): bool {
  return channel.nameLength === name.length && !memory.compare(channel.name, name.start, name.length);
}

/** The game takes the secondary with MonsterMesh's name, or else the first. */
function readSecondary(): bool {
  const isSound = readChannel(other);
  if (secondaries++ === 0 || isNamed(other, usualName)) {
    memory.copy(changetype<usize>(game), changetype<usize>(other), offsetof<Channel>());
  }
  return isSound;
}

function readSet(onlyAdds: bool): bool {
  memory.fill(MODEM, 0, 4 * ModemField.Count);
  hasModem = false;
  ignoresMqtt = false;
  allowsMqtt = false;
  usesAead = false;
  secondaries = 0;
  primary.psk = DEFAULT_PSK;
  primary.pskLength = 1;
  let channels: u32 = 0;
  while (set.next()) {
    if (set.type !== WireType.Bytes) continue;
    part.open(set.content, set.value);
    if (set.field === SetField.Modem && !onlyAdds && !readModem()) return false;
    if (set.field !== SetField.Channel) continue;
    const isPrimary = channels++ === 0 && !onlyAdds;
    if (!(isPrimary ? readChannel(primary) : readSecondary())) return false;
  }
  return !set.failed && channels > 0;
}

function judgeModem(): Word {
  const isCustom = !modem(ModemField.UsePreset) && (modem(ModemField.Bandwidth) | modem(ModemField.Spreading)) !== 0;
  if (isCustom || modem(ModemField.Frequency) | modem(ModemField.FrequencyOffset)) return Word.UrlCustomModem;
  if (Preset.find(modem(ModemField.Preset)) < 0) return Word.UrlUnknownPreset;
  if (Region.find(modem(ModemField.Region)) < 0) return Word.UrlUnknownRegion;
  return modem(ModemField.Slot) > 0xff ? Word.UrlDamaged : Word.None;
}

function applyModem(): void {
  // A URL from a node that may not transmit does not switch ours on.
  if (modem(ModemField.Region) && modem(ModemField.MayTransmit)) {
    radioSettings.regionNumber = <u8>modem(ModemField.Region);
  }
  radioSettings.presetNumber = <u8>modem(ModemField.Preset);
  radioSettings.slot = <u8>modem(ModemField.Slot);
  radioSettings.hopLimit = modem(ModemField.Hops);
  radioSettings.dbm = <i8>min<i32>(max<i32>(modem(ModemField.Dbm), i8.MIN_VALUE), i8.MAX_VALUE);
  radioSettings.allowsMqtt = allowsMqtt;
  radioSettings.mqttFrames = ignoresMqtt ? MqttFrames.Ignored : MqttFrames.Taken;
}

/** The place of the held channel with `other`'s name, or else a free one, or else `CHAT_CHANNELS`. */
function placeToAdd(): u32 {
  let number = PRIMARY + 1;
  for (; number < CHAT_CHANNELS && HeldChannel.at(number).isHeld; number++) {
    if (isNamed(other, HeldChannel.at(number).givenName)) break;
  }
  return number;
}

/** Goes through the set that `judgeChannelSet` has passed. False if it has more channels than there is room for. */
export function holdChannels(onlyAdds: bool): bool {
  if (!onlyAdds) forgetChatChannels();
  const first = HeldChannel.at(PRIMARY);
  set.open(set.start, set.length);
  for (let count: u32 = 0; set.next(); ) {
    if (!set.is(SetField.Channel, WireType.Bytes)) continue;
    part.open(set.content, set.value);
    readChannel(other);
    const number = onlyAdds ? placeToAdd() : count++;
    if (number === CHAT_CHANNELS) return false;
    const channel = HeldChannel.at(number);
    if (other.pskLength > 0 || number === PRIMARY)
      channel.hold(other.name, other.nameLength, other.psk, other.pskLength);
    else channel.hold(other.name, other.nameLength, first.key, first.keyBytes);
  }
  return true;
}

/** Reads a set, and returns why it cannot be used, or `Word.None`. */
export function judgeChannelSet(start: usize, length: u32, onlyAdds: bool): Word {
  set.open(start, length);
  if (!readSet(onlyAdds)) return Word.UrlDamaged;
  return usesAead ? Word.UrlUsesAead : judgeModem();
}

/** Changes the settings by the set that `judgeChannelSet` has passed. */
export function applyChannelSet(onlyAdds: bool): void {
  if (hasModem) applyModem();
  if (!onlyAdds) radioSettings.primaryName.clear().bytes(primary.name, primary.nameLength);
  if (secondaries > 0) {
    const keyed = game.pskLength > 0 ? game : primary;
    setChannel(game.name, game.nameLength, keyed.psk, keyed.pskLength);
  }
}
