// What is known of a fighter beside its HP, in words.

import { Text } from "../../core/text";
import { Glyph } from "../../generated/display";
import { Word } from "../../generated/wording";
import { appendName } from "../../rules/narration";
import { GENERATION } from "../../rules/party";
import { STAGE_COUNT } from "../../rules/view";
import { blank } from "../kit";
import { battleOptions, Corner } from "./scene";

/** The stages and the lasting effects that both players have been told of. */
export function conditionTags(corner: Corner): Text {
  const text = blank().mayCut();
  if (corner.shape === 0) return text;
  for (let stat: u32 = 0; stat < STAGE_COUNT; stat++) {
    const stage = corner.stage(stat);
    if (stage !== 0) text.say(stage > 0 ? Word.RaisedTag : Word.LoweredTag, Word.StatTags + stat, abs(stage));
  }
  corner.appendTags(text);
  return text;
}

/** Only where there are held items. */
export function knownItemOf(side: u32): u32 {
  return Corner.of(side).knownItem(side === battleOptions.viewer);
}

/** One row of tags. Where there can be more than it holds, the Info command has the rest. */
export function tagRow(side: u32, width: i32): Text {
  const text = conditionTags(Corner.of(side));
  if (GENERATION > 1) {
    if (Corner.of(side).shape !== 0 && knownItemOf(side) !== 0) text.say(Word.ItemTag, knownItemOf(side));
    if (<i32>text.length > width + 1) {
      text.length = <u8>(width - 1);
      text.glyph(Glyph.Ellipsis);
    }
  }
  return text;
}

/** With its gender, and a star if it is shiny. */
export function fighterName(side: u32): Text {
  const corner = Corner.of(side);
  const name = appendName(side, corner.slot, blank());
  if (GENERATION > 1) {
    const last: i32 = name.glyphs[name.length - 1];
    if (last !== Glyph.Male && last !== Glyph.Female) name.word(Word.FighterGenders + corner.gender);
    if (corner.isShiny) name.glyph(Glyph.Star);
  }
  return name;
}
