// What the player sets off by facing it and pressing Confirm, and trainers who see the player.

import { ABSENT, actorOf, hero, OBJECT_COUNT, ObjectType, objectAt } from "./actor";
import { wayToTile } from "./actors/following";
import { Ram, Rom, RomScript } from "./addresses";
import { Direction } from "./direction";
import { facedGround, facedObject, facedX, facedY, SignKind } from "./field/facing";
import { offerFieldMove } from "./field/moves";
import { isEventSet } from "./flags";
import { entryAt, entryOf, map, mapPointer } from "./map";
import { far, romByte, romBytes, romRow, romShort } from "./rom";
import { TrainerField } from "./script/battles";
import { standardScript, startScript } from "./script/machine";
import { encounter, world } from "./state";
import { setWork, workAt } from "./work";

/** The way that the player must face, for each kind of sign from `FromBelow` on: two bits each. */
const SIGN_FACINGS: u32 = (Direction.Left << 6) | (Direction.Right << 4) | (Direction.Down << 2) | Direction.Up;

function scriptOf(number: u32): u32 {
  return far(map.bank, objectAt(number).script);
}

function meetTrainer(number: u32, distance: u32, greeting: u32): bool {
  world.lastTalked = <u8>number;
  encounter.trainer = scriptOf(number);
  encounter.distance = <u8>distance;
  encounter.beatenText = <u16>romShort(encounter.trainer + TrainerField.BeatenText);
  encounter.victoriousText = <u16>romShort(encounter.trainer + TrainerField.VictoriousText);
  setWork(Ram.HasJustBattled, 0);
  return startScript(greeting);
}

/** Quirk: nothing in between hides the player. */
export function isSeenByTrainer(): bool {
  for (let number: u32 = 1; number < OBJECT_COUNT; number++) {
    const object = objectAt(number);
    const actor = object.type === ObjectType.Trainer && object.sprite !== 0 ? actorOf(number) : null;
    if (!actor || (actor.x !== hero.x && actor.y !== hero.y) || wayToTile(actor, hero.x, hero.y) !== actor.facing)
      continue;
    const distance: u32 = abs(<i32>actor.x - hero.x + actor.y - hero.y);
    if (distance <= object.sight && !isEventSet(romShort(scriptOf(number) + TrainerField.Event)))
      return meetTrainer(number, distance, RomScript.SeenByTrainer);
  }
  return false;
}

function meetObject(): bool {
  const number = facedObject();
  if (number === ABSENT) return false;
  const type = objectAt(number).type;
  if (type === ObjectType.Trainer) return meetTrainer(number, 1, RomScript.TalkToTrainer);
  if (type !== ObjectType.ItemBall) return type === ObjectType.Script && startScript(scriptOf(number));
  romBytes(scriptOf(number), workAt(Ram.BallItem), 2);
  return startScript(RomScript.FindItemInBall);
}

function readSign(): bool {
  const number = entryAt(map.signs, facedX(), facedY());
  if (number === 0) return false;
  const kind: SignKind = romByte(entryOf(map.signs, number) + 2);
  const target = mapPointer(entryOf(map.signs, number) + 3);
  if (kind < SignKind.IfSet) {
    const isReadable = kind === SignKind.Plain || ((SIGN_FACINGS >> (2 * (kind - 1))) & 3) === hero.facing;
    return isReadable && startScript(target);
  }
  if (kind > SignKind.HiddenItem || isEventSet(romShort(target)) !== (kind === SignKind.IfSet)) return false;
  if (kind !== SignKind.HiddenItem) return startScript(mapPointer(target + 2));
  romBytes(target, workAt(Ram.HiddenItem), 3);
  return startScript(RomScript.HiddenItem);
}

/** Shelves, televisions and the like have a script for their kind of ground. */
function useFurniture(): bool {
  const row = romRow(Rom.FurnitureScripts, 3, facedGround());
  return row !== 0 && startScript(standardScript(romShort(row + 1)));
}

export function meetWhatIsFaced(): bool {
  return meetObject() || readSign() || useFurniture() || offerFieldMove();
}
