// Setting a journey going, once `useRom` has been called and its file is open.

import { Text } from "../core/text";
import { luck } from "../league/luck";
import { spellName } from "../rules/journey";
import { cartridge, NameRefusal, PERSONS_NAME_LETTERS, party, setMoney } from "../rules/save";
import { END_OF_LIST } from "../store/outline";
import { ACTOR_COUNT, ActorFlag, actorAt, Behaviour, hero, Motion } from "./actor";
import { dismissEffects } from "./actors/cast";
import { finishStep } from "./actors/steps";
import { Rom } from "./addresses";
import { Spawn } from "./facts";
import { Aside, Saved } from "./fields";
import { isMapSound, map, readMap, TILE_MARGIN } from "./map";
import { romBytes } from "./rom";
import { asideAt, saved, savedAt, savedWide, setAside, setSaved, setSavedWide } from "./saved";
import { warpTo } from "./script/places";
import { DEEPEST_FADE, Stage, stage } from "./stage";
import { Arrival, WORLD_STATE, WORLD_STATE_BYTES, world } from "./state";
import { NAME_BYTES } from "./text/letters";
import { copyString, spellNumber } from "./text/names";
import { HOUR, MINUTE, secondsIn, setWorldSeconds, startTime } from "./time";
import { Decoration } from "./town/decorations";
import { goHomeAsChampion } from "./town/fame";
import { drawLuckyNumber } from "./town/lottery";
import { CASUAL_BALANCE } from "./town/mother";
import { resetCallTimer } from "./town/phone";
import { stay } from "./walking";
import { retireAllRoamers, scatterRoamers } from "./wild/roamers";
import { clearWork } from "./work";
import { startLoop } from "./world";

const FIRST_MONEY: u32 = 3000;
const BOX_NAME_BYTES: u32 = 9;
const OPTIONS_BYTES: u32 = 8;
/** Three feet and six inches. */
const FIRST_MAGIKARP_RECORD: u32 = 0x0306;

function clearWorld(): void {
  memory.fill(WORLD_STATE, 0, WORLD_STATE_BYTES);
  memory.fill(changetype<usize>(stage), 0, offsetof<Stage>());
  stage.fade = stage.fadeTarget = DEEPEST_FADE;
  clearWork();
  stay();
  startTime();
  resetCallTimer();
}

function nameEveryone(): void {
  romBytes(Rom.RivalsFirstName, savedAt(Saved.RivalName), NAME_BYTES);
  romBytes(Rom.MothersName, savedAt(Saved.MothersName), NAME_BYTES);
  romBytes(Rom.RedsName, savedAt(Saved.RedsName), NAME_BYTES);
  romBytes(Rom.GreensName, savedAt(Saved.GreensName), NAME_BYTES);
  copyString(Rom.MagikarpHolder, savedAt(Saved.MagikarpHolder), NAME_BYTES - 1);
  for (let number: u32 = 0; number < cartridge.layout.boxCount; number++)
    spellNumber(number + 1, copyString(Rom.BoxName, savedAt(Saved.BoxNames + number * BOX_NAME_BYTES), 3));
}

function furnishNewGame(): void {
  setSavedWide(Saved.PlayerId, luck());
  setSavedWide(Saved.SecretId, luck());
  party.resize(0);
  setSaved(Saved.Items + 1, END_OF_LIST);
  setSaved(Saved.KeyItems + 1, END_OF_LIST);
  setSaved(Saved.Balls + 1, END_OF_LIST);
  setSaved(Saved.PcItems + 1, END_OF_LIST);
  setMoney(FIRST_MONEY);
  setSavedWide(Saved.MothersNextBalance, CASUAL_BALANCE, 3);
  setSavedWide(Saved.MagikarpFeet, FIRST_MAGIKARP_RECORD);
  setSaved(Saved.Bed, Decoration.FirstBed);
  setSaved(Saved.Poster, Decoration.TownMap);
  setAside(Aside.GiftUnlocked, 0xff);
  romBytes(Rom.Options, asideAt(Aside.Options), OPTIONS_BYTES);
  retireAllRoamers();
  drawLuckyNumber();
  nameEveryone();
}

/** For the empty draft of `openNewJourney`. A blank name gives the first that the cartridge offers. */
export function beginJourney(name: Text, isGirl: bool, hour: u32, minute: u32): void {
  furnishNewGame();
  if (spellName(name, PERSONS_NAME_LETTERS, savedAt(Saved.PlayerName)) !== NameRefusal.None)
    romBytes(isGirl ? Rom.GirlsUsualName : Rom.BoysUsualName, savedAt(Saved.PlayerName), NAME_BYTES);
  setAside(Aside.Gender, u32(isGirl));
  setWorldSeconds((hour % 24) * HOUR + (minute % 60) * MINUTE);
  clearWorld();
  world.spawn = <u8>Spawn.Home;
  world.arrival = Arrival.Warp;
  startLoop();
}

/** Enters a map afresh, as a script's warp does. */
export function beginAt(id: u32, x: u32, y: u32, facing: u32): void {
  clearWorld();
  warpTo(id, x, y);
  world.arrivalFacing = <u8>((facing & 3) + 1);
  startLoop();
}

/** Whoever was saved in the middle of a step has finished it. */
function settleActors(): void {
  dismissEffects();
  for (let index: u32 = 0; index < ACTOR_COUNT; index++) {
    const actor = actorAt(index);
    if (actor.sprite === 0) continue;
    actor.place(actor.x, actor.y);
    actor.mark(ActorFlag.Frozen, false);
    finishStep(actor);
    if (actor.motion !== Motion.Restore && actor.motion !== Motion.Stand) actor.motion = <u8>Motion.Reset;
  }
}

function isOnMap(): bool {
  readMap(savedWide(Saved.Map));
  return isMapSound() && saved(Saved.X) < 2 * map.width && saved(Saved.Y) < 2 * map.height;
}

/** Time goes on from when it was saved. A save that an editor has moved enters its map afresh, or failing that goes home. */
export function continueJourney(): void {
  if (saved(Saved.HasBeenSaved) !== 0) setWorldSeconds(secondsIn(Saved.TimeOfSaving));
  clearWorld();
  scatterRoamers();
  const isHeroThere = hero.x === saved(Saved.X) + TILE_MARGIN && hero.y === saved(Saved.Y) + TILE_MARGIN;
  world.spawn = <u8>(isOnMap() ? Spawn.None : Spawn.Home);
  world.arrival =
    world.spawn === Spawn.None && isHeroThere && hero.behaviour === Behaviour.Player ? Arrival.Continue : Arrival.Warp;
  goHomeAsChampion();
  settleActors();
  startLoop();
}
