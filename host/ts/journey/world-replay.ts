// The files of `tallgrass replay --rom`: cases, pictures and the steps of stories, one a line or in a list.

import { createHash } from "node:crypto";
import { basename, join } from "node:path";
import { KNOWN_ROMS } from "../../../data/gen2/tables/roms.ts";
import { readUpTo } from "../user-file.ts";
import { replayPicture } from "./pictures.ts";
import { replayCase, replayStory } from "./recorded.ts";
import { CaseSchema, PictureSchema, parseAs, StepSchema } from "./recording.ts";

export interface Verdict {
  line: number;
  /** Why it is not exact, if it is not. */
  failure?: string;
}

const LARGEST_ROM: number = 8 * 2 ** 20;
const LARGEST_SAVE: number = 2 ** 20;

/** Reads a ROM, which must be one of English Crystal's two revisions. */
export function readCrystal(path: string): Uint8Array {
  const rom = readUpTo(path, LARGEST_ROM);
  const hash = createHash("sha256").update(rom).digest("hex");
  const name = KNOWN_ROMS.find(({ sha256 }) => sha256 === hash)?.name;
  if (name?.startsWith("Crystal")) return rom;
  throw new Error(`${path} is ${name ?? "not a ROM that is known"}, and a journey needs English Crystal 1.0 or 1.1`);
}

function attempt(replay: () => string | undefined): string | undefined {
  try {
    return replay();
  } catch (error) {
    return `cannot be replayed: ${(error as Error).message}`;
  }
}

interface Entry {
  line: number;
  /** An error, where it is not JSON. */
  recorded: unknown;
}

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    return new Error(`it is not JSON: ${(error as Error).message}`);
  }
}

/** A list has no lines to speak of, so its entries go by their places in it. */
function entriesOf(lines: string[]): Entry[] {
  if (
    !lines
      .find((line) => line.trim())
      ?.trimStart()
      .startsWith("[")
  )
    return lines.flatMap((text, index) => (text.trim() ? [{ line: index + 1, recorded: parsed(text) }] : []));
  const list = parsed(lines.join("\n"));
  if (Array.isArray(list) && list.length > 0) return list.map((recorded, index) => ({ line: index + 1, recorded }));
  return [{ line: 1, recorded: list instanceof Error ? list : new Error("the list is empty") }];
}

function has<Key extends string>(recorded: unknown, key: Key): recorded is Record<Key, unknown> {
  return recorded instanceof Object && key in recorded;
}

function continuesStory({ recorded }: Entry): boolean {
  return recorded instanceof Error || (has(recorded, "input") && recorded.input !== "new_game");
}

export class WorldReplay {
  readonly #saves = new Map<string, Uint8Array>();

  constructor(
    readonly rom: Uint8Array,
    readonly folder?: string,
  ) {}

  save(name: string): Uint8Array {
    if (this.folder === undefined) throw new Error("it needs --saves");
    if (!this.#saves.has(name))
      this.#saves.set(name, readUpTo(join(this.folder, `${basename(name)}.sav`), LARGEST_SAVE));
    return this.#saves.get(name) as Uint8Array;
  }

  /** A line that cannot be read is a failure of its own, unless it lies within a story. */
  *verdicts(lines: string[]): Generator<Verdict> {
    const entries = entriesOf(lines);
    for (let at = 0; at < entries.length; ) {
      const { line, recorded } = entries[at];
      const isStory = has(recorded, "input");
      const first = at++;
      while (isStory && at < entries.length && continuesStory(entries[at])) at++;
      yield {
        line,
        failure: attempt(() => (isStory ? this.#story(entries.slice(first, at)) : this.#single(recorded))),
      };
    }
  }

  #story(entries: Entry[]): string | undefined {
    const steps = entries.map(({ line, recorded }) => {
      if (recorded instanceof Error) throw new Error(`line ${line}: ${recorded.message}`);
      return parseAs(StepSchema, recorded, `line ${line}: `);
    });
    if (steps[0].input !== "new_game") throw new Error("a story must begin with new_game");
    return replayStory(this.rom, steps);
  }

  #single(recorded: unknown): string | undefined {
    if (recorded instanceof Error) throw recorded;
    const place = has(recorded, "sha256") ? parseAs(PictureSchema, recorded) : parseAs(CaseSchema, recorded);
    const difference = attempt(() => {
      const save = this.save(place.save);
      return "sha256" in place ? replayPicture(this.rom, save, place) : replayCase(this.rom, save, place);
    });
    return difference && `${place.id}: ${difference}`;
  }
}
