// English, Spanish and Italian saves look alike, so the player is asked which letters the names use.
import { Task } from "../../core/timers";
import { Language } from "../../generated/letters";
import { Word } from "../../generated/wording";
import { Key } from "../../platform";
import { chooseLanguage } from "../../store/open";
import { save } from "../../store/open-save";
import { chosen, close, entry, highlight, line, menuKey, open, say, title } from "../kit";
import { commitIfPossible } from "./saving";

let next: Task | null = null;

/** Back leaves the question open until the save is next opened. */
export function askLanguage(then: Task | null): void {
  next = then;
  open(draw, key);
  highlight(save.language);
}

function answer(): void {
  chooseLanguage(chosen());
  close();
  commitIfPossible(next);
}

function draw(): void {
  title(say(Word.SaveLanguageTitle));
  line(say(Word.SaveLanguageQuestion));
  for (let language = Language.English; language < Language.Japanese; language++) {
    entry(say(Word.LanguageNames + language), answer, language);
  }
}

function key(key: u32): void {
  const then = next;
  menuKey(key);
  if (key === Key.Back && then) then();
}
