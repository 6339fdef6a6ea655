// The items that work on the world, from the pack or as the registered one, and the start menu that leads to them.

import { ItemId } from "../../generated/rules";
import { wholeParty } from "../../rules/save";
import { ABSENT, Behaviour, hero, objectAt } from "../actor";
import { Ram, RomScript, RomText, Routine } from "../addresses";
import { Ask, askFor, carryOn, closeDialogue, speak } from "../ask";
import { Direction } from "../direction";
import { BikeBit, MapId, Travel } from "../facts";
import { Saved } from "../fields";
import { isEventSet } from "../flags";
import { Footing, footingOf } from "../ground";
import { Environment, entryOf, isOutdoors, map, mapPointer } from "../map";
import { memberAt } from "../members";
import { Compartment, carried, compartmentOf, registeredItem, surrenderItem } from "../pack";
import { romByte, romShort } from "../rom";
import { saved, savedBit, setSaved } from "../saved";
import { prepareSave } from "../saving";
import { followMenuWith, onRoutine, setTruth } from "../script/machine";
import { stage } from "../stage";
import { Tune, world } from "../state";
import { fillBuffer, nameItem } from "../text/names";
import { awardDecoration, Decoration } from "../town/decorations";
import { useMachine } from "../town/teachers";
import { castRod } from "../wild/fishing";
import { facedObject, facedX, facedY, SignKind } from "./facing";
import { climbRope } from "./travel";

/** Tiles as actors count them, x above y. */
const BASEMENT_DOOR: u32 = (22 << 8) | 10;
const CARD_SLOT: u32 = (18 << 8) | 6;

/** Whether the world is what an item works on, so that it is for `chooseFieldItem`. TMs and HMs are among them. */
export function isFieldItem(item: u32): bool {
  const compartment = compartmentOf(item);
  if (compartment === Compartment.KeyItems || compartment === Compartment.Machines || repelSteps(item) !== 0)
    return true;
  return (
    item === ItemId.EscapeRope || item === ItemId.SacredAsh || item === ItemId.NormalBox || item === ItemId.GorgeousBox
  );
}

function repelSteps(item: u32): u32 {
  if (item === ItemId.Repel) return 100;
  if (item === ItemId.SuperRepel) return 200;
  return item === ItemId.MaxRepel ? 250 : 0;
}

function spray(item: u32): void {
  if (saved(Saved.RepelSteps) !== 0) {
    speak(RomText.RepelUsedEarlierIsStillInEffect);
    return;
  }
  setSaved(Saved.RepelSteps, repelSteps(item));
  surrenderItem(item);
  speak(RomText.ItemUsed);
}

function openTrophy(item: u32): void {
  awardDecoration(item === ItemId.NormalBox ? Decoration.SilverTrophy : Decoration.GoldTrophy);
  surrenderItem(item);
  speak(RomText.SentTrophyHome);
}

/** The registered bicycle is mounted without a word. */
function bicycleScript(isRegistered: bool): u32 {
  const environment = map.environment;
  if (!isOutdoors(environment) && environment !== Environment.Cave && environment !== Environment.Gate) return 0;
  if (footingOf(hero.ground) !== Footing.Land) return 0;
  if (saved(Saved.Travel) === <u32>Travel.Foot) {
    world.tune = Tune.None;
    return isRegistered ? RomScript.MountAtOnce : RomScript.Mount;
  }
  if (saved(Saved.Travel) !== <u32>Travel.Bike) return 0;
  if (savedBit(Saved.BikeFlags, BikeBit.MustRide)) return RomScript.CannotDismount;
  return isRegistered ? RomScript.DismountAtOnce : RomScript.Dismount;
}

/** Anywhere on the console's screen. */
function isItemHiddenNearby(): bool {
  for (let number = romByte(map.signs); number > 0; number--) {
    const sign = entryOf(map.signs, number);
    if (saved(Saved.Y) + 4 - romByte(sign) >= 9 || saved(Saved.X) + 5 - romByte(sign + 1) >= 10) continue;
    if (romByte(sign + 2) === SignKind.HiddenItem && !isEventSet(romShort(mapPointer(sign + 3)))) return true;
  }
  return false;
}

function hasAnyFainted(): bool {
  for (let slot: u32 = 0; slot < wholeParty.count; slot++)
    if (!wholeParty.isEgg(slot) && memberAt(slot).hp === 0) return true;
  return false;
}

function faces(id: MapId, tile: u32): bool {
  return map.id === id && ((facedX() << 8) | facedY()) === tile;
}

/** The script that an item runs here, or 0. */
function scriptOfItem(item: u32, isRegistered: bool): u32 {
  if (item === ItemId.Bicycle) return bicycleScript(isRegistered);
  if (item === ItemId.OldRod) return castRod(0);
  if (item === ItemId.GoodRod) return castRod(1);
  if (item === ItemId.SuperRod) return castRod(2);
  if (item === ItemId.Itemfinder) return isItemHiddenNearby() ? RomScript.ItemNearby : RomScript.NoItemNearby;
  if (item === ItemId.SquirtBottle) return RomScript.SquirtBottle;
  if (item === ItemId.BasementKey) return faces(MapId.GoldenrodUnderground, BASEMENT_DOOR) ? RomScript.BasementKey : 0;
  if (item === ItemId.SacredAsh) return hasAnyFainted() && surrenderItem(item) ? RomScript.SacredAsh : 0;
  const isAtSlot = faces(MapId.RadioTowerThirdFloor, CARD_SLOT) && hero.facing === <u32>Direction.Up;
  return item === ItemId.CardKey && isAtSlot ? RomScript.CardKey : 0;
}

export function applyItem(item: u32, isRegistered: bool): void {
  if (carried(item) === 0) return;
  fillBuffer(Ram.Buffer2, nameItem(item));
  const place = scriptOfItem(item, isRegistered);
  if (place !== 0) followMenuWith(place);
  else if (item === ItemId.EscapeRope && climbRope()) surrenderItem(item);
  else if (repelSteps(item) !== 0) spray(item);
  else if (compartmentOf(item) === Compartment.Machines) useMachine(item);
  else if (item === ItemId.NormalBox || item === ItemId.GorgeousBox) openTrophy(item);
  else if (item === ItemId.CoinCase) speak(RomText.CoinCaseCount);
  else if (item === ItemId.BlueCard) speak(RomText.BlueCardBalance);
  else speak(RomText.ItemsOakWarning);
}

onRoutine(Routine.StartMenu, (): void => {
  stage.signTicks = 0;
  prepareSave();
  askFor(Ask.StartMenu);
});
onRoutine(Routine.SelectMenu, (): void => {
  if (registeredItem() !== 0) applyItem(registeredItem(), true);
  else speak(RomText.MayRegisterItem, closeDialogue);
});
onRoutine(Routine.ItemFinderItemfinderSound, carryOn);
onRoutine(Routine.SquirtbottleCheckCanUseSquirtbottle, (): void => {
  const number = map.id === MapId.Route36 ? facedObject() : ABSENT;
  setTruth(number !== ABSENT && objectAt(number).behaviour === Behaviour.Sudowoodo);
});
