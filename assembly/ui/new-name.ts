// The row on which a player who is about to set out may choose a name.

import { TEXT_HEADER, Text } from "../core/text";
import { Colour } from "../generated/display";
import { Language } from "../generated/letters";
import { Word } from "../generated/wording";
import { PERSONS_NAME_LETTERS } from "../rules/save";
import { detail, entry, say, typed } from "./kit";
import { typeName } from "./naming";

/** Empty until one is typed. */
export const newName: Text = Text.over(memory.data(TEXT_HEADER + PERSONS_NAME_LETTERS), PERSONS_NAME_LETTERS);

export function newNameRow(usualWord: u32): void {
  entry(say(Word.YourName), askNewName);
  detail(newName.length > 0 ? newName : say(usualWord), Colour.Blue);
}

function askNewName(): void {
  typeName(Word.YourName, newName, PERSONS_NAME_LETTERS, Language.English, (): void => {
    newName.clear().text(typed());
  });
}
