import { ITEMS } from "../../../data/gen1/tables/items.ts";
import { ITEMS as SECOND_ITEMS } from "../../../data/gen2/tables/items.ts";
import { LANGUAGES } from "../../../data/tables/letters.ts";
import {
  MOVE_COUNT as SECOND_MOVE_COUNT,
  SPECIES_COUNT as SECOND_SPECIES_COUNT,
  type Exports as SecondExports,
} from "../generated/gen2/trainer.ts";
import {
  BoxRefusal,
  MAX_LEVEL,
  MOVE_COUNT,
  MOVE_SLOTS,
  NameRefusal,
  PROGRESS_BYTES,
  SPECIES_COUNT,
  TradeLockRecord,
} from "../generated/trainer.ts";
import { writeText } from "../module.ts";
import { check } from "./module.ts";
import { isSecond, readContents, readOpenBox, type TrainerModule, textAt } from "./reader.ts";
import { type BoxedCreature, type Language, type Newcomer, type SaveContents, SaveError } from "./types.ts";

const LARGEST_AMOUNT = 2 ** 31 - 1;

/** The module trusts its caller's numbers. */
export function within(what: string, value: number, least: number, most: number): number {
  if (Number.isInteger(value) && value >= least && value <= most) return value;
  throw new RangeError(
    least > most ? `There is no ${what}` : `The ${what} must be a whole number from ${least} to ${most}, not ${value}`,
  );
}

function limitsOf(game: TrainerModule): { species: number; moves: number; items: Map<number, string> } {
  if (isSecond(game)) return { species: SECOND_SPECIES_COUNT, moves: SECOND_MOVE_COUNT, items: SECOND_ITEMS };
  return { species: SPECIES_COUNT, moves: MOVE_COUNT, items: ITEMS };
}

export function describeNewcomer(game: TrainerModule, { dex, level, moves, dvs = 0x9888 }: Newcomer): void {
  within("count of moves", moves.length, 1, MOVE_SLOTS);
  game.saveSetNewcomer(
    within("Pokédex number", dex, 1, limitsOf(game).species),
    within("level", level, 2, MAX_LEVEL),
    within("DVs", dvs, 0, 0xffff),
    moves.reduceRight((packed, move) => (packed << 8) | within("move", move, 1, limitsOf(game).moves), 0),
  );
}

function knownItem(game: TrainerModule, item: number): number {
  if (!limitsOf(game).items.has(item)) throw new RangeError(`There is no item ${item}`);
  return item;
}

/**
 * An open save. Changes gather in memory until `commit`. Slots and boxes count from 0. A change to one box must be
 * committed or discarded before another box is used. A refused change throws a `SaveError` and alters nothing.
 */
export class SaveDraft {
  constructor(private readonly game: TrainerModule) {}

  contents(): SaveContents {
    return readContents(this.game);
  }

  box(box: number): BoxedCreature[] {
    this.openBox(box);
    return readOpenBox(this.game);
  }

  /**
   * Tallgrass's own record of this trainer, which is committed with the save. Writing to it changes the draft, so it
   * ends before a trade's lock.
   */
  get progress(): Uint8Array {
    return new Uint8Array(this.game.memory.buffer, this.game.saveProgress(), PROGRESS_BYTES - TradeLockRecord.BYTES);
  }

  /** Whether the file may lack what an earlier commit wrote, as after an older copy was put over it. Ask before editing. */
  lacksLastVersion(): boolean {
    return this.game.saveLacksLastVersion() !== 0;
  }

  /** For a Western save whose language cannot be told. */
  chooseLanguage(language: Exclude<Language, "Japanese">): void {
    if (!LANGUAGES.includes(language)) throw new RangeError(`There is no ${language} release`);
    this.game.saveChooseLanguage(LANGUAGES.indexOf(language));
  }

  /** Stops at 999,999. */
  setMoney(amount: number): void {
    this.game.saveSetMoney(within("amount", amount, 0, LARGEST_AMOUNT));
  }

  addItem(item: number, amount = 1): void {
    this.checkStory(this.game.saveHoldsItem(knownItem(this.game, item), within("amount", amount, 1, LARGEST_AMOUNT)));
    if (this.game.saveAddItem(item, amount)) return;
    throw new SaveError("refused", "The bag has no room for that.");
  }

  removeItem(item: number, amount = 1): void {
    if (this.game.saveRemoveItem(knownItem(this.game, item), within("amount", amount, 1, LARGEST_AMOUNT))) return;
    throw new SaveError("refused", "The bag does not hold that many.");
  }

