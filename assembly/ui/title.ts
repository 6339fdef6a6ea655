import { ONE_BIT_PALETTE } from "../core/bitmap";
import { boardHas } from "../core/board";
import { wakeIn } from "../core/timers";
import { Colour } from "../generated/display";
import { LOGO_HEIGHT, LOGO_PIXELS, LOGO_WIDTH } from "../generated/emblems";
import { SpeciesId } from "../generated/rules";
import { Word } from "../generated/wording";
import { isDuelling } from "../link/duel/state";
import { Facing } from "../pictures/sprite";
import { Feature, Key } from "../platform";
import { lastSavePath } from "../store/last-save";
import { openSave } from "../store/open";
import { save, savePath } from "../store/open-save";
import { creatureColumns, putCreature } from "./creature";
import { Errand } from "./edition";
import { goOnJourney } from "./journey-entry";
import { isOnTop, open, roomy, say } from "./kit";
import { addPicture, columns, fill, putCentred, rows, style } from "./kit/grid";
import { openStarter } from "./league/starter";
import { chooseSave, openCarriedSave, setChoiceEndings } from "./save/choose";
import { takeUpTrade } from "./trade/screen";

/** Dark green letters and bright green grass. */
const LOGO_PALETTE: u64 = 0x4d8b234900000000;

let hasLastSave: bool = false;

/** The first screen: the title, unless the player has come from the other edition. An unfinished duel goes first. */
export function takeUp(errand: Errand): void {
  if (errand === Errand.None || isDuelling()) {
    openTitle();
    if (isDuelling()) wakeIn(0, openLastSaveUnseen);
    return;
  }
  setChoiceEndings(takeUpTrade, pickStarter, openTitle);
  if (errand === Errand.Journey) {
    // Whoever turns back finds the title, which leads to their save in whichever edition that needs.
    openTitle();
    openLastSaveUnseen();
    goOnJourney();
    return;
  }
  if (errand === Errand.OpenSave) openCarriedSave();
  else pickStarter();
}

/** For its party. Whatever there is to say about it waits until the title is passed. */
function openLastSaveUnseen(): void {
  const last = lastSavePath();
  if (last) openSave(savePath.copy(last));
}

/** For a duel that came back over the title after a restart: its player was already playing. */
export function passTitle(): void {
  if (isOnTop(draw) && save.isOpen) key(Key.Confirm);
}

function pickStarter(): void {
  openStarter(openTitle);
}

function openTitle(): void {
  hasLastSave = lastSavePath() !== null;
  open(draw, key);
}

/** 0 for a joystick, 1 for a keyboard, and 2 for the buttons that the page shows on a touch screen. */
function controls(): u32 {
  return boardHas(Feature.Keyboard) ? 1 : 2 * <u32>boardHas(Feature.Colour);
}

function drawLogo(): void {
  const palette = boardHas(Feature.Colour) ? LOGO_PALETTE : ONE_BIT_PALETTE;
  addPicture(0, 0, columns, roomy ? 5 : 4).show(LOGO_PIXELS, LOGO_WIDTH, LOGO_HEIGHT, palette);
}

function draw(): void {
  const margin = roomy ? 3 : 0;
  const field = roomy ? 6 : 4;
  const footer = style(Colour.Meadow, Colour.Forest);
  fill(0, 0, columns, rows, style(Colour.Night, Colour.Sky));
  fill(0, field + 3, columns, rows, style(Colour.Night, Colour.Meadow));
  fill(0, rows - (roomy ? 3 : 1), columns, rows, footer);
  drawLogo();
  putCreature(0, SpeciesId.Nidorino, Facing.Front, columns - creatureColumns() - margin, field);
  putCreature(1, SpeciesId.Pikachu, Facing.Back, margin, field);
  const invitation = say(Word.StartHints + controls());
  putCentred(roomy ? field - 1 : field + 1, invitation, style(Colour.Night, Colour.Sky));
  if (roomy || !hasLastSave) putCentred(rows - 1 - <i32>(roomy && !hasLastSave), say(Word.FanProject), footer);
  if (!hasLastSave) return;
  putCentred(rows - 1 - <i32>roomy, say(Word.OtherSavesHints + controls()), footer);
}

function key(key: u32): void {
  setChoiceEndings(takeUpTrade, pickStarter, openTitle);
  chooseSave(hasLastSave && key === Key.Back);
}
