// The Hall of Fame, the ending, and the rating of the Pokédex.

import { PARTY_LIMIT } from "../../battle/member";
import { ownedCount, seenCount, wholeParty } from "../../rules/save";
import { END_OF_LIST } from "../../store/outline";
import { Ram, Rom, RomText } from "../addresses";
import { Ask, askFor, carryOn, speak } from "../ask";
import { Spawn, StatusBit } from "../facts";
import { Aside, Saved } from "../fields";
import { setStatus } from "../flags";
import { BLOCKS } from "../map";
import { memberAt } from "../members";
import { nearPointer, romByte } from "../rom";
import { asideAt, saved, setSaved } from "../saved";
import { requestSave } from "../saving";
import { endScript, leaveMapBy, onCommand, onSpecial } from "../script/machine";
import { Opcode } from "../script/opcodes";
import { Special } from "../script/specials";
import { DEEPEST_FADE, stage } from "../stage";
import { Arrival, world } from "../state";
import { spellNumber } from "../text/names";
import { Deed, noteDeed } from "../witness";
import { workAt } from "../work";

/** One of a team in the Hall of Fame. Its trainer's id and its DVs are big-endian. */
@unmanaged
export class Famous {
  species: u8;
  trainerIdHigh: u8;
  trainerIdLow: u8;
  dvsHigh: u8;
  dvsLow: u8;
  level: u8;

  /** Up to ten of the cartridge's letters. */
  get nickname(): usize {
    return changetype<usize>(this) + offsetof<Famous>();
  }
}

export const FAMOUS_TEAMS: u32 = 30;
export const FAMOUS_NAME_BYTES: u32 = 10;
const FAMOUS_BYTES: u32 = offsetof<Famous>() + FAMOUS_NAME_BYTES;
const TEAM_BYTES: u32 = 2 + PARTY_LIMIT * FAMOUS_BYTES;
const MOST_TIMES: u32 = 200;
const RATING_BYTES: u32 = 5;
const RATING_COUNT: u32 = 19;
/** Values of `Saved.SpawnAfterChampion`. */
const AFTER_LEAGUE: u32 = 1;

let afterRating: () => void = carryOn;

function teamAt(index: u32): usize {
  return asideAt(Aside.HallOfFame) + index * TEAM_BYTES;
}

/** Which victory a team's was, or 0 for none. The latest team is the first. */
export function victoryOfTeam(index: u32): u32 {
  return load<u8>(teamAt(index));
}

/** The species is 0xFF after a team's last. */
export function famousAt(team: u32, place: u32): Famous {
  return changetype<Famous>(teamAt(team) + 1 + place * FAMOUS_BYTES);
}

function enshrineParty(): void {
  memory.copy(teamAt(1), teamAt(0), (FAMOUS_TEAMS - 1) * TEAM_BYTES);
  memory.fill(teamAt(0), 0, TEAM_BYTES);
  store<u8>(teamAt(0), saved(Saved.TimesChampion));
  let place: u32 = 0;
  for (let slot: u32 = 0; slot < wholeParty.count; slot++) {
    if (wholeParty.isEgg(slot)) continue;
    const record = memberAt(slot);
    const famous = famousAt(0, place++);
    famous.species = record.speciesIndex;
    famous.trainerIdHigh = <u8>(record.trainerId >> 8);
    famous.trainerIdLow = <u8>record.trainerId;
    famous.dvsHigh = <u8>(record.dvs >> 8);
    famous.dvsLow = <u8>record.dvs;
    famous.level = <u8>record.level;
    memory.copy(famous.nickname, wholeParty.nickname(slot), FAMOUS_NAME_BYTES);
  }
  famousAt(0, place).species = <u8>END_OF_LIST;
}

/** Each rating has the most owned that it is for, a sound and a text. */
export function rateDex(next: () => void = carryOn): void {
  afterRating = next;
  spellNumber(seenCount(), workAt(Ram.Buffer3));
  spellNumber(ownedCount(), workAt(Ram.Buffer4));
  speak(RomText.OakPC3, (): void => {
    let index: u32 = 0;
    while (index + 1 < RATING_COUNT && romByte(Rom.DexRatings + index * RATING_BYTES) < ownedCount()) index++;
    speak(nearPointer(Rom.DexRatings + index * RATING_BYTES + 3), afterRating);
  });
}

function wakeAt(spawn: Spawn): void {
  setSaved(Saved.SpawnAfterChampion, 0);
  endScript();
  world.spawn = <u8>spawn;
  leaveMapBy(Arrival.Warp);
}

/** A save from the Hall of Fame goes on in the player's own town. Returns whether this is one. */
export function goHomeAsChampion(): bool {
  const isDue = saved(Saved.SpawnAfterChampion) === AFTER_LEAGUE;
  if (isDue) wakeAt(Spawn.NewBark);
  return isDue;
}

function restart(): void {
  // Quirk: the cartridge put the team together where the map's blocks are. They are loaded again before they are seen.
  stage.fade = stage.fadeTarget = DEEPEST_FADE;
  memory.copy(BLOCKS, teamAt(0), TEAM_BYTES);
  askFor(Ask.Restart, (): void => wakeAt(Spawn.NewBark));
}

function celebrate(): void {
  askFor(Ask.Fame, (): void => rateDex((): void => askFor(Ask.Credits, restart, 1)), 1);
}

onSpecial(Special.ProfOaksPCBoot, (): void => speak(RomText.OakPC2, (): void => rateDex()));
onCommand(Opcode.HallOfFame, (): void => {
  noteDeed(Deed.Command, Opcode.HallOfFame);
  setSaved(Saved.SpawnAfterChampion, AFTER_LEAGUE);
  setStatus(StatusBit.Champion, true);
  setSaved(Saved.TimesChampion, min(saved(Saved.TimesChampion) + 1, MOST_TIMES));
  enshrineParty();
  speak(RomText.SavingRecord, (): void => requestSave(celebrate));
});
onCommand(Opcode.Credits, (): void => {
  noteDeed(Deed.Command, Opcode.Credits);
  askFor(Ask.Credits, (): void => wakeAt(Spawn.MountSilver));
});
