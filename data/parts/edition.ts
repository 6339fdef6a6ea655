import { KNOWN_ROMS } from "../gen2/tables/roms.ts";
import { IS_JOURNEY } from "../generation.ts";
import { constant, type Output } from "../output.ts";

export function generate(output: Output): void {
  // Journey passes over Gold and Silver, which would otherwise be found in Crystal's place.
  const firstWanted = IS_JOURNEY ? KNOWN_ROMS.findIndex(({ name }) => name === "Crystal") : 0;
  output.source(
    "edition",
    `export const PLAYS_JOURNEY: bool = ${IS_JOURNEY};`,
    constant("FIRST_WANTED_ROM", firstWanted),
  );
}
