import { FILE_NAMES, ownFileName } from "../../../data/tables/file-names.ts";
import { builtModule, builtPack, inEdition } from "../built.ts";
import { MemoryCard } from "../card.ts";
import { Engine } from "../engine/engine.ts";
import { type Exports, Ladder, LeagueRefusal, STARTER_COUNT, StoreError } from "../generated/trainer.ts";
import { type AnyMember, GENERATIONS } from "../library/either.ts";
import type { Generation } from "../library/gen2-types.ts";
import { type Catalogues, namesOf } from "../library/names.ts";
import { Refusal } from "../library/refusal.ts";
import { editionOf } from "../library/setup.ts";
import { restedTeam } from "../library/team.ts";
import { instantiate } from "../module.ts";
import { SaveDraft } from "../save/draft.ts";
import { check, pointAt } from "../save/module.ts";
import { errorOf, playersOf, readContents, textAt, times } from "../save/reader.ts";
import { type PartyCreature, SaveError } from "../save/types.ts";
import { seeded } from "../seeded.ts";
import type { SoloSetup } from "./battle-rules.ts";
import { type Region, regionOf } from "./regions.ts";
import { TIMES } from "./requests.ts";

/** A card's files, by path. */
export type Files = Record<string, Uint8Array>;

const SAVE_FILE = "game.sav";
/** Holds the name that the save came with. */
const NAME_FILE = "tallgrass/save-name.txt";
/** What would hide a file, turn its name around, or lead to another folder. */
const UNFIT_FOR_FILE_NAMES = /^\.|[\p{C}\p{Zl}\p{Zp}/\\:]/gu;

const starterFile = (generation: number): string => ownFileName(generation, FILE_NAMES.StarterFile);

/** The referee keeps to the ladder with the cartridge's own levels. */
export const CLASSIC_LADDER: Ladder = Ladder.Classic;

/** The handheld's solo game, without a screen, on a card in memory. */
export class Career {
  readonly game: Exports;
  readonly engine: Engine;
  private readonly card: MemoryCard;

  /** With `luck`, the same calls meet the same creatures. */
  private constructor(
    readonly generation: Generation,
    files: Files,
    luck?: string,
  ) {
    this.card = new MemoryCard(files);
    const entropy = luck === undefined ? undefined : seeded(luck).fill;
    this.game = instantiate(builtModule(inEdition(generation, "trainer")), {
      pack: builtPack(generation),
      card: this.card,
      entropy,
    });
    this.engine = new Engine(this.game, editionOf(generation));
  }

  /** In the edition that the card's save belongs to. */
  static open(files: Files, luck?: string): Career {
    const first = GENERATIONS.find((generation) => starterFile(generation) in files) ?? 1;
    let career = new Career(first, files, luck);
    let error = career.openSave();
    if (error === StoreError.OtherGeneration) {
      career = new Career(2, files, luck);
      error = career.openSave();
    }
    if (error === StoreError.None) return career;
    const { reason, message } = errorOf(career.game, error);
    throw new Refusal("invalid-save", reason, message);
  }

  /** As on a card, it is the file's name that tells a starter party from a cartridge's. */
  static ofSave(bytes: Uint8Array, fileName?: string): Career {
    if (fileName?.toLowerCase().endsWith(".party"))
      return Career.open({ [starterFile(Career.ofSave(bytes).generation)]: bytes });
    const named: Files = fileName ? { [NAME_FILE]: Buffer.from(fileName.replace(UNFIT_FOR_FILE_NAMES, "_")) } : {};
    return Career.open({ [SAVE_FILE]: bytes, ...named });
  }

  /** The starter decides the generation. The save takes the trainer's name if a cartridge could. */
  static ofStarter(name: string, trainerName: string): Career {
    const { species } = namesOf(2);
    const [chosen, offered]: [number, number[]] = [species.idOf(name), []];
    for (const generation of GENERATIONS) {
      const career = new Career(generation, {});
      offered.push(...times(STARTER_COUNT, career.game.starterSpecies));
      if (!offered.includes(chosen)) continue;
      career.game.adoptStarter(chosen);
      try {
        new SaveDraft(career.game).renameTrainer(trainerName);
      } catch (error) {
        if (!(error instanceof SaveError)) throw error;
      }
      return career;
    }
    const names = offered.map((starter) => species.nameOf(starter)).join(", ");
    throw new Refusal("not-allowed", name, `The starters are ${names}.`);
  }

  get names(): Catalogues & Region {
    return { ...namesOf(this.generation), ...regionOf(this.generation) };
  }

  /** Under a name that no emulator takes for a cartridge's, unless it came from one. */
  get save(): { name: string; bytes: Uint8Array } {
    const given = new TextDecoder().decode(this.card.files.get(NAME_FILE));
    return {
      name: given || this.savePath.replace(/.*\//, ""),
      bytes: this.card.files.get(this.savePath) as Uint8Array,
    };
  }

  /** Writes the draft to the card, and returns the card. */
  commit(): Files {
    check(this.game, this.game.saveCommit());
    return Object.fromEntries(this.card.files);
  }

  duelTeam(generation: number): AnyMember[] {
    if (generation !== this.generation) {
      const message = `Your party is from Generation ${this.generation}, but this duel is of Generation ${generation}. Bring a Showdown team for it.`;
      throw new Refusal("unknown-generation", `Generation ${generation}`, message);
    }
    return restedTeam(this.game);
  }

  get party(): PartyCreature[] {
    return playersOf(readContents(this.game));
  }

  /** Reads the `Text` that a call has returned. */
  text(address: number): string {
    return textAt(this.game, address);
  }

  setTime(time: SoloSetup["time"] = "day"): void {
    this.game.setTimeOfDay(TIMES.indexOf(time));
  }

  badgeName(venue: number): string {
    return this.text(this.game.wordText(this.game.badgeWord(venue)));
  }

  /** Throws if the game refused what was asked about `factor`. */
  throwIfRefused(factor: string, refusal: LeagueRefusal): void {
    if (refusal !== LeagueRefusal.None)
      throw new Refusal("not-allowed", factor, this.text(this.game.denialText(refusal)));
  }

  private openSave(): StoreError {
    pointAt(this.game, this.savePath);
    return this.game.saveOpen();
  }

  private get savePath(): string {
    return this.card.files.has(SAVE_FILE) ? SAVE_FILE : starterFile(this.generation);
  }
}
