// The first creature of a player who has no save.

import { Task } from "../../core/timers";
import { Colour } from "../../generated/display";
import { Word } from "../../generated/wording";
import { adoptStarter } from "../../league/starter";
import { Key } from "../../platform";
import { STARTER_COUNT, starterSpecies } from "../../rules/region";
import { firstTypeOf } from "../../rules/tables";
import { rememberOpenSave } from "../../store/last-save";
import { save } from "../../store/open-save";
import { portrait, typeColour, typeMark } from "../creature";
import { ask, chosen, closeAll, detail, entry, gap, menuKey, open, paragraph, say, tell, title } from "../kit";
import { screenBeingDrawn } from "../kit/menu";
import { commitThen } from "../save/saving";

let onBack: Task | null = null;
let species: u32 = 0;

/** Runs `back` if the player leaves it while no save is open. */
export function openStarter(back: Task): void {
  onBack = back;
  open(draw, key);
}

function draw(): void {
  title(say(Word.StarterTitle));
  portrait(starterSpecies(screenBeingDrawn().cursor));
  for (let choice: u32 = 0; choice < STARTER_COUNT; choice++) {
    const offered = starterSpecies(choice);
    entry(say(Word.SpeciesNames + offered), propose, offered);
    detail(typeMark(firstTypeOf(offered)), typeColour(firstTypeOf(offered)));
  }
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
