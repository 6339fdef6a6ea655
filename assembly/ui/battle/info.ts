// All that the player knows of the weather and of both fighters, which the field has no room for.

import { Colour } from "../../generated/display";
import { Word } from "../../generated/wording";
import { closeFrom, detail, gap, line, menuKey, open, paragraph, roomy, say, title, titleNote } from "../kit";
import { timerMark } from "./banner";
import { battleOptions, Corner } from "./scene";
import { conditionTags, fighterName, knownItemOf } from "./tags";

export function openInfo(): void {
  open(draw, menuKey);
}

export function closeInfo(): void {
  closeFrom(draw);
}

function drawSide(side: u32): void {
  const corner = Corner.of(side);
  const withoutItem = side === battleOptions.viewer ? Word.HoldsNothing : Word.NoKnownItem;
  if (roomy) gap();
  line(fighterName(side), Colour.Forest);
  detail(say(Word.LevelMark, corner.level));
  line(say(knownItemOf(side) !== 0 ? Word.HoldsItem : withoutItem, knownItemOf(side)), Colour.Slate);
  if (conditionTags(corner).length > 0) paragraph(conditionTags(corner));
}

function draw(): void {
  title(say(Word.FieldCommand));
  titleNote(timerMark());
  line(say(Word.WeatherLabel));
  detail(say(Word.WeatherNames + Corner.of(0).weather));
  drawSide(battleOptions.nearSide ^ 1);
  drawSide(battleOptions.nearSide);
}
