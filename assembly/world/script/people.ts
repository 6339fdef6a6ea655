// The commands that move, turn, show and hide objects.

import { ActorFlag, actorOf, Behaviour, hero, objectAt, setHidden } from "../actor";
import { dismiss, freezeActors, summon } from "../actors/cast";
import {
  assignBehaviour,
  isInProcession,
  startFollowing,
  startTrailing,
  stopFollowing,
  thawFollowerOf,
  turnActor,
  wayTowards,
} from "../actors/following";
import { Movement } from "../actors/movement";
import { Ram, RomScript, Routine } from "../addresses";
import { Saved } from "../fields";
import { setEvent } from "../flags";
import { TILE_MARGIN } from "../map";
import { setSaved } from "../saved";
import { stage } from "../stage";
import { encounter, ScriptMode, script, world } from "../state";
import { locate, setWork } from "../work";
import { callScript, nextByte, nextOrValue, nextShort, onCommand, onRoutine, onSpecial, setValue } from "./machine";
import { Opcode } from "./opcodes";
import { Special } from "./specials";

const LAST_TALKED: u32 = 0xfe;
const FROM_VALUE: u32 = 0xff;
const MOST_STEPS: u32 = 50;

/** Scripts count the map's objects from 2. */
function nextObject(): u32 {
  const number = nextByte();
  return number === LAST_TALKED ? world.lastTalked : max<u32>(number, 1) - 1;
}

/** Everyone else stands still meanwhile, but for a follower. */
function applyMovement(number: u32): void {
  const movements = locate(script.bank, nextShort());
  const actor = actorOf(number);
  if (!actor) return;
  freezeActors(true);
  actor.mark(ActorFlag.Frozen, false);
  thawFollowerOf(actor);
  assignBehaviour(actor, Behaviour.Scripted);
  world.movements = movements;
  world.isMovingByScript = true;
  script.mode = ScriptMode.AwaitingMovement;
  script.isGoing = false;
}

function face(number: u32, otherNumber: u32): void {
  const actor = actorOf(number);
  const other = actorOf(otherNumber);
  if (actor && other) turnActor(actor, wayTowards(actor, other));
}

function moveHome(number: u32, x: u32, y: u32): void {
  objectAt(number).x = <u8>x;
  objectAt(number).y = <u8>y;
}

onCommand(Opcode.SetLastTalked, (): void => {
  world.lastTalked = <u8>nextObject();
});
onCommand(Opcode.ApplyMovement, (): void => applyMovement(nextObject()));
onCommand(Opcode.ApplyMovementLastTalked, (): void => applyMovement(world.lastTalked));
onCommand(Opcode.FacePlayer, (): void => face(world.lastTalked, 0));
onCommand(Opcode.FaceObject, (): void => face(nextObject(), nextObject()));
onCommand(Opcode.TurnObject, (): void => turnActor(actorOf(nextObject()), nextByte() & 3));
onCommand(Opcode.VariableSprite, (): void => setSaved(Saved.VariableSprites + (nextByte() & 15), nextByte()));

onCommand(Opcode.Appear, (): void => {
  const number = nextObject();
  setHidden(number, false);
  summon(number);
  setEvent(objectAt(number).event, false);
});
onCommand(Opcode.Disappear, (): void => {
  const number = nextObject();
  const actor = actorOf(number);
  if (actor && isInProcession(actor)) stopFollowing();
  if (actor) dismiss(actor);
  setHidden(number, true);
  setEvent(objectAt(number).event);
});
onCommand(Opcode.MoveObject, (): void => moveHome(nextObject(), nextByte() + TILE_MARGIN, nextByte() + TILE_MARGIN));
onCommand(Opcode.WriteObjectXy, (): void => {
  const number = nextObject();
  const actor = actorOf(number);
  if (actor) moveHome(number, actor.x, actor.y);
});

onCommand(Opcode.Follow, (): void => {
  const leader = actorOf(nextObject());
  const follower = actorOf(nextObject());
  if (leader) startFollowing(leader, follower);
});
onCommand(Opcode.FollowNotExact, (): void => {
  const leader = actorOf(nextObject());
  const follower = actorOf(nextObject());
  if (leader && follower) startTrailing(leader, follower);
});
onCommand(Opcode.StopFollow, stopFollowing);

onCommand(Opcode.LoadEmote, (): void => {
  stage.emote = <u8>nextOrValue(FROM_VALUE);
});
onCommand(Opcode.ShowEmote, (): void => {
  setValue(nextByte());
  world.lastTalked = <u8>nextObject();
  script.delay = <u8>nextByte();
  callScript(RomScript.ShowEmote);
});
onCommand(Opcode.Earthquake, (): void => {
  const strength = nextByte();
  setWork(Ram.QuakeMovements, Movement.Quake);
  setWork(Ram.QuakeMovements + 1, strength);
  setWork(Ram.QuakeMovements + 2, Movement.LongSleep);
  setWork(Ram.QuakeMovements + 3, strength & 0x3f);
  setWork(Ram.QuakeMovements + 4, Movement.End);
  callScript(RomScript.Earthquake);
});

/** A trainer who sees the player is in line, and stops a tile short. */
onRoutine(Routine.TrainerWalkToPlayer, (): void => {
  const trainer = actorOf(world.lastTalked);
  let at: u32 = Ram.Movements;
  setWork(at++, Movement.Sleep);
  for (let steps = min<u32>(encounter.distance, MOST_STEPS); trainer && steps > 1; steps--)
    setWork(at++, Movement.Step + wayTowards(trainer, hero));
  setWork(at, Movement.End);
});
onSpecial(Special.SurfStartStep, (): void => {
  setWork(Ram.Movements, Movement.SlowStep + hero.facing);
  setWork(Ram.Movements + 1, Movement.End);
});
