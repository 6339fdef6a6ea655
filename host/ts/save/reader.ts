// Turns the module's draft into plain objects.

import { END_OF_NAME, hasOnlyLetters, LANGUAGES, nameText } from "../../../data/tables/letters.ts";
import { ItemList, type Exports as SecondExports } from "../generated/gen2/trainer.ts";
import { Fact, type Exports as FirstExports, MOVE_SLOTS, STAT_COUNT, type StoreError } from "../generated/trainer.ts";
import { readText } from "../module.ts";
import { hexOf, itemList, laterContents, mailAt, traitsAt } from "./second-generation.ts";
import {
  type BoxedCreature,
  type LaterContents,
  type PartyCreature,
  REASONS,
  type SaveContents,
  type SavedName,
  type SavedStats,
  SaveError,
} from "./types.ts";

/** An instance of either generation's trainer.wasm. */
export type TrainerModule = FirstExports | SecondExports;

export function isSecond(game: TrainerModule): game is SecondExports {
  return game.saveGeneration() === 2;
}

export function times<Item>(count: number, make: (index: number) => Item): Item[] {
  return Array.from({ length: count }, (_, index) => make(index));
}

export function textAt({ memory }: TrainerModule, address: number): string {
  return readText(memory, address);
}

export function errorOf(game: TrainerModule, error: StoreError): SaveError {
  return new SaveError(REASONS[error], textAt(game, game.saveExplain(error)));
}

function nameAt(game: TrainerModule, address: number): SavedName {
  const field = [...new Uint8Array(game.memory.buffer, address, game.saveNameBytes())];
  const spelled = field.slice(0, [...field, END_OF_NAME].indexOf(END_OF_NAME));
  const [language, generation] = [LANGUAGES[game.saveLanguage()] ?? "English", game.saveGeneration()];
  return {
    text: nameText(spelled, language, generation),
    shown: textAt(game, game.saveShowName(address)),
    hex: hexOf(field),
    ...(generation > 1 && !hasOnlyLetters(spelled, language, generation) && { isGarbled: true }),
  };
}

function statsOf(game: TrainerModule, roster: number, slot: number, kind: Fact): SavedStats {
  const [hp, atk, def, spe, spc] = times(STAT_COUNT, (stat) => game.saveFact(roster, slot, kind, stat));
  const isSplit = kind === Fact.Stat && isSecond(game);
  return { hp, atk, def, spe, spc, ...(isSplit && { spa: spc, spd: game.saveFact(roster, slot, kind, STAT_COUNT) }) };
}

function creatureAt(game: TrainerModule, roster: number, slot: number): BoxedCreature {
  const fact = (kind: Fact, index = 0): number => game.saveFact(roster, slot, kind, index);
  const bySlot = (kind: Fact): number[] => times(MOVE_SLOTS, (move) => fact(kind, move));
  return {
    dex: fact(Fact.Species),
    speciesIndex: fact(Fact.SpeciesIndex),
    speciesName: textAt(game, game.saveSpeciesName(fact(Fact.Species))),
    nickname: nameAt(game, game.saveNickname(roster, slot)),
    otName: nameAt(game, game.saveTrainerName(roster, slot)),
    otId: fact(Fact.TrainerId),
    level: fact(Fact.Level),
    exp: fact(Fact.Exp),
    hp: fact(Fact.Hp),
    status: fact(Fact.Status),
    dvs: statsOf(game, roster, slot, Fact.Dv),
    statExp: statsOf(game, roster, slot, Fact.StatExp),
    moves: bySlot(Fact.Move),
    moveNames: bySlot(Fact.Move).map((move) => textAt(game, game.saveMoveName(move))),
    pp: bySlot(Fact.Pp),
    ppUps: bySlot(Fact.PpUps),
    ...(isSecond(game) && traitsAt(game, roster, slot)),
  };
}

function readParty(game: TrainerModule): PartyCreature[] {
  const party = game.saveRoster(false);
  return times(game.saveRosterCount(party), (slot) => {
    const member = {
      ...creatureAt(game, party, slot),
      stats: statsOf(game, party, slot, Fact.Stat),
      ...(isSecond(game) && { mail: mailAt(game, slot) }),
    };
    const reason = game.saveSitsOut(slot);
    return reason === 0 ? member : { ...member, sitsOut: textAt(game, reason) };
  });
}

/** The members that play, as a battle numbers them. */
export function playersOf({ party }: SaveContents): PartyCreature[] {
  return party.filter(({ sitsOut }) => !sitsOut);
}

export function readOpenBox(game: TrainerModule): BoxedCreature[] {
  const box = game.saveRoster(true);
  return times(game.saveRosterCount(box), (slot) => creatureAt(game, box, slot));
}

type OwnContents = Pick<SaveContents, "friendship" | "bag" | "boxesInitialised"> & Partial<LaterContents>;

function firstContents(game: FirstExports): OwnContents {
  return {
    friendship: game.saveIsYellow() ? game.saveFriendship() : null,
    bag: times(game.saveBagCount(), (slot) => [game.saveBagItem(slot), game.saveBagAmount(slot)]),
    boxesInitialised: game.saveBoxesInitialised() !== 0,
  };
}

function secondContents(game: SecondExports): OwnContents {
  const dayCare = [0, 1].flatMap((place) => {
    const roster = game.saveDayCare(place);
    return roster === 0 ? [] : creatureAt(game, roster, 0);
  });
  return {
    friendship: null,
    bag: itemList(game, ItemList.Items),
    boxesInitialised: true,
    ...laterContents(game),
    dayCare,
  };
}

export function readContents(game: TrainerModule): SaveContents {
  return {
    trainerName: nameAt(game, game.savePlayerName()),
    trainerId: game.saveTrainerId(),
    language: LANGUAGES[game.saveLanguage()] ?? null,
    money: game.saveMoney(),
    badges: game.saveBadges() & 0xff,
    dexOwnedCount: game.saveOwnedCount(),
    dexSeenCount: game.saveSeenCount(),
    currentBox: game.saveCurrentBox(),
    ...(isSecond(game) ? secondContents(game) : firstContents(game)),
    party: readParty(game),
  };
}
