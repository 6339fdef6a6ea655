// The first creature of a player who has no save.

import { Task } from "../../core/timers";
import { Colour } from "../../generated/display";
import { Word } from "../../generated/wording";
import { syncParty } from "../../league/condition";
import { adoptStarter } from "../../league/starter";
import { Key } from "../../platform";
import { STARTER_COUNT, starterSpecies } from "../../rules/region";
import { renameTrainer } from "../../rules/save";
import { firstTypeOf } from "../../rules/tables";
import { rememberOpenSave } from "../../store/last-save";
import { save } from "../../store/open-save";
import { hasOtherStarter } from "../../store/other-edition";
import { portrait, typeColour, typeMark } from "../creature";
import { Errand, hasOtherEdition, leaveFor, OTHER_GENERATION } from "../edition";
import { journeyEntry } from "../journey-entry";
import { ask, chosen, closeAll, detail, entry, gap, menuKey, open, paragraph, say, tell, title } from "../kit";
import { screenBeingDrawn } from "../kit/menu";
import { newName, newNameRow } from "../new-name";
import { commitThen } from "../save/saving";

let onBack: Task | null = null;
let species: u32 = 0;
let offersOtherRegion: bool = false;

/** Runs `back` if the player leaves it while no save is open. */
export function openStarter(back: Task): void {
  onBack = back;
  newName.clear();
  offersOtherRegion = hasOtherEdition() && !hasOtherStarter();
  open(draw, key);
}

function draw(): void {
  title(say(Word.StarterTitle));
  portrait(starterSpecies(min<u32>(screenBeingDrawn().cursor, STARTER_COUNT - 1)));
  for (let choice: u32 = 0; choice < STARTER_COUNT; choice++) {
    const offered = starterSpecies(choice);
    entry(say(Word.SpeciesNames + offered), propose, offered);
    detail(typeMark(firstTypeOf(offered)), typeColour(firstTypeOf(offered)));
  }
  newNameRow(Word.StartersTrainer);
  if (offersOtherRegion)
    entry(say(Word.RegionStarters + OTHER_GENERATION - 1), (): void => leaveFor(Errand.PickStarter));
  journeyEntry();
  gap();
  paragraph(say(Word.StarterHelp), Colour.Slate);
}

function propose(): void {
  species = chosen();
  ask(say(Word.StarterQuestion, species), adopt);
}

function adopt(): void {
  closeAll();
  adoptStarter(species);
  renameTrainer(newName);
  syncParty();
  commitThen(advise);
}

function advise(): void {
  rememberOpenSave();
  tell(say(Word.StarterAdvice, species));
}

function key(key: u32): void {
  const back = onBack;
  menuKey(key);
  if (key === Key.Back && !save.isOpen && back) back();
}
