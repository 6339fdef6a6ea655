import { FILE_NAMES, ownFileName } from "../../../data/tables/file-names.ts";
import { builtModule, builtPack, inEdition } from "../built.ts";
import { MemoryCard } from "../card.ts";
import { Engine } from "../engine/engine.ts";
import type { Gen2EngineMember } from "../engine/gen2.ts";
import { PP_UP } from "../engine/layout.ts";
import {
  BattleKind,
  type Exports,
  Ladder,
  LeagueRefusal,
  MAX_LEVEL,
  STARTER_COUNT,
  StoreError,
} from "../generated/trainer.ts";
import { type AnyMember, GENERATIONS } from "../library/either.ts";
import type { Generation } from "../library/gen2-types.ts";
import { looksOf } from "../library/genes.ts";
import { type Catalogues, namesOf } from "../library/names.ts";
import { statusOf } from "../library/present.ts";
import { Refusal } from "../library/refusal.ts";
import { editionOf } from "../library/setup.ts";
import { restedTeam } from "../library/team.ts";
import { instantiate, readText } from "../module.ts";
import { check, pointAt } from "../save/module.ts";
import { errorOf, playersOf, readContents, textAt, times } from "../save/reader.ts";
import { seeded } from "../seeded.ts";
import type { PartyLine, Profile } from "./career-types.ts";
import { type Region, regionOf } from "./regions.ts";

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

  /** As on a card, it is the file's name that tells a starter's party from a cartridge's. */
  static ofSave(bytes: Uint8Array, fileName?: string): Career {
    if (fileName?.toLowerCase().endsWith(".party"))
      return Career.open({ [starterFile(Career.ofSave(bytes).generation)]: bytes });
    const named: Files = fileName ? { [NAME_FILE]: Buffer.from(fileName.replace(UNFIT_FOR_FILE_NAMES, "_")) } : {};
    return Career.open({ [SAVE_FILE]: bytes, ...named });
  }

  /** The starter decides the generation. */
  static ofStarter(name: string): Career {
    const { species } = namesOf(2);
    const [chosen, offered]: [number, number[]] = [species.idOf(name), []];
    for (const generation of GENERATIONS) {
      const career = new Career(generation, {});
      offered.push(...times(STARTER_COUNT, career.game.starterSpecies));
      if (!offered.includes(chosen)) continue;
      career.game.adoptStarter(chosen);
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

  /** Not during a battle: the party's condition is read from one that never starts. */
  profile(): Profile {
    const { game } = this;
    const { species, moves, items, areas, venues } = this.names;
    const contents = readContents(game);
    const { party, money, bag, balls = [] } = contents;
    this.throwIfRefused("party", game.enlistParty(BattleKind.Link));
    const fielded = this.engine.view(0).sides[0].party;
    const amounts: Record<string, number> = {};
    for (const [item, amount] of [...bag, ...balls])
      amounts[items.nameOf(item)] = amount + (amounts[items.nameOf(item)] ?? 0);
    const usable = items.namesWhere((item) => game.refusalToUse(item) === LeagueRefusal.None);
    return {
      generation: this.generation,
      party: playersOf(contents).map((creature, index) => ({
        species: species.nameOf(creature.dex),
        name: creature.nickname.text,
        level: creature.level,
        exp: creature.exp,
        hp: fielded[index].hp,
        maxHp: creature.stats.hp,
        status: statusOf(fielded[index].status),
        moves: creature.moves.filter(Boolean).map((move) => moves.nameOf(move)),
        pp: creature.moves.flatMap((move, slot) => (move ? fielded[index].pp[slot] % PP_UP : [])),
        maxPp: creature.moves.flatMap((move, slot) => (move ? game.maxPp(move, creature.ppUps[slot]) : [])),
        nextLevelExp: creature.level < MAX_LEVEL ? game.expForLevel(creature.dex, creature.level + 1) : null,
        ...(this.generation > 1 && this.traitsOf(fielded[index] as Gen2EngineMember)),
      })),
      sittingOut: party.flatMap(({ dex, nickname, sitsOut }) =>
        sitsOut ? { species: species.nameOf(dex), name: nickname.text, reason: sitsOut } : [],
      ),
      heldBack: game.saveHoldsNewSpecies() ? textAt(game, game.saveExplainHold()) : null,
      money,
      badges: venues
        .namesWhere((venue) => (game.badgesHeld() >> venue) & 1)
        .map((gym) => this.badgeName(venues.idOf(gym))),
      bag: amounts,
      areas: areas.namesWhere(game.isAreaOpen),
      gyms: venues.namesWhere((venue) => game.isStageOpen(CLASSIC_LADDER, venue)),
      shop: Object.fromEntries(items.namesWhere(game.isStocked).map((name) => [name, game.priceOf(items.idOf(name))])),
      usable: Object.fromEntries(
        usable.map((name) => [name, game.needsMoveSlot(items.idOf(name)) ? "move" : "member"]),
      ),
      boxCount: game.saveBoxCount(),
      currentBox: Math.min(contents.currentBox, game.saveBoxCount() - 1),
      inLeague: Boolean(game.isInsideLeague()),
    };
  }

  buy(item: string, count: number): void {
    this.throwIfRefused(item, this.game.buy(this.names.items.idOf(item), count));
  }

  /** Gives a member an item from the bag, or takes its item away. */
  hold(index: number, item: string | null): void {
    const factor = item ?? "item";
    if (this.generation === 1) throw new Refusal("held-item", factor, "Generation 1 has no held items.");
    const id = item === null ? 0 : this.names.items.idOf(item);
    if (item !== null && !(this.names.items.nameOf(id) in this.profile().bag))
      this.throwIfRefused(factor, LeagueRefusal.NotInBag);
    this.throwIfRefused(factor, this.game.exchangeHeldItem(index, id));
  }

  badgeName(venue: number): string {
    return textAt(this.game, this.game.wordText(this.game.badgeWord(venue)));
  }

  /** Throws if the game refused what was asked about `factor`. */
  throwIfRefused(factor: string, refusal: LeagueRefusal): void {
    if (refusal !== LeagueRefusal.None)
      throw new Refusal("not-allowed", factor, readText(this.game.memory, this.game.denialText(refusal)));
  }

  private traitsOf(member: Gen2EngineMember): Partial<PartyLine> {
    const { item, happiness } = member;
    return { item: item ? this.names.items.nameOf(item) : null, happiness, ...looksOf(this.engine, member) };
  }

  private openSave(): StoreError {
    pointAt(this.game, this.savePath);
    return this.game.saveOpen();
  }

  private get savePath(): string {
    return this.card.files.has(SAVE_FILE) ? SAVE_FILE : starterFile(this.generation);
  }
}
