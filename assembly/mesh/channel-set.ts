// The `ChannelSet` message inside a Meshtastic channel URL.
import { Text } from "../core/text";
import { MONSTERMESH_CHANNEL } from "../generated/radio";
import { Word } from "../generated/wording";
import { setChannel } from "./channel";
import { Preset, Region } from "./modem";
import { Message, WireType } from "./protobuf";
import { LONGEST_CHANNEL_NAME, LONGEST_KEY, MOST_HOPS, radioSettings } from "./settings";

const enum SetField {
  Channel = 1,
  Modem = 2,
}

const enum ChannelField {
  Psk = 2,
  Name = 3,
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
const DEFAULT_PSK: usize = memory.data<u8>([1]);
const usualName = changetype<Text>(MONSTERMESH_CHANNEL);

let hasModem: bool = false;
let secondaries: u32 = 0;

function modem(field: ModemField): u32 {
  return load<u32>(MODEM + 4 * field);
}

function readModem(): bool {
  hasModem = true;
  while (part.next()) {
    if (part.field < <u32>ModemField.Count) store<u32>(MODEM + 4 * part.field, part.value);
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
    }
  }
  return !part.failed && channel.nameLength <= LONGEST_CHANNEL_NAME && channel.pskLength <= LONGEST_KEY;
}

function hasUsualName(channel: Channel): bool {
  return channel.nameLength === usualName.length && !memory.compare(channel.name, usualName.start, usualName.length);
}

/** The game takes the secondary with MonsterMesh's name, or else the first. */
function readSecondary(): bool {
  const isSound = readChannel(other);
  if (secondaries++ === 0 || hasUsualName(other)) {
    memory.copy(changetype<usize>(game), changetype<usize>(other), offsetof<Channel>());
  }
  return isSound;
}

function readSet(onlyAdds: bool): bool {
  memory.fill(MODEM, 0, 4 * ModemField.Count);
  hasModem = false;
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
  radioSettings.hops = <u8>min(modem(ModemField.Hops), MOST_HOPS);
  radioSettings.dbm = <u8>min<u32>(modem(ModemField.Dbm), 0xff);
}

/** Changes the settings and returns `Word.None`, or changes nothing and returns why. */
export function applyChannelSet(start: usize, length: u32, onlyAdds: bool): Word {
  set.open(start, length);
  if (!readSet(onlyAdds)) return Word.UrlDamaged;
  const error = judgeModem();
  if (error !== Word.None) return error;
  if (hasModem) applyModem();
  if (!onlyAdds) radioSettings.primaryName.clear().bytes(primary.name, primary.nameLength);
  if (secondaries > 0) {
    const keyed = game.pskLength > 0 ? game : primary;
    setChannel(game.name, game.nameLength, keyed.psk, keyed.pskLength);
  }
  return Word.None;
}
