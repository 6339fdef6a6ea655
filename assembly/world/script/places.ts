// The commands and specials that change the map, leave it, or change how it is seen.

import { Word } from "../../generated/wording";
import { hero } from "../actor";
import { dressHero } from "../actors/sprites";
import { senseGround } from "../actors/steps";
import { Routine } from "../addresses";
import { carryOn, fadeTo, stageSpectacle } from "../ask";
import { Spawn, StatusBit } from "../facts";
import { Saved } from "../fields";
import { setStatus } from "../flags";
import { keepScreen, layBlocks, setBlockUnder, TILE_MARGIN } from "../map";
import { refuseScript } from "../refusal";
import { romByte } from "../rom";
import { setSaved, setSavedWide } from "../saved";
import { DEEPEST_FADE, Spectacle, stage } from "../stage";
import { Arrival, Check, encounter, script, world } from "../state";
import { dropStones, STONE_TABLE, watchStones } from "../stones";
import { findWarp } from "../walking";
import {
  Callback,
  leaveMapBy,
  nextByte,
  nextFar,
  nextNear,
  nextWide,
  onCommand,
  onRoutine,
  onSpecial,
  runCallback,
  setTruth,
} from "./machine";
import { Opcode } from "./opcodes";
import { Special } from "./specials";

const HEALING_TICKS: u32 = 45;
const TRAIN_TICKS: u32 = 45;
const CHANGES_PALETTE: u32 = 0x80;

/** With a map of group 0 it enters the present one again. */
export function warpTo(id: u32, x: u32, y: u32): void {
  world.spawn = <u8>Spawn.None;
  leaveMapBy(id >> 8 === 0 ? Arrival.BadWarp : Arrival.Warp);
  if (id >> 8 === 0) return;
  setSavedWide(Saved.Map, id);
  setSaved(Saved.X, x);
  setSaved(Saved.Y, y);
}

export function reloadMap(): void {
  encounter.wasTrainer = false;
  leaveMapBy(Arrival.Reload);
}

function warp(): void {
  warpTo(nextWide(), nextByte(), nextByte());
}

onCommand(Opcode.Warp, warp);
onCommand(Opcode.WarpFacing, (): void => {
  world.arrivalFacing = <u8>((nextByte() & 3) + 1);
  warp();
});
onCommand(Opcode.WarpMod, (): void => setSavedWide(Saved.BackupWarp, nextWide(3), 3));
onCommand(Opcode.BlackoutMod, (): void => setSavedWide(Saved.LastSpawnMap, nextWide()));
onCommand(Opcode.WarpCheck, (): void => {
  if (findWarp()) world.checks = <u8>Check.Everything;
});
onCommand(Opcode.ReloadMap, reloadMap);
onCommand(Opcode.RefreshMap, senseGround);
onRoutine(Routine.EnableWildEncounters, (): void => {
  world.checks |= <u8>Check.Encounter;
});
onSpecial(Special.WarpToSpawnPoint, (): void => {
  setStatus(StatusBit.Safari, false);
  setStatus(StatusBit.InContest, false);
});

onCommand(Opcode.ChangeBlock, (): void => {
  setBlockUnder(nextByte() + TILE_MARGIN, nextByte() + TILE_MARGIN, nextByte());
  keepScreen();
});
onCommand(Opcode.ChangeMapBlocks, (): void => {
  layBlocks(nextFar());
  keepScreen();
});
onCommand(Opcode.WriteCmdQueue, (): void => {
  const entry = nextNear();
  if (romByte(entry) === STONE_TABLE) watchStones(entry);
  else refuseScript(Word.UnknownCommand, Opcode.WriteCmdQueue);
});
onCommand(Opcode.DelCmdQueue, (): void => setTruth(!dropStones(nextByte())));

function whiten(): void {
  stage.fade = stage.fadeTarget = DEEPEST_FADE;
}

function reveal(): void {
  fadeTo(0);
}

function reloadSprites(): void {
  dressHero();
  runCallback(Callback.Sprites);
}

onSpecial(Special.FadeOutToWhite, (): void => fadeTo(DEEPEST_FADE));
onSpecial(Special.BattleTowerFade, (): void => fadeTo(DEEPEST_FADE));
onSpecial(Special.FadeOutToBlack, (): void => fadeTo(-DEEPEST_FADE));
onSpecial(Special.FadeInFromWhite, reveal);
onSpecial(Special.FadeInFromBlack, reveal);
onSpecial(Special.UpdateTimePals, reveal);
onSpecial(Special.LoadMapPalettes, carryOn);
onSpecial(Special.ClearBGPalettes, whiten);
onSpecial(Special.ClearTilemap, whiten);
onSpecial(Special.ClearBGPalettesBufferScreen, (): void => {
  whiten();
  keepScreen();
});
// Scenery is drawn from the world as it is, so there is nothing to load again.
onSpecial(Special.ReloadSpritesNoPalettes, carryOn);
onSpecial(Special.UpdateSprites, carryOn);
onSpecial(Special.UpdatePlayerSprite, dressHero);
onSpecial(Special.RefreshSprites, reloadSprites);
onSpecial(Special.LoadUsedSpritesGFX, (): void => runCallback(Callback.Sprites));
onSpecial(Special.SetPlayerPalette, (): void => {
  if (script.value & CHANGES_PALETTE) hero.palette = (hero.palette & 0xf8) | ((script.value >> 4) & 7);
});
onSpecial(Special.HealMachineAnim, (): void => stageSpectacle(Spectacle.Healing, HEALING_TICKS));
onSpecial(Special.MagnetTrain, (): void =>
  fadeTo(DEEPEST_FADE, (): void => stageSpectacle(Spectacle.Train, TRAIN_TICKS)),
);
