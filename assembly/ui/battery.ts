import { Text } from "../core/text";
import { Glyph } from "../generated/display";
import { battery } from "../platform";

/** The millivolts above which a resting lithium cell has about a fifth, a half and four fifths of its charge. */
const STEPS: StaticArray<u16> = [3600, 3780, 3950];

/** Appends a picture of the cell, on a board that can tell its voltage. */
export function batteryMark(into: Text): Text {
  const millivolts = battery();
  if (millivolts === 0) return into;
  into.glyph(0x5b);
  for (let step = 0; step < STEPS.length; step++) into.glyph(millivolts > STEPS[step] ? Glyph.Bar6 : 0x20);
  return into.glyph(0x5d);
}
