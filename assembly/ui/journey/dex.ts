// The Pokédex: the species that have been seen, and a page for each.

import { Bytes } from "../../core/arrays";
import { TEXT_HEADER, Text } from "../../core/text";
import { Colour, Glyph } from "../../generated/display";
import { Word } from "../../generated/wording";
import { hasOwned, hasSeen, ownedCount } from "../../rules/save";
import { firstTypeOf, SPECIES_COUNT, secondTypeOf } from "../../rules/tables";
import { Ask, request } from "../../world/ask";
import { describeSpecies } from "../../world/text/entries";
import { creatureRows, portrait, typeColour } from "../creature";
import {
  blank,
  chosen,
  close,
  detail,
  entry,
  gap,
  line,
  list,
  menuKey,
  open,
  paragraph,
  say,
  title,
  titleNote,
} from "../kit";
import { columns, rows, SPACE } from "../kit/grid";
import { region, screenBeingDrawn } from "../kit/menu";

const LONGEST_FIGURES: i32 = 48;
const LONGEST_PAGE: i32 = 140;
const figures: Text = Text.over(memory.data(TEXT_HEADER + LONGEST_FIGURES), LONGEST_FIGURES);
const page: Text = Text.over(memory.data(TEXT_HEADER + LONGEST_PAGE), LONGEST_PAGE);
const seen: Bytes = changetype<Bytes>(memory.data(SPECIES_COUNT));

let count: u32 = 0;
let owned: u32 = 0;
let shown: u32 = 0;

export function openDex(): void {
  count = 0;
  owned = ownedCount();
  for (let species: u32 = 1; species <= SPECIES_COUNT; species++) if (hasSeen(species)) seen[count++] = species;
  open(draw, menuKey);
}

function drawSpecies(index: u32): void {
  const species = seen[index];
  const name = blank()
    .glyph(hasOwned(species) ? Glyph.Ball : SPACE)
    .glyph(SPACE);
  entry(name.word(Word.SpeciesNames + species), (): void => openDexPage(chosen()), species);
  detail(blank().number(species));
}

function draw(): void {
  title(say(Word.DexMenu));
  titleNote(say(Word.DexTally, count, owned));
  if (count > 0) portrait(seen[min<u32>(screenBeingDrawn().cursor, count - 1)]);
  list(count, drawSpecies);
}

export function openDexPage(species: u32): void {
  shown = species;
  describeSpecies(species, figures.clear(), page.clear());
  open(drawPage, menuKey);
}

function drawPage(): void {
  const isKnown = hasOwned(shown) || request.kind === Ask.DexPage;
  title(say(Word.SpeciesNames + shown));
  titleNote(say(Word.DexNumber, shown));
  portrait(shown);
  line(say(Word.TypeNames + firstTypeOf(shown)), typeColour(firstTypeOf(shown)));
  if (secondTypeOf(shown) !== firstTypeOf(shown))
    detail(say(Word.TypeNames + secondTypeOf(shown)), typeColour(secondTypeOf(shown)));
  gap();
  if (isKnown) paragraph(figures, Colour.Slate);
  region(1, creatureRows() + 3, columns - 2, rows - creatureRows() - 4);
  paragraph(isKnown ? page : say(Word.DexUnknown));
  entry(say(Word.Ok), close);
}
