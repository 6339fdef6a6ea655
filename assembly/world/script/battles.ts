// The commands that prepare a battle and follow it, and whiting out.

import { SpeciesId } from "../../generated/rules";
import { wholeParty } from "../../rules/save";
import { Ram, RomScript, Routine } from "../addresses";
import { Ask, askFor, carryOn, hideDialogue, reply, speak, stageSpectacle } from "../ask";
import { BattleType, Spawn } from "../facts";
import { Saved } from "../fields";
import { isEventSet, setEvent } from "../flags";
import { keepScreen } from "../map";
import { credit, moneyIn } from "../pack";
import { nearPointer, romByte, romShort } from "../rom";
import { savedAt, savedWide } from "../saved";
import { spawnOn } from "../spawns";
import { DEEPEST_FADE, Spectacle, stage } from "../stage";
import { BattleResult, encounter, world } from "../state";
import { NAME_BYTES } from "../text/letters";
import { letMotherShop } from "../town/mother";
import { afterBattle } from "../wild/aftermath";
import { Deed, noteDeed, witness } from "../witness";
import { setWork, work } from "../work";
import { endOrReturn } from "./flow";
import { jumpTo, nextByte, nextShort, onCommand, onRoutine, onSpecial, setTruth, setValue } from "./machine";
import { Opcode } from "./opcodes";
import { reloadMap } from "./places";
import { Special } from "./specials";
import { RESULT_MASK } from "./variables";

/** Where a map's entry for a trainer holds what. */
export const enum TrainerField {
  Event = 0,
  Class = 2,
  Id = 3,
  Greeting = 4,
  BeatenText = 6,
  VictoriousText = 8,
  Afterwards = 10,
}

const enum EventAction {
  Clear,
  Set,
  Check,
}

const CELEBI_TICKS: u32 = 60;

let afterFight: () => void = carryOn;

function prepareWild(species: u32, level: u32): void {
  encounter.wasTrainer = false;
  setWork(Ram.WildSpecies, species);
  encounter.level = <u8>level;
}

function prepareTrainer(trainerClass: u32, id: u32): void {
  encounter.wasTrainer = true;
  encounter.trainerClass = <u8>trainerClass;
  encounter.trainerId = <u8>id;
}

export function forgetFoe(): void {
  encounter.type = BattleType.Normal;
  encounter.trainerClass = 0;
  setWork(Ram.WildSpecies, 0);
}

function finishBattle(): void {
  encounter.result = <u8>reply;
  setValue(reply & RESULT_MASK);
  if (!witness.holdsStill) afterBattle();
  forgetFoe();
  world.isSaveDue = true;
}

function fight(next: () => void): void {
  keepScreen();
  afterFight = next;
  hideDialogue((): void => askFor(Ask.Battle, afterFight));
}

onCommand(Opcode.LoadWildMon, (): void => prepareWild(nextByte(), nextByte()));
onCommand(Opcode.LoadPikachuData, (): void => prepareWild(SpeciesId.Pikachu, 5));
onCommand(Opcode.RandomWildMon, (): void => {
  encounter.wasTrainer = false;
});
onCommand(Opcode.LoadTrainer, (): void => prepareTrainer(nextByte(), nextByte()));
onCommand(Opcode.LoadTempTrainer, (): void =>
  prepareTrainer(romByte(encounter.trainer + TrainerField.Class), romByte(encounter.trainer + TrainerField.Id)),
);
onCommand(Opcode.WinLossText, (): void => {
  encounter.beatenText = <u16>nextShort();
  encounter.victoriousText = <u16>nextShort();
});
onCommand(Opcode.StartBattle, (): void => {
  if (wholeParty.count > 0) fight(finishBattle);
  else setValue(encounter.result & RESULT_MASK);
});

function finishLesson(): void {
  forgetFoe();
  reloadMap();
}

/** Quirk: the player's name waits in their mother's while another trainer shows how to catch, and stays there. */
onCommand(Opcode.CatchTutorial, (): void => {
  noteDeed(Deed.Command, Opcode.CatchTutorial);
  encounter.type = nextByte();
  memory.copy(savedAt(Saved.MothersName), savedAt(Saved.PlayerName), NAME_BYTES);
  if (wholeParty.count > 0) fight(finishLesson);
  else finishLesson();
});

onCommand(Opcode.ReloadMapAfterBattle, (): void => {
  if ((encounter.result & RESULT_MASK) === BattleResult.Lost) {
    jumpTo(RomScript.WhiteOutInBattle);
    return;
  }
  if (encounter.wasTrainer) letMotherShop();
  else if (encounter.result & BattleResult.FilledBox && world.queuedScript === 0)
    world.queuedScript = RomScript.BillCalls;
  reloadMap();
});

onCommand(Opcode.TrainerText, (): void =>
  speak(nearPointer(encounter.trainer + TrainerField.Greeting + 2 * nextByte())),
);
onCommand(Opcode.ScriptTalkAfter, (): void => jumpTo(nearPointer(encounter.trainer + TrainerField.Afterwards)));
onCommand(Opcode.TrainerFlagAction, (): void => {
  const event = romShort(encounter.trainer + TrainerField.Event);
  const action: EventAction = nextByte();
  if (action !== EventAction.Check) setEvent(event, action === EventAction.Set);
  setTruth(action !== EventAction.Check || isEventSet(event));
});
onCommand(Opcode.CheckJustBattled, (): void => setTruth(work(Ram.HasJustBattled) !== 0));
onCommand(Opcode.EndIfJustBattled, (): void => {
  if (work(Ram.HasJustBattled) !== 0) endOrReturn();
});

onSpecial(Special.CelebiShrineEvent, (): void => {
  encounter.type = BattleType.Celebi;
  stageSpectacle(Spectacle.Celebi, CELEBI_TICKS);
});
onSpecial(Special.CheckCaughtCelebi, (): void => setTruth((encounter.result & BattleResult.CaughtCelebi) !== 0));

function darken(): void {
  stage.fade = stage.fadeTarget = -DEEPEST_FADE;
}

onRoutine(Routine.BattleBGMap, darken);
onRoutine(Routine.OverworldBGMap, darken);
onRoutine(Routine.HalveMoney, (): void => credit(Saved.Money, -((moneyIn(Saved.Money) + 1) >> 1)));
onRoutine(Routine.GetWhiteoutSpawn, (): void => {
  const spawn = spawnOn(savedWide(Saved.LastSpawnMap));
  world.spawn = <u8>(spawn === Spawn.None ? Spawn.Home : spawn);
});
