// The Pokédex's list of species, and the top of a species' page.

import { Bytes } from "../core/arrays";
import { Task } from "../core/timers";
import { Colour, Glyph } from "../generated/display";
import { Word } from "../generated/wording";
import { hasOwned, hasSeen, ownedCount, seenCount } from "../rules/save";
import { firstTypeOf, SPECIES_COUNT, secondTypeOf } from "../rules/tables";
import { portrait, typeColour } from "./creature";
import { blank, detail, entry, line, list, menuKey, open, option, roomy, say, title, titleNote } from "./kit";
import { SPACE } from "./kit/grid";
import { screenBeingDrawn } from "./kit/menu";

export const enum DexListing {
  All,
  Missing,
  /** As on the cartridge, with no choice of the others. */
  Seen,
}

const listed: Bytes = changetype<Bytes>(memory.data(SPECIES_COUNT));
let count: u32 = 0;
let listing: DexListing = DexListing.All;
let onPicked: Task | null = null;

/** `picked` reads the species from `chosen`. */
export function openSpeciesList(first: DexListing, picked: Task): void {
  onPicked = picked;
  relist(first);
  open(draw, menuKey);
}

function relist(next: DexListing): void {
  listing = next;
  count = 0;
  for (let species: u32 = 1; species <= SPECIES_COUNT; species++) {
    if (next === DexListing.Seen ? hasSeen(species) : next === DexListing.All || !hasOwned(species))
      listed[count++] = species;
  }
}

function switchListing(_step: i32): void {
  relist(listing === DexListing.All ? DexListing.Missing : DexListing.All);
}

function drawSpecies(index: u32): void {
  const species = listed[index];
  const mark: u32 = hasOwned(species) ? Glyph.Ball : hasSeen(species) ? Glyph.EmptyBall : SPACE;
  const name = blank().glyph(mark).glyph(SPACE);
  entry(name.word(Word.SpeciesNames + species), onPicked, species, mark === SPACE ? Colour.Slate : Colour.Night);
  detail(blank().number(species));
}

function draw(): void {
  const hasChoice = listing !== DexListing.Seen;
  const index: u32 = screenBeingDrawn().cursor - <i32>hasChoice;
  title(say(Word.DexMenu));
  titleNote(say(roomy ? Word.DexTally : Word.DexShortTally, seenCount(), ownedCount()));
  if (roomy) portrait(index < count && hasSeen(listed[index]) ? listed[index] : 0);
  if (hasChoice) option(say(Word.DexShow), say(Word.TurnableWord, Word.DexListings + listing), switchListing);
  list(count, drawSpecies);
}

/** Its name, number and types, and where there is room its picture. */
export function drawPageTop(species: u32): void {
  const second = secondTypeOf(species);
  title(say(Word.SpeciesNames + species));
  titleNote(say(Word.DexStandings + (hasOwned(species) ? 2 : <u32>hasSeen(species)), species));
  if (roomy) portrait(species);
  line(say(Word.TypeNames + firstTypeOf(species)), typeColour(firstTypeOf(species)));
  if (second !== firstTypeOf(species)) detail(say(Word.TypeNames + second), typeColour(second));
}
