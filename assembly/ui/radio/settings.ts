// The radio's settings. Behind a stock node, most are that node's business.
import { boardHas } from "../../core/board";
import { Text } from "../../core/text";
import { Task } from "../../core/timers";
import { appendPlainly } from "../../core/wire";
import { Colour } from "../../generated/display";
import { PRESET_COUNT } from "../../generated/radio";
import { Word } from "../../generated/wording";
import { appendKey, gameChannel, renameChannel, takeKey } from "../../mesh/channel";
import { channelUsePercent } from "../../mesh/channel-use";
import { dutyUsedPercent, hasDutyCycle } from "../../mesh/duty-cycle";
import { ownNode, tunedHertz } from "../../mesh/mesh";
import { Preset } from "../../mesh/modem";
import { appendNodeId, ownName } from "../../mesh/names";
import { LONGEST_CHANNEL_NAME, MOST_HOPS, radioSettings } from "../../mesh/settings";
import { Feature } from "../../platform";
import {
  askDefaultNo,
  askText,
  blank,
  cycle,
  detail,
  entry,
  gap,
  line,
  menuKey,
  open,
  option,
  paragraph,
  say,
  tell,
  title,
  typed,
} from "../kit";
import { askRadioName, keepRadioSettings as keep, openRegions } from "./joining";

const LONGEST_KEY_TEXT: u32 = 44;
const MOST_SLOTS: u32 = 255;

export function openRadioSettings(): void {
  open(draw, menuKey);
}

function plain(name: Text): Text {
  return appendPlainly(blank(), name.start, name.length);
}

function setting(word: Word, value: Text, change: Task): void {
  entry(say(word), change);
  detail(value, Colour.Blue);
}

function draw(): void {
  const hasOwnRadio = !boardHas(Feature.StockNode);
  title(say(Word.RadioSettings));
  setting(Word.RadioName, ownName(), askRadioName);
  if (hasOwnRadio) drawModem();
  option(say(Word.RadioHops), blank().number(radioSettings.hopLimit), changeHops);
  if (!hasOwnRadio) return;
  option(say(Word.RadioRelays), say(radioSettings.neverRelays ? Word.No : Word.Yes), changeRelaying);
  option(say(Word.RadioMqtt), say(radioSettings.allowsMqtt ? Word.Yes : Word.No), changeMqtt);
  if (ownNode === 0) return;
  setting(Word.RadioNode, appendNodeId(ownNode, blank()), (): void => askDefaultNo(say(Word.AskNewNode), renumber));
  gap();
  line(say(Word.RadioKilohertz, tunedHertz / 1000), Colour.Slate);
  if (radioSettings.slot === 0 && radioSettings.region.roundsSlotsUp(radioSettings.preset)) {
    paragraph(say(Word.SlotsDiffer), Colour.Slate);
  }
  line(say(Word.ChannelUse, channelUsePercent()), Colour.Slate);
  if (hasDutyCycle()) line(say(Word.DutyUse, dutyUsedPercent()), Colour.Slate);
}

function drawModem(): void {
  setting(Word.RadioRegion, say(Word.RegionNames + radioSettings.regionIndex), openRegions);
  option(say(Word.RadioPreset), say(Word.PresetNames + radioSettings.presetIndex), changePreset);
  setting(Word.RadioChannel, plain(gameChannel.name), askChannelName);
  setting(Word.RadioKey, say(Word.KeyKinds + gameChannel.keyBytes / 16), askKey);
  if (radioSettings.hasOwnChannel) entry(say(Word.BackToMonsterMesh), forgetChannel);
  setting(Word.RadioPrimary, plain(radioSettings.spell(radioSettings.primaryName, blank())), askPrimary);
  if (radioSettings.regionIndex === 0) return;
  option(
    say(Word.RadioSlot),
    radioSettings.slot > 0 ? blank().number(radioSettings.slot) : say(Word.SlotByName),
    changeSlot,
  );
  const power = radioSettings.power;
  option(say(Word.RadioPower), say(power < 0 ? Word.NegativeDbm : Word.PowerDbm, abs(power)), changePower);
}

/** Passes over the presets that are wider than the band. */
function changePreset(step: i32): void {
  let index = radioSettings.presetIndex;
  do {
    index = cycle(index, step, PRESET_COUNT);
    radioSettings.presetNumber = Preset.at(index).number;
  } while (radioSettings.presetIndex !== index);
  keep();
}

function changeSlot(step: i32): void {
  const slots = min(radioSettings.region.slotCount(radioSettings.preset), MOST_SLOTS);
  radioSettings.slot = <u8>cycle(radioSettings.slot, step, slots + 1);
  keep();
}

function changePower(step: i32): void {
  const most = radioSettings.region.dbm;
  radioSettings.dbm = <i8>cycle(max(radioSettings.power, 1), step, most);
  keep();
}

function changeHops(step: i32): void {
  radioSettings.hopLimit = cycle(radioSettings.hopLimit, step, MOST_HOPS + 1);
  keep();
}

function changeRelaying(_step: i32): void {
  radioSettings.neverRelays = !radioSettings.neverRelays;
  keep();
}

function changeMqtt(_step: i32): void {
  if (radioSettings.allowsMqtt) toggleMqtt();
  else askDefaultNo(say(Word.AskMqtt), toggleMqtt);
}

function toggleMqtt(): void {
  radioSettings.allowsMqtt = !radioSettings.allowsMqtt;
  keep();
}

function renumber(): void {
  radioSettings.node = 0;
  keep();
}

function askPrimary(): void {
  askText(Word.PrimaryPrompt, plain(radioSettings.primaryName), LONGEST_CHANNEL_NAME, (): void => {
    radioSettings.primaryName.clear().text(typed());
    keep();
  });
}

function askChannelName(): void {
  askText(Word.RadioChannel, plain(gameChannel.name), LONGEST_CHANNEL_NAME, (): void => {
    renameChannel(typed());
    keep();
  });
}

function askKey(): void {
  askText(Word.KeyPrompt, appendKey(blank()), LONGEST_KEY_TEXT, (): void => {
    if (takeKey(typed())) keep();
    else tell(say(Word.KeyIsNotBase64));
  });
}

function forgetChannel(): void {
  radioSettings.hasOwnChannel = false;
  keep();
}
