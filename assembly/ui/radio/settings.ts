// The radio's settings. Behind a stock node, most are that node's business.
import { boardHas } from "../../core/board";
import { ownPath } from "../../core/path";
import { Text } from "../../core/text";
import { Task } from "../../core/timers";
import { appendPlainly } from "../../core/wire";
import { Colour } from "../../generated/display";
import { PRESET_COUNT, REGION_COUNT } from "../../generated/radio";
import { Word } from "../../generated/wording";
import { applyRadioSettings } from "../../link/link";
import { ownName } from "../../link/owner";
import { callNeighbours } from "../../link/presence";
import { appendKey, channelKeyBytes, channelName, renameChannel, takeKey } from "../../mesh/channel";
import { channelUsePercent } from "../../mesh/channel-use";
import { dutyUsedPercent, hasDutyCycle } from "../../mesh/duty-cycle";
import { ownNode, tunedHertz } from "../../mesh/mesh";
import { Preset, Region } from "../../mesh/modem";
import { LONGEST_CHANNEL_NAME, LONGEST_NODE_NAME, MOST_HOPS, radioSettings } from "../../mesh/settings";
import { Feature } from "../../platform";
import { storeSettings } from "../../store/settings";
import {
  askDefaultNo,
  askText,
  blank,
  chosen,
  close,
  cycle,
  detail,
  entry,
  gap,
  highlight,
  hint,
  line,
  list,
  menuKey,
  open,
  option,
  say,
  tell,
  title,
  typed,
} from "../kit";

const LONGEST_KEY_TEXT: u32 = 44;
const MOST_SLOTS: u32 = 255;

export function openRadioSettings(): void {
  open(draw, menuKey);
}

function keep(): void {
  applyRadioSettings();
  if (!storeSettings()) tell(say(Word.SettingsNotStored));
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
  setting(Word.RadioName, ownName(), askName);
  if (hasOwnRadio) drawModem();
  option(say(Word.RadioHops), blank().number(radioSettings.hopLimit), changeHops);
  if (!hasOwnRadio) return;
  option(say(Word.RadioRelays), say(radioSettings.neverRelays ? Word.No : Word.Yes), changeRelaying);
  if (ownNode === 0) return;
  setting(Word.RadioNode, nodeText(), (): void => askDefaultNo(say(Word.AskNewNode), renumber));
  gap();
  line(say(Word.RadioKilohertz, tunedHertz / 1000), Colour.Slate);
  line(say(Word.ChannelUse, channelUsePercent()), Colour.Slate);
  if (hasDutyCycle()) line(say(Word.DutyUse, dutyUsedPercent()), Colour.Slate);
}

function drawModem(): void {
  setting(Word.RadioRegion, say(Word.RegionNames + radioSettings.regionIndex), openRegions);
  option(say(Word.RadioPreset), say(Word.PresetNames + radioSettings.presetIndex), changePreset);
  setting(Word.RadioChannel, plain(channelName), askChannelName);
  setting(Word.RadioKey, say(Word.KeyKinds + channelKeyBytes / 16), askKey);
  if (radioSettings.hasOwnChannel) entry(say(Word.BackToMonsterMesh), forgetChannel);
  setting(Word.RadioPrimary, plain(radioSettings.spell(radioSettings.primaryName, blank())), askPrimary);
  if (radioSettings.regionIndex === 0) return;
  option(
    say(Word.RadioSlot),
    radioSettings.slot > 0 ? blank().number(radioSettings.slot) : say(Word.SlotByName),
    changeSlot,
  );
  option(say(Word.RadioPower), say(Word.PowerDbm, radioSettings.power), changePower);
}

/** As Meshtastic writes it. */
function nodeText(): Text {
  const digits = ownPath.clear().hex(ownNode, 8);
  return blank().glyph(0x21).bytes(digits.start, digits.length);
}

/** A list and not an option, so that the radio never passes through other regions on the way. */
export function openRegions(): void {
  open(drawRegions, menuKey);
  highlight(radioSettings.regionIndex);
}

function drawRegions(): void {
  title(say(Word.RadioRegion));
  hint(say(Word.RegionHelp));
  list(REGION_COUNT, (index: u32): void => {
    entry(say(Word.RegionNames + index), pickRegion, index);
    if (index > 0) detail(say(Word.RegionBand, Region.at(index).fromKilohertz / 1000));
  });
}

function pickRegion(): void {
  radioSettings.regionNumber = Region.at(chosen()).number;
  close();
  keep();
  callNeighbours();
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
  radioSettings.dbm = <u8>cycle(radioSettings.power, step, most);
  keep();
}

function changeHops(step: i32): void {
  radioSettings.hops = <u8>(1 + cycle(radioSettings.hopLimit - 1, step, MOST_HOPS));
  keep();
}

function changeRelaying(_step: i32): void {
  radioSettings.neverRelays = !radioSettings.neverRelays;
  keep();
}

function renumber(): void {
  radioSettings.node = 0;
  keep();
}

function askName(): void {
  askText(Word.RadioName, radioSettings.name, LONGEST_NODE_NAME, (): void => {
    radioSettings.name.clear().text(typed());
    keep();
  });
}

function askPrimary(): void {
  askText(Word.PrimaryPrompt, plain(radioSettings.primaryName), LONGEST_CHANNEL_NAME, (): void => {
    radioSettings.primaryName.clear().text(typed());
    keep();
  });
}

function askChannelName(): void {
  askText(Word.RadioChannel, plain(channelName), LONGEST_CHANNEL_NAME, (): void => {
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
