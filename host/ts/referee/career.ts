import { AREAS } from "../../../data/gen1/tables/areas.ts";
import { ITEMS, itemId } from "../../../data/gen1/tables/items.ts";
import { GYMS } from "../../../data/gen1/tables/trainers.ts";
import { FILE_NAMES } from "../../../data/tables/file-names.ts";
import { builtModule, builtPack } from "../built.ts";
import { MemoryCard } from "../card.ts";
import { Engine } from "../engine/engine.ts";
import { BattleKind, type Exports, Ladder, LeagueRefusal, STARTER_COUNT, StoreError } from "../generated/trainer.ts";
import { Catalogue, items, moves, species } from "../library/names.ts";
import { statusOf } from "../library/present.ts";
import { Refusal } from "../library/refusal.ts";
import { restedMember } from "../library/team.ts";
import type { Member } from "../library/types.ts";
import { instantiate, readText } from "../module.ts";
import { check, pointAt } from "../save/module.ts";
import { errorOf, playersOf, readContents, textAt, times } from "../save/reader.ts";
import { seeded } from "../seeded.ts";
import type { Profile } from "./career-types.ts";

/** A card's files, by path. */
export type Files = Record<string, Uint8Array>;

const SAVE_FILE = "game.sav";
const STARTER_FILE: string = FILE_NAMES.StarterFile;
const VENUES: string[] = [...Object.keys(GYMS), "Elite Four"];

/** The referee keeps to the ladder with Red and Blue's own levels. */
export const CLASSIC_LADDER: Ladder = Ladder.Classic;

export const areas: Catalogue = new Catalogue("area", AREAS.map(({ name }) => name).entries());
export const venues: Catalogue = new Catalogue("gym", VENUES.entries());

export function badgeName(gym: number): string {
  return items.nameOf(itemId("Boulder Badge") + gym);
}

/** The handheld's solo game, without a screen, on a card in memory. */
export class Career {
  readonly game: Exports;
  readonly engine: Engine;
  private readonly card: MemoryCard;

  /** With `luck`, the same calls meet the same creatures. */
  private constructor(files: Files, luck?: string) {
    this.card = new MemoryCard(files);
    const entropy = luck === undefined ? undefined : seeded(luck).fill;
    this.game = instantiate(builtModule("trainer"), { pack: builtPack(), card: this.card, entropy });
    this.engine = new Engine(this.game);
  }

  static open(files: Files, luck?: string): Career {
    const career = new Career(files, luck);
    pointAt(career.game, career.savePath);
    const error = career.game.saveOpen();
    if (error === StoreError.None) return career;
    const { reason, message } = errorOf(career.game, error);
    throw new Refusal("invalid-save", reason, message);
  }

  static ofSave(bytes: Uint8Array): Career {
    return Career.open({ [SAVE_FILE]: bytes });
  }

  static ofStarter(name: string): Career {
    const career = new Career({});
    const starters = times(STARTER_COUNT, career.game.starterSpecies);
    if (!starters.includes(species.idOf(name))) {
      const names = starters.map((starter) => species.nameOf(starter)).join(", ");
      throw new Refusal("not-allowed", name, `The starters are ${names}.`);
    }
    career.game.adoptStarter(species.idOf(name));
    return career;
  }

  /** Under a name that no emulator takes for a cartridge's, unless it came from one. */
  get save(): { name: string; bytes: Uint8Array } {
    return { name: this.savePath.replace(/.*\//, ""), bytes: this.card.files.get(this.savePath) as Uint8Array };
  }

  /** Writes the draft to the card, and returns the card. */
  commit(): Files {
    check(this.game, this.game.saveCommit());
    return Object.fromEntries(this.card.files);
  }

  duelTeam(): Member[] {
    return playersOf(readContents(this.game)).map(restedMember);
  }

  /** Not during a battle: the party's condition is read from one that never starts. */
  profile(): Profile {
    const { game } = this;
    const contents = readContents(game);
    const { party, money, bag } = contents;
    this.throwIfRefused("party", game.enlistParty(BattleKind.Link));
    const fielded = this.engine.state().sides[0].party;
    const amounts: Record<string, number> = {};
    for (const [item, amount] of bag) amounts[items.nameOf(item)] = amount + (amounts[items.nameOf(item)] ?? 0);
    return {
      party: playersOf(contents).map((creature, index) => ({
        species: species.nameOf(creature.dex),
        name: creature.nickname.text,
        level: creature.level,
        exp: creature.exp,
        hp: fielded[index].hp,
        maxHp: creature.stats.hp,
        status: statusOf(fielded[index].status),
        moves: creature.moves.filter(Boolean).map((move) => moves.nameOf(move)),
      })),
      sittingOut: party.flatMap(({ dex, nickname, sitsOut }) =>
        sitsOut ? { species: species.nameOf(dex), name: nickname.text, reason: sitsOut } : [],
      ),
      heldBack: game.saveHoldsNewSpecies() ? textAt(game, game.saveExplainHold()) : null,
      money,
      badges: Object.keys(GYMS).flatMap((_, gym) => ((game.badgesHeld() >> gym) & 1 ? badgeName(gym) : [])),
      bag: amounts,
      areas: AREAS.filter((_, area) => game.isAreaOpen(area)).map(({ name }) => name),
      gyms: VENUES.filter((_, venue) => game.isStageOpen(CLASSIC_LADDER, venue)),
      shop: Object.fromEntries(
        [...ITEMS].flatMap(([id, name]) => (game.isStocked(id) ? [[name, game.priceOf(id)]] : [])),
      ),
    };
  }

  buy(item: string, count: number): void {
    this.throwIfRefused(item, this.game.buy(items.idOf(item), count));
  }

  /** Throws if the game refused what was asked about `factor`. */
  throwIfRefused(factor: string, refusal: LeagueRefusal): void {
    if (refusal !== LeagueRefusal.None)
      throw new Refusal("not-allowed", factor, readText(this.game.memory, this.game.denialText(refusal)));
  }

  private get savePath(): string {
    return this.card.files.has(SAVE_FILE) ? SAVE_FILE : STARTER_FILE;
  }
}
