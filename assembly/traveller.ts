// A journey without a screen, for programs. host/ts/journey/ is its other half. It is built only as Journey's edition.

import { MOVE_SLOTS } from "./battle/member";
import { ownPath } from "./core/path";
import { TEXT_HEADER, Text } from "./core/text";
import { FileName } from "./generated/wording";
import { luck } from "./league/luck";
import { peekBox } from "./rules/journey";
import { cartridge, wholeParty } from "./rules/save";
import { StoreError } from "./store/error";
import { journeyPath } from "./store/journey-file";
import { openSave } from "./store/open";
import { Actor, hero } from "./world/actor";
import { RomScript } from "./world/addresses";
import { notice, optionCount, Request, request } from "./world/ask";
import { beginJourney } from "./world/beginning";
import { isFieldMove } from "./world/field/moves";
import { BLOCKS, LoadedMap, map } from "./world/map";
import { chooseFieldMove } from "./world/menu";
import { useRom } from "./world/rom";
import { CANVAS } from "./world/scenery/canvas";
import { drawScenery } from "./world/scenery/scenery";
import { stage } from "./world/stage";
import { Engagement, encounter, PadUse, World, world } from "./world/state";
import { Dialogue, dialogue } from "./world/text/dialogue";
import { prepareCall } from "./world/town/phone";
import { Chance, Deed, witness } from "./world/witness";
import { answerName, padUse, passCount } from "./world/world";

export { openNewJourney } from "./rules/journey";
export { commit } from "./store/commit";
export { copyAsJourney, freeJourney } from "./store/journey-file";
export { actorAt, objectAt } from "./world/actor";
export { optionAt } from "./world/ask";
export { beginAt, continueJourney } from "./world/beginning";
export { isFlagSet, setFlag } from "./world/flags";
export { chooseContact, chooseFieldItem, chooseFieldMove, chooseToSave } from "./world/menu";
export { asideAt, savedAt } from "./world/saved";
export { animateScenery } from "./world/scenery/scenery";
export { foeBuild, foeCount, wildSpecies } from "./world/wild/opponents";
export { answerWorld, tickWorld } from "./world/world";

export const MOST_TRACED: u32 = 1024;
export const MOST_SUPPLIED: u32 = 1024;
/** In the trace, a deed from here on is a random byte, and this is added to its `Chance`. */
export const FIRST_DRAW: u32 = 16;
/** Pairs of a `Deed` and its value. */
export const TRACE: usize = memory.data(8 * MOST_TRACED, 4);
export const SUPPLY: usize = memory.data(MOST_SUPPLIED);
const LONGEST_NAME: i32 = 16;
const name: Text = Text.over(memory.data(TEXT_HEADER + LONGEST_NAME), LONGEST_NAME);

let traced: u32 = 0;
let supplied: u32 = 0;
let drawn: u32 = 0;

function trace(deed: Deed, value: u32): void {
  if (traced < MOST_TRACED) store<u64>(TRACE + 8 * traced++, ((<u64>value) << 32) | deed);
}

witness.hear = trace;
witness.draw = (chance: Chance): u32 => {
  const bytes = drawn < supplied ? load<u8>(SUPPLY + drawn++) * 0x101 : luck() & 0xffff;
  trace(FIRST_DRAW + chance, bytes & 0xff);
  return bytes;
};

/** How many pairs `TRACE` has. It then starts again. */
export function takeTrace(): u32 {
  const count = traced;
  traced = 0;
  return count;
}

/** The next random bytes are the first so many of `SUPPLY`. */
export function supplyLuck(count: u32): void {
  supplied = min(count, MOST_SUPPLIED);
  drawn = 0;
}

export function holdStill(holdsStill: bool): void {
  witness.holdsStill = holdsStill;
}

/** The ROM is taken on trust, from the file that `FileName.LastRomFile` names. */
export function insertRom(): void {
  useRom(ownPath.clear().word(FileName.LastRomFile));
}

export function openJourney(number: u32): StoreError {
  return openSave(journeyPath(number));
}

/** The text that `beginNamed` and `answerNamed` take, for the host to fill. */
export function nameToGive(): Text {
  return name;
}

export function beginNamed(isGirl: bool, hour: u32, minute: u32): void {
  beginJourney(name, isGirl, hour, minute);
}

export function answerNamed(): void {
  answerName(name);
}

/** Answers the start menu with the first field move that the leader knows. */
export function chooseLeadersMove(): void {
  const moves = wholeParty.record(0).moves;
  let slot: u32 = 0;
  while (slot + 1 < MOVE_SLOTS && !isFieldMove(moves[slot])) slot++;
  if (isFieldMove(moves[slot])) chooseFieldMove(0, moves[slot]);
}

export function ring(contact: u32): void {
  prepareCall(contact);
  world.queuedScript = RomScript.ReceiveCall;
}

/** The current box's count, which its species follow. */
export function currentBoxList(): usize {
  return peekBox(cartridge.currentBox).start;
}

/** Returns the tile layer. */
export function drawUnfaded(): usize {
  const fade = stage.fade;
  stage.fade = 0;
  drawScenery();
  stage.fade = fade;
  return CANVAS;
}

/** Where everything is that a host looks at. */
@unmanaged
class Outlook {
  world: World;
  encounter: Engagement;
  request: Request;
  dialogue: Dialogue;
  map: LoadedMap;
  hero: Actor;
  notice: Text;
  glyphs: usize;
  blocks: usize;
  optionCount: u32;
  passCount: u32;
  padUse: PadUse;
}

const outlook: Outlook = changetype<Outlook>(memory.data(offsetof<Outlook>(), 4));

export function lookAround(): Outlook {
  outlook.world = world;
  outlook.encounter = encounter;
  outlook.request = request;
  outlook.dialogue = dialogue;
  outlook.map = map;
  outlook.hero = hero;
  outlook.notice = notice;
  outlook.glyphs = dialogue.start;
  outlook.blocks = BLOCKS;
  outlook.optionCount = optionCount;
  outlook.passCount = passCount;
  outlook.padUse = padUse;
  return outlook;
}
