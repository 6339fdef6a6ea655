// A journey's Pokédex: the species that have been seen, each with its page from the ROM.

import { TEXT_HEADER, Text } from "../../core/text";
import { Colour } from "../../generated/display";
import { Word } from "../../generated/wording";
import { hasOwned } from "../../rules/save";
import { Ask, request } from "../../world/ask";
import { describeSpecies } from "../../world/text/entries";
import { creatureRows } from "../creature";
import { DexListing, drawPageTop, openSpeciesList } from "../dex";
import { chosen, close, entry, gap, menuKey, open, paragraph, say } from "../kit";
import { columns, rows } from "../kit/grid";
import { region } from "../kit/menu";

const LONGEST_FIGURES: i32 = 48;
const LONGEST_PAGE: i32 = 140;
const figures: Text = Text.over(memory.data(TEXT_HEADER + LONGEST_FIGURES), LONGEST_FIGURES);
const page: Text = Text.over(memory.data(TEXT_HEADER + LONGEST_PAGE), LONGEST_PAGE);

let shown: u32 = 0;

export function openSeenSpecies(): void {
  openSpeciesList(DexListing.Seen, (): void => openDexPage(chosen()));
}

export function openDexPage(species: u32): void {
  shown = species;
  describeSpecies(species, figures.clear(), page.clear());
  open(drawPage, menuKey);
}

function drawPage(): void {
  const isKnown = hasOwned(shown) || request.kind === Ask.DexPage;
  drawPageTop(shown);
  gap();
  if (isKnown) paragraph(figures, Colour.Slate);
  region(1, creatureRows() + 3, columns - 2, rows - creatureRows() - 4);
  paragraph(isKnown ? page : say(Word.DexUnknown));
  entry(say(Word.Ok), close);
}
