// Turns the module's draft into plain objects.

import { END_OF_NAME, LANGUAGES, nameText } from "../../../data/tables/letters.ts";
import { type Exports, Fact, MOVE_SLOTS, STAT_COUNT, type StoreError } from "../generated/trainer.ts";
import { readText } from "../module.ts";
import {
  type BoxedCreature,
  type PartyCreature,
  REASONS,
  type SaveContents,
  type SavedName,
  type SavedStats,
  SaveError,
} from "./types.ts";

export function times<Item>(count: number, make: (index: number) => Item): Item[] {
  return Array.from({ length: count }, (_, index) => make(index));
}

export function textAt({ memory }: Exports, address: number): string {
  return readText(memory, address);
}

export function errorOf(game: Exports, error: StoreError): SaveError {
  return new SaveError(REASONS[error], textAt(game, game.saveExplain(error)));
}

function nameAt(game: Exports, address: number): SavedName {
  const field = [...new Uint8Array(game.memory.buffer, address, game.saveNameBytes())];
  const spelled = field.slice(0, [...field, END_OF_NAME].indexOf(END_OF_NAME));
  return {
    text: nameText(spelled, LANGUAGES[game.saveLanguage()] ?? "English"),
    shown: textAt(game, game.saveShowName(address)),
    hex: field.map((byte) => byte.toString(16).padStart(2, "0")).join(""),
  };
}

function statsOf(game: Exports, roster: number, slot: number, kind: Fact): SavedStats {
  const [hp, atk, def, spe, spc] = times(STAT_COUNT, (stat) => game.saveFact(roster, slot, kind, stat));
  return { hp, atk, def, spe, spc };
}

function creatureAt(game: Exports, roster: number, slot: number): BoxedCreature {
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
  };
}

function readParty(game: Exports): PartyCreature[] {
  const party = game.saveRoster(false);
  return times(game.saveRosterCount(party), (slot) => {
    const member = { ...creatureAt(game, party, slot), stats: statsOf(game, party, slot, Fact.Stat) };
    const reason = game.saveSitsOut(slot);
    return reason === 0 ? member : { ...member, sitsOut: textAt(game, reason) };
  });
}

/** The members that play, as a battle numbers them. */
export function playersOf({ party }: SaveContents): PartyCreature[] {
  return party.filter(({ sitsOut }) => !sitsOut);
}

export function readOpenBox(game: Exports): BoxedCreature[] {
  const box = game.saveRoster(true);
  return times(game.saveRosterCount(box), (slot) => creatureAt(game, box, slot));
}

export function readContents(game: Exports): SaveContents {
  return {
    trainerName: nameAt(game, game.savePlayerName()),
    trainerId: game.saveTrainerId(),
    language: LANGUAGES[game.saveLanguage()] ?? null,
    friendship: game.saveIsYellow() ? game.saveFriendship() : null,
    money: game.saveMoney(),
    badges: game.saveBadges(),
    bag: times(game.saveBagCount(), (slot) => [game.saveBagItem(slot), game.saveBagAmount(slot)]),
    dexOwnedCount: game.saveOwnedCount(),
    dexSeenCount: game.saveSeenCount(),
    currentBox: game.saveCurrentBox(),
    boxesInitialised: game.saveBoxesInitialised() !== 0,
    party: readParty(game),
  };
}
