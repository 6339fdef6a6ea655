// Numbers every line in wording/ and every file name, and packs them as glyphs. The lines of one file get consecutive numbers.

import { DirectoryEntryRecord } from "../../host/ts/generated/battle.ts";
import { recordBytes } from "../boundary.ts";
import { glyphOf } from "../display.ts";
import { filesOf } from "../generation.ts";
import { constant, enumeration, type Output } from "../output.ts";
import { FILE_NAMES, ownFileName } from "../tables/file-names.ts";

/** A name stands for one line, or for the first of a list that the game indexes. */
export type Wording = Record<string, string | readonly string[]>;

/** Keeps the place of a list that each generation words for itself. */
export const OF_THE_GENERATION: readonly string[] = [];

/** Each takes the next argument of `Text.say`. */
const PLACEHOLDERS: string[] = ["Number", "Word", "Text", "Species", "Move", "Item"];
const LONGEST_LINE = 160;

function encode(line: string): number[] {
  const bytes = (line.match(/\{\w+\}|./gsu) ?? []).map((token) => {
    const placeholder = PLACEHOLDERS.findIndex((name) => token === `{${name.toLowerCase()}}`);
    if (placeholder >= 0) return placeholder + 1;
    return token === "\n" ? 0x0a : glyphOf(token);
  });
  if (bytes.length > LONGEST_LINE) throw new Error(`Longer than ${LONGEST_LINE} glyphs: ${line}`);
  return bytes;
}

/** A line without placeholders is marked, so that it can be copied without being looked at. */
function directoryEntry(offset: number, line: number[]): number[] {
  const hasPlaceholders = line.some((byte) => byte <= PLACEHOLDERS.length);
  return recordBytes(DirectoryEntryRecord, { offset, length: line.length, hasPlaceholders: Number(hasPlaceholders) });
}

/** The glyphs of all lines. One that is part of a longer line is not stored again. */
function joined(lines: number[][]): Buffer {
  let glyphs = Buffer.alloc(0);
  for (const line of lines.toSorted((a, b) => b.length - a.length).map((one) => Buffer.from(one))) {
    if (!glyphs.includes(line)) glyphs = Buffer.concat([glyphs, line]);
  }
  return glyphs;
}

/** A generation's own entry takes the place of a common one with the same name. */
export async function allWording(): Promise<Map<string, Wording[string]>> {
  const [common, own] = [new Map<string, Wording[string]>(), new Map<string, Wording[string]>()];
  for (const { name: file, url, isOwn } of filesOf("wording")) {
    const { wording }: { wording: Wording } = await import(url.href);
    const entries = isOwn ? own : common;
    for (const [name, entry] of Object.entries(wording)) {
      if (entries.has(name)) throw new Error(`${file}: ${name} is already worded elsewhere`);
      entries.set(name, entry);
    }
  }
  return new Map([...common, ...own]);
}

export async function generate(output: Output): Promise<void> {
  const numbers = new Map<string, number>([["None", 0]]);
  const lines: number[][] = [[]];
  for (const [name, entry] of await allWording()) {
    numbers.set(name, lines.length);
    lines.push(...[entry].flat().map(encode));
  }
  // Where the last list ends, for tools/guards.js.
  numbers.set("End", lines.length);
  const fileNames = new Map<string, number>();
  for (const [name, entry] of Object.entries(FILE_NAMES)) {
    fileNames.set(name, lines.length);
    lines.push(...[entry].flat().map((path) => encode(ownFileName(output.generation, path))));
  }
  fileNames.set("OtherStarterFile", lines.length);
  lines.push(encode(ownFileName(output.generation === 1 ? 2 : 1, FILE_NAMES.StarterFile)));
  const glyphs = joined(lines);
  const directory = lines.flatMap((line) => directoryEntry(glyphs.indexOf(Buffer.from(line)), line));
  output.source(
    "wording",
    constant("WORD_GLYPHS", output.pack(glyphs)),
    constant("WORD_DIRECTORY", output.pack(directory)),
    constant("LONGEST_LINE", LONGEST_LINE),
    enumeration(
      "Placeholder",
      PLACEHOLDERS.map((name, index) => [name, index + 1]),
    ),
    enumeration("Word", numbers),
    enumeration("FileName", fileNames),
  );
}
