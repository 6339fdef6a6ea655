// The files of `tallgrass replay --rom`: cases one a line, a story one step a line, or a list of pictures.

import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { KNOWN_ROMS } from "../../../data/gen2/tables/roms.ts";
import { readUpTo } from "../user-file.ts";
import { type RecordedPicture, replayPicture } from "./pictures.ts";
import { type RecordedCase, type RecordedStep, replayCase, replayStory } from "./recorded.ts";

export interface Verdict {
  line: number;
  /** Why it is not exact, if it is not. */
  failure?: string;
}

/** Reads a ROM, which must be one of English Crystal's two revisions. */
const LARGEST_ROM: number = 8 * 2 ** 20;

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

export class WorldReplay {
  readonly #saves = new Map<string, Uint8Array>();

  constructor(
    readonly rom: Uint8Array,
    readonly folder?: string,
  ) {}

  save(name: string): Uint8Array {
    if (this.folder === undefined) throw new Error("it needs --saves");
    if (!this.#saves.has(name)) this.#saves.set(name, readFileSync(join(this.folder, `${basename(name)}.sav`)));
    return this.#saves.get(name) as Uint8Array;
  }

  *verdicts(lines: string[]): Generator<Verdict> {
    const filled = lines.filter((line) => line.trim());
    if (/^\s*\[/.test(filled[0])) {
      // A list has no lines to speak of, so a picture is named by its place in it.
      const pictures: RecordedPicture[] = JSON.parse(filled.join("\n"));
      if (pictures.length === 0) throw new Error("The list holds no picture");
      for (const [index, picture] of pictures.entries()) yield { line: index + 1, failure: this.#picture(picture) };
      return;
    }
    if (/"input":\s*"new_game"/.test(filled[0])) {
      yield { line: 1, failure: attempt(() => this.#story(filled.map((line) => JSON.parse(line)))) };
      return;
    }
    for (const [index, line] of lines.entries())
      if (line.trim()) yield { line: index + 1, failure: attempt(() => this.#case(JSON.parse(line))) };
  }

  #picture(picture: RecordedPicture): string | undefined {
    if (typeof picture?.sha256 !== "string") return "not a recorded picture: it has no sha256";
    const difference = attempt(() => replayPicture(this.rom, this.save(picture.save), picture));
    return difference && `${picture.id}: ${difference}`;
  }

  #story(steps: RecordedStep[]): string | undefined {
    const file = steps.find((step) => step.file)?.file;
    return replayStory(this.rom, file === undefined ? undefined : this.save(file), steps);
  }

  #case(recorded: RecordedCase): string | undefined {
    if (!Array.isArray(recorded?.steps) || recorded.steps.length === 0) return "not a recorded case: it has no steps";
    const difference = attempt(() => replayCase(this.rom, this.save(recorded.save), recorded));
    return difference && `${recorded.id}: ${difference}`;
  }
}
