// Who may be given a new name: the player's own creatures, and the trainer of a starter party.

import { sameBytes } from "../core/bytes";
import { Text } from "../core/text";
import { cartridge, PLAYER_NAME } from "../gen1/save/draft";
import { LONGEST_NAME } from "../gen1/save/layout";
import { STARTER_TRAINER } from "../generated/letters";
import { packRead } from "../platform";
import { chunk } from "../store/card";
import { save } from "../store/open-save";
import { markNameAsChosen, nameLength } from "../store/outline";
import { hasChosenName, signOwn } from "./members";
import { trainerId } from "./player";
import { Roster } from "./roster";
import { box, wholeParty } from "./rosters";
import { NameRefusal, NICKNAME_LETTERS, PERSONS_NAME_LETTERS, spellName } from "./spelling";

function isPlayersName(name: usize, nameBytes: u32): bool {
  return sameBytes(name, PLAYER_NAME, nameLength(PLAYER_NAME, nameBytes - 1) + 1);
}

/** As the Name Rater, it goes by the trainer's id and name. What an editor has left after the name does not count here. */
export function refuseNickname(roster: Roster, slot: u32): NameRefusal {
  if (roster.isEgg(slot)) return NameRefusal.Egg;
  const isOwn =
    roster.record(slot).trainerId === trainerId() && isPlayersName(roster.trainerName(slot), roster.nameBytes);
  return isOwn ? NameRefusal.None : NameRefusal.Traded;
}

/** For one of `party`, or of the open box. */
export function giveNickname(roster: Roster, slot: u32, name: Text): NameRefusal {
  const refusal = refuseNickname(roster, slot) || spellName(name, NICKNAME_LETTERS, roster.nickname(slot));
  if (refusal === NameRefusal.None && roster === box) save.boxChanged = true;
  return refusal;
}

/** A cartridge's save that has been put in a starter party's place keeps its name too. */
export function canRenameTrainer(): bool {
  packRead(STARTER_TRAINER, chunk, LONGEST_NAME);
  return hasChosenName() || (isPlayersName(chunk, LONGEST_NAME) && cartridge.isStarterParty);
}

/** It is one change of the draft, and so one commit: the other boxes follow as they are opened. */
export function renameTrainer(name: Text): NameRefusal {
  const refusal = canRenameTrainer()
    ? spellName(name, PERSONS_NAME_LETTERS, PLAYER_NAME)
    : NameRefusal.CartridgesTrainer;
  if (refusal !== NameRefusal.None) return refusal;
  markNameAsChosen(PLAYER_NAME);
  signOwn(wholeParty);
  signOwn(box);
  return NameRefusal.None;
}
