// The gyms in reach.
import { Colour } from "../../generated/display";
import { Word } from "../../generated/wording";
import { GymKind, GymListing, listingCount, roundsLeft, searchForGyms, stopSearching } from "../../link/gym/directory";
import { Key } from "../../platform";
import { chosen, detail, entry, gap, list, menuKey, open, paragraph, say, tell, title } from "../kit";
import { hasParty, unverifiedDetail } from "./rows";
import { openVisit } from "./visit";

export function openGymSearch(): void {
  open(draw, key);
  searchForGyms();
}

function draw(): void {
  title(say(Word.FindGyms));
  list(listingCount, drawListing);
  if (listingCount > 0) gap();
  if (roundsLeft > 0) {
    paragraph(say(Word.SearchingForGyms), Colour.Slate);
    entry(say(Word.GiveUpCalling), stopSearching);
    return;
  }
  if (listingCount === 0) paragraph(say(Word.NoGymsFound), Colour.Slate);
  entry(say(Word.SearchAgain), searchForGyms);
}

function drawListing(index: u32): void {
  entry(GymListing.at(index).name, visit, index);
  if (GymListing.at(index).kind === GymKind.MonsterMesh) unverifiedDetail();
  if (GymListing.at(index).kind === GymKind.OtherGeneration) detail(say(Word.OtherGenerationMark), Colour.Orange);
}

function visit(): void {
  const listing = GymListing.at(chosen());
  if (listing.kind === GymKind.Incompatible) tell(say(Word.GymIncompatible));
  else if (listing.kind === GymKind.OtherGeneration) tell(say(Word.GymOfOtherGeneration));
  else if (hasParty()) openVisit(listing);
}

function key(key: u32): void {
  if (key === Key.Back) stopSearching();
  menuKey(key);
}
