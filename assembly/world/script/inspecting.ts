// The commands and specials that look at the party and the boxes, or care for them.

import { sameBytes } from "../../core/bytes";
import { ItemId, SpeciesId } from "../../generated/rules";
import { peekBox, Roster } from "../../rules/journey";
import { boxCount, wholeParty } from "../../rules/save";
import { nameLength } from "../../store/outline";
import { Ram, Rom } from "../addresses";
import { askMember } from "../ask";
import { EventId } from "../facts";
import { Saved } from "../fields";
import { setEvent } from "../flags";
import {
  changeMood,
  chosenSpecies,
  isEggChosen,
  memberAt,
  NO_SLOT,
  nameChosen,
  restoreParty,
  slotOfSpecies,
} from "../members";
import { carried } from "../pack";
import { romByte } from "../rom";
import { savedAt, savedWide } from "../saved";
import { script, world } from "../state";
import { fillBuffer, nameSpecies } from "../text/names";
import { Chance, randomByte } from "../witness";
import { nextByte, onCommand, onSpecial, setTruth, setValue } from "./machine";
import { Opcode } from "./opcodes";
import { Special } from "./specials";

/** Quirk: only so many letters of a trainer's name are compared, as many as a Japanese one has. */
const COMPARED_LETTERS: u32 = 5;
const OUTCOME_BYTES: u32 = 3;
const MOST_OUTCOMES: u32 = 3;

let groomer: u32 = 0;

/** Whether `test` holds for any member, which it is given the slot of. */
function anyMember(test: (slot: u32) => bool): bool {
  for (let slot: u32 = 0; slot < wholeParty.count; slot++) if (test(slot)) return true;
  return false;
}

function hasOwnIn(roster: Roster, species: u32): bool {
  const player = savedAt(Saved.PlayerName);
  for (let slot: u32 = 0; slot < roster.count; slot++) {
    const record = roster.record(slot);
    if (record.speciesIndex !== species || record.trainerId !== savedWide(Saved.PlayerId)) continue;
    if (sameBytes(roster.trainerName(slot), player, nameLength(player, COMPARED_LETTERS - 1) + 1)) return true;
  }
  return false;
}

function hasOwnAnywhere(species: u32): bool {
  if (hasOwnIn(wholeParty, species)) return true;
  for (let number: u32 = 0; number < boxCount(); number++) if (hasOwnIn(peekBox(number), species)) return true;
  return false;
}

function nameInThirdBuffer(species: u32): void {
  fillBuffer(Ram.Buffer3, nameSpecies(species));
}

onSpecial(Special.HealParty, restoreParty);
onCommand(Opcode.CheckPoke, (): void => setTruth(slotOfSpecies(nextByte()) !== NO_SLOT));
onSpecial(Special.FindPartyMonThatSpecies, (): void => setTruth(slotOfSpecies(script.value) !== NO_SLOT));
onSpecial(Special.FindPartyMonThatSpeciesYourTrainerID, (): void => {
  const slot = slotOfSpecies(script.value);
  setTruth(slot !== NO_SLOT && memberAt(slot).trainerId === savedWide(Saved.PlayerId));
});
onSpecial(Special.FindPartyMonAboveLevel, (): void =>
  // Quirk: it finds one that is not above the level.
  setTruth(anyMember((slot: u32): bool => !wholeParty.isEgg(slot) && memberAt(slot).level <= script.value)),
);
onSpecial(Special.FindPartyMonAtLeastThatHappy, (): void =>
  setTruth(anyMember((slot: u32): bool => !wholeParty.isEgg(slot) && memberAt(slot).happiness >= script.value)),
);
onSpecial(Special.CheckPokerus, (): void =>
  setTruth(anyMember((slot: u32): bool => (memberAt(slot).pokerus & 15) !== 0)),
);
onSpecial(Special.MonCheck, (): void => setTruth(hasOwnAnywhere(script.value)));
onSpecial(Special.BeastsCheck, (): void =>
  setTruth(hasOwnAnywhere(SpeciesId.Raikou) && hasOwnAnywhere(SpeciesId.Entei) && hasOwnAnywhere(SpeciesId.Suicune)),
);
onSpecial(Special.CheckFirstMonIsEgg, (): void => {
  setTruth(wholeParty.isEgg(0));
  nameInThirdBuffer(wholeParty.listed(0));
});
onSpecial(Special.GetFirstPokemonHappiness, (): void => {
  let slot: u32 = 0;
  while (slot + 1 < wholeParty.count && wholeParty.isEgg(slot)) slot++;
  setValue(memberAt(slot).happiness);
  nameInThirdBuffer(wholeParty.listed(slot));
});
onSpecial(Special.BillsGrandfather, (): void => {
  setValue(0);
  askMember((): void => {
    setValue(chosenSpecies());
    nameInThirdBuffer(chosenSpecies());
  });
});

onSpecial(Special.HoOhChamber, (): void => {
  if (wholeParty.listed(0) === SpeciesId.HoOh) setEvent(EventId.HoOhWallOpened);
});
onSpecial(Special.OmanyteChamber, (): void => {
  if (carried(ItemId.WaterStone) > 0 || anyMember((slot: u32): bool => memberAt(slot).item === ItemId.WaterStone))
    setEvent(EventId.OmanyteWallOpened);
});

/** Each outcome has a chance, a value for the script and a change of mood. */
function finishGrooming(): void {
  setValue(1);
  if (isEggChosen()) return;
  nameChosen();
  let outcome = groomer;
  let drawn = randomByte(Chance.HaircutOrGrooming);
  // The cartridge runs off the end of Daisy's table once in 256 times, and the creature is none the happier.
  for (let left = MOST_OUTCOMES; left > 1 && romByte(outcome) !== 0xff && drawn >= romByte(outcome); left--) {
    drawn -= romByte(outcome);
    outcome += OUTCOME_BYTES;
  }
  setValue(romByte(outcome + 1));
  changeMood(world.slot, romByte(outcome + 2));
}

function groom(outcomes: u32): void {
  groomer = outcomes;
  setValue(0);
  askMember(finishGrooming);
}

onSpecial(Special.OlderHaircutBrother, (): void => groom(Rom.OlderBarbersOutcomes));
onSpecial(Special.YoungerHaircutBrother, (): void => groom(Rom.YoungerBarbersOutcomes));
onSpecial(Special.DaisysGrooming, (): void => groom(Rom.DaisysOutcomes));