  /** From the bag to a member of a Generation-2 party. What it held goes into the bag. Mail is never moved. */
  giveItem(slot: number, item: number): void {
    this.checkStory(Number(!this.holder().saveGiveItem(this.member(slot), knownItem(this.game, item))));
  }

  takeItem(slot: number): void {
    this.checkStory(Number(!this.holder().saveTakeItem(this.member(slot))));
  }

  /** Into the party or, if that is full, the current box or the next one that has room. */
  addCatch(newcomer: Newcomer): void {
    describeNewcomer(this.game, newcomer);
    this.checkBox(this.game.saveAddCatch());
  }

  /** Makes a member that species, as an evolution does. Whether it could evolve so is not judged. */
  evolve(slot: number, dex: number): void {
    const member = this.member(slot);
    this.checkStory(this.game.saveHoldsSpecies(within("Pokédex number", dex, 1, limitsOf(this.game).species)));
    this.game.saveEvolve(member, dex);
  }

  swapMembers(slot: number, otherSlot: number): void {
    this.game.saveSwapMembers(this.member(slot), this.member(otherSlot));
  }

  deposit(slot: number, box: number): void {
    this.openBox(box);
    this.checkBox(this.game.saveDeposit(this.member(slot)));
  }

  withdraw(box: number, boxSlot: number): void {
    this.openBox(box);
    this.checkBox(this.game.saveWithdraw(this.slot(true, boxSlot)));
  }

  swapWithBox(slot: number, box: number, boxSlot: number): void {
    this.openBox(box);
    this.checkBox(this.game.saveSwapWithBox(this.member(slot), this.slot(true, boxSlot)));
  }

  /** Makes it the box that catches go to, here and on the cartridge. */
  chooseBox(box: number): void {
    this.openBox(box);
    this.checkBox(this.game.saveMakeBoxCurrent());
  }

  /** Lets a member of the party go for good or, given a box, one of that box. */
  release(slot: number, box?: number): void {
    this.checkBox(this.game.saveRelease(box !== undefined, this.creature(slot, box)));
  }

  /** For one of the trainer's own, in the party or in a box. A Japanese save takes its name in Latin letters. */
  nickname(name: string, slot: number, box?: number): void {
    const creature = this.creature(slot, box);
    this.giveName(name, () => this.game.saveGiveNickname(box !== undefined, creature));
  }

  /** Only for a party that began with a starter. It keeps its progress, its backups and its creatures. */
  renameTrainer(name: string): void {
    this.giveName(name, () => this.game.saveRenameTrainer());
  }

  /** Refills the original trainers' names that MonsterMesh blanked, in the party or in a box, and counts them. */
  mendTrainerNames(box?: number): number {
    if (box !== undefined) this.openBox(box);
    return this.game.saveMendTrainers(this.game.saveRoster(box !== undefined));
  }

  /** If it throws, the draft is kept: commit again, or discard. */
  commit(): void {
    check(this.game, this.game.saveCommit());
  }

  discard(): void {
    this.game.saveDiscard();
  }

  private holder(): SecondExports {
    if (isSecond(this.game)) return this.game;
    throw new SaveError("refused", "In Generation 1 a creature holds nothing.");
  }

  private slot(inBox: boolean, slot: number): number {
    const count = this.game.saveRosterCount(this.game.saveRoster(inBox));
    return within(inBox ? "slot in this box" : "slot in the party", slot, 0, count - 1);
  }

  /** The module's number for the member in a slot of `contents().party`. */
  private member(slot: number): number {
    const sitsOut = this.game.saveSitsOut(this.slot(false, slot));
    if (sitsOut !== 0) throw new SaveError("refused", textAt(this.game, sitsOut));
    return this.game.saveSlotAt(slot);
  }

  private creature(slot: number, box?: number): number {
    if (box === undefined) return this.member(slot);
    this.openBox(box);
    return this.slot(true, slot);
  }

  private giveName(name: string, give: () => NameRefusal): void {
    // No save has a letter for the glyph that stands in.
    writeText(this.game.memory, this.game.saveNewName(), name.normalize().trim(), "░");
    const refusal = give();
    if (refusal !== NameRefusal.None)
      throw new SaveError("refused", textAt(this.game, this.game.saveExplainName(refusal)));
  }

  private checkStory(isHeld: number): void {
    if (isHeld) throw new SaveError("refused", textAt(this.game, this.game.saveExplainHold()));
  }

  private openBox(box: number): void {
    this.checkBox(this.game.saveOpenBox(within("box", box, 0, this.game.saveBoxCount() - 1)));
  }

  private checkBox(refusal: BoxRefusal): void {
    if (refusal !== BoxRefusal.None)
      throw new SaveError("refused", textAt(this.game, this.game.saveExplainBox(refusal)));
  }
}
