// Going on the air: the region, in the US the preset, and then the name that others will see.
import { boardHas } from "../../core/board";
import { Text } from "../../core/text";
import { Colour } from "../../generated/display";
import { EU_868_INDEX, REGION_COUNT, UA_868_INDEX, US_INDEX } from "../../generated/radio";
import { Word } from "../../generated/wording";
import { applyRadioSettings } from "../../link/link";
import { callNeighbours } from "../../link/presence";
import { ownNode } from "../../mesh/mesh";
import { Preset, Region } from "../../mesh/modem";
import { ownName } from "../../mesh/names";
import { LONGEST_NODE_NAME, radioSettings } from "../../mesh/settings";
import { Feature } from "../../platform";
import { showPlayerName } from "../../rules/save";
import { storeSettings } from "../../store/settings";
import {
  ask,
  askText,
  blank,
  chosen,
  close,
  closeFrom,
  detail,
  entry,
  gap,
  highlight,
  hint,
  list,
  menuKey,
  open,
  paragraph,
  say,
  tell,
  title,
  typed,
} from "../kit";
import { hasCartridgeSave } from "./team";

/** LongFast and LongTurbo. */
const USUAL_PRESETS: u32 = 2;

export function keepRadioSettings(): void {
  applyRadioSettings();
  if (!storeSettings()) tell(say(Word.SettingsNotStored));
}

/** Rows that say why the node is off the air. */
export function drawOffAir(): void {
  if (boardHas(Feature.StockNode)) {
    paragraph(say(Word.NodeUnplugged));
    return;
  }
  const region = radioSettings.regionIndex;
  paragraph(region === 0 ? say(Word.RadioIsOff) : say(Word.RadioCannotTune, Word.RegionNames + region));
  gap();
  entry(say(Word.RadioRegion), openRegions);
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
  const index = chosen();
  if (index === UA_868_INDEX) {
    ask(
      say(Word.RegionIsObsolete),
      (): void => join(EU_868_INDEX),
      (): void => join(UA_868_INDEX),
    );
  } else if (index === US_INDEX && radioSettings.presetIndex < USUAL_PRESETS) {
    open(drawPresets, menuKey);
    highlight(radioSettings.presetIndex);
  } else {
    join(index);
  }
}

function drawPresets(): void {
  title(say(Word.RadioPreset));
  paragraph(say(Word.UsPresets), Colour.Slate);
  gap();
  for (let index: u32 = 0; index < USUAL_PRESETS; index++) entry(say(Word.PresetNames + index), pickPreset, index);
}

function pickPreset(): void {
  radioSettings.presetNumber = Preset.at(chosen()).number;
  join(US_INDEX);
}

function join(regionIndex: u32): void {
  radioSettings.regionNumber = Region.at(regionIndex).number;
  closeFrom(drawRegions);
  applyRadioSettings();
  if (ownNode !== 0 && radioSettings.name.length === 0) open(drawNames, menuKey);
  else callNeighbours();
  if (!storeSettings()) tell(say(Word.SettingsNotStored));
}

function drawNames(): void {
  title(say(Word.NameOnAir));
  paragraph(say(Word.NameIsPublic), Colour.Slate);
  gap();
  entry(ownName(), (): void => {
    close();
    callNeighbours();
  });
  if (hasCartridgeSave()) {
    entry(showPlayerName(blank()), (): void => takeName(showPlayerName(blank())));
    detail(say(Word.TrainersNameMark));
  }
  entry(say(Word.TypeName), askRadioName);
}

function takeName(name: Text): void {
  radioSettings.name.clear().mayCut().text(name);
  closeFrom(drawNames);
  keepRadioSettings();
  callNeighbours();
}

export function askRadioName(): void {
  askText(Word.RadioName, radioSettings.name, LONGEST_NODE_NAME, (): void => takeName(typed()));
}
