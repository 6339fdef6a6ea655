// The bedroom's decorations.

import { Word } from "../../generated/wording";
import { Ram, Rom, RomScript, RomText } from "../addresses";
import {
  addOption,
  addOptions,
  askOption,
  beginOptions,
  carryOn,
  chosenSubject,
  optionCount,
  reply,
  speak,
} from "../ask";
import { EventId } from "../facts";
import { Saved } from "../fields";
import { isEventSet, setEvent } from "../flags";
import { setBlockUnder, TILE_MARGIN } from "../map";
import { nearPointer, romByte, romRow, romShort } from "../rom";
import { saved, setSaved } from "../saved";
import { jumpTo, nextByte, onCommand, onSpecial, setTruth } from "../script/machine";
import { Opcode } from "../script/opcodes";
import { Special } from "../script/specials";
import { script } from "../state";
import { showString } from "../text/letters";
import { copyString, nameSpecies, nthString } from "../text/names";
import { inMemory, workAt } from "../work";

/** Rows of `Rom.Decorations`. */
export const enum Decoration {
  FirstBed = 2,
  TownMap = 16,
  GoldTrophy = 51,
  SilverTrophy = 52,
}

const enum RowField {
  Naming,
  Name,
  /** Odd for what is set up, from 1 for beds, and the next for the row that puts that kind away. */
  Action,
  Event,
  /** A block, or a sprite. */
  Look = 5,
  Bytes,
}

/** What a name is made of: the row's own string or species, and a word for its kind. */
const enum Naming {
  Plain = 1,
  Bed,
  Carpet,
  Poster,
  Doll,
  BigDoll,
}

/** In the order of `Word.DecorationPlaces`. The fields are in another. */
const enum Spot {
  Console = 4,
  BigDoll,
  LeftOrnament,
  RightOrnament,
  Count,
}

const enum Described {
  Poster,
  LeftOrnament,
  RightOrnament,
  BigDoll,
  Console,
}

/** In `Rom.DecorationNames`, followed by the words for the other kinds. */
const WORD_FOR_BED: u32 = 13;

let spot: Spot = 0;
let afterwards: () => void = carryOn;

function rowField(decoration: u32, field: RowField): u32 {
  return Rom.Decorations + decoration * RowField.Bytes + field;
}

function lookOf(field: u32): u32 {
  return romByte(rowField(saved(field), RowField.Look));
}

export function awardDecoration(decoration: u32): void {
  setEvent(romShort(rowField(decoration, RowField.Event)));
}

function nameDecoration(decoration: u32, buffer: u32): u32 {
  const naming: Naming = romByte(rowField(decoration, RowField.Naming));
  const name = romByte(rowField(decoration, RowField.Name));
  const kind = nthString(Rom.DecorationNames, WORD_FOR_BED + naming - Naming.Bed);
  let end = workAt(buffer);
  if (naming === Naming.BigDoll) end = copyString(kind, end);
  end = copyString(naming < Naming.Poster ? nthString(Rom.DecorationNames, name) : nameSpecies(name), end);
  if (naming > Naming.Plain && naming < Naming.BigDoll) copyString(kind, end);
  return inMemory(workAt(buffer));
}

function layBlock(x: u32, y: u32, block: u32): void {
  setBlockUnder(x + TILE_MARGIN, y + TILE_MARGIN, block);
}

function layFurniture(field: Saved, x: u32, y: u32): void {
  if (saved(field) !== 0) layBlock(x, y, lookOf(field));
}

onSpecial(Special.ToggleMaptileDecorations, (): void => {
  layFurniture(Saved.Bed, 0, 4);
  layFurniture(Saved.Plant, 7, 4);
  layFurniture(Saved.Poster, 6, 0);
  setEvent(EventId.PosterHangs, saved(Saved.Poster) !== 0);
  layFurniture(Saved.Carpet, 0, 0);
  for (let x: u32 = 0; saved(Saved.Carpet) !== 0 && x < 6; x += 2)
    layBlock(x, 2, lookOf(Saved.Carpet) + 1 + u32(x === 2));
});

onSpecial(Special.ToggleDecorationsVisibility, (): void => {
  for (let index: u32 = 0; index < 4; index++) {
    const field = Saved.Console + index;
    if (saved(field) !== 0) setSaved(Saved.VariableSprites + index, lookOf(field));
    setEvent(EventId.NoConsole + index, saved(field) === 0);
  }
});

onCommand(Opcode.DescribeDecoration, (): void => {
  const described: Described = nextByte();
  if (described === Described.Poster) {
    const row = romRow(Rom.PosterScripts, 3, saved(Saved.Poster));
    jumpTo(row === 0 ? RomScript.NoPoster : nearPointer(row + 1));
  } else if (described === Described.BigDoll) jumpTo(RomScript.BigDoll);
  else {
    nameDecoration(saved(Saved.Console + (described & 3)), Ram.Buffer3);
    jumpTo(RomScript.Ornament);
  }
});

function fieldOfSpot(): u32 {
  if (spot === Spot.BigDoll) return Saved.BigDoll;
  return Saved.Bed + spot - u32(spot > Spot.BigDoll);
}

function setUp(): void {
  const chosen = chosenSubject();
  const former = saved(fieldOfSpot());
  nameDecoration(former || chosen, Ram.Buffer3);
  nameDecoration(chosen, Ram.Buffer4);
  if (chosen === former) {
    speak(chosen === 0 ? RomText.NothingToPutAway : RomText.AlreadySetUp, chooseSpot);
    return;
  }
  if (saved(Saved.LeftOrnament) === chosen) setSaved(Saved.LeftOrnament, 0);
  if (saved(Saved.RightOrnament) === chosen) setSaved(Saved.RightOrnament, 0);
  setSaved(fieldOfSpot(), chosen);
  setTruth(true);
  speak(
    chosen === 0 ? RomText.PutAwayTheDeco : former === 0 ? RomText.SetUpTheDeco : RomText.PutAwayAndSetUp,
    chooseSpot,
  );
}

function chooseDecoration(): void {
  spot = reply - 1;
  beginOptions();
  for (let row: u32 = 1; row <= <u32>Decoration.SilverTrophy; row++) {
    const fits = romByte(rowField(row, RowField.Action)) === 2 * min<u32>(spot, Spot.LeftOrnament) + 1;
    if (fits && isEventSet(romShort(rowField(row, RowField.Event))))
      showString(nameDecoration(row, Ram.Buffer3), addOption(row).label);
  }
  if (optionCount === 0) {
    speak(RomText.NothingToChoose, chooseSpot);
    return;
  }
  addOption(0).label.word(Word.PutDecorationAway);
  askOption(setUp, chooseSpot);
}

/** After a change the PC shuts down, so that the room can be laid out again. */
function chooseSpot(): void {
  beginOptions();
  addOptions(Word.DecorationPlaces, Spot.Count);
  askOption(chooseDecoration, script.value !== 0 ? carryOn : afterwards);
}

export function decorate(next: () => void): void {
  afterwards = next;
  chooseSpot();
}
