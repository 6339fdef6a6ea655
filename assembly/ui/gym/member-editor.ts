// One member of a hosted trainer's team.
import { MAX_LEVEL, MOVE_SLOTS } from "../../battle/member";
import { GYM_ITEM_COUNT, GYM_ITEMS } from "../../generated/duel";
import { Word } from "../../generated/wording";
import { changeMove, changeSpecies, noteEdit } from "../../link/gym/editing";
import { placeOfGymItem, Team, TeamMember } from "../../link/gym/team";
import { HAS_HELD_ITEMS } from "../../rules/party";
import { MOVE_COUNT, SPECIES_COUNT, typeOfMove } from "../../rules/tables";
import { portrait, typeColour, typeMark } from "../creature";
import { chosen, close, cycle, detail, entry, highlight, hint, list, menuKey, open, option, say, title } from "../kit";
import { screenBeingDrawn } from "../kit/menu";
import { listKey } from "./name-list";

let team: Team = changetype<Team>(0);
let slot: u32 = 0;
let moveSlot: u32 = 0;

export function openMemberEditor(ofTeam: Team, atSlot: u32): void {
  team = ofTeam;
  slot = atSlot;
  open(draw, menuKey);
}

function member(): TeamMember {
  return team.member(slot);
}

function draw(): void {
  title(say(Word.SpeciesNames + member().species));
  portrait(member().species);
  entry(say(Word.SpeciesLabel), openSpecies);
  option(say(Word.LevelLabel), say(Word.LevelMark, member().level), changeLevel);
  for (let index: u32 = 0; index < MOVE_SLOTS; index++) {
    entry(say(Word.MoveNames + member().moves[index]), openMoves, index);
  }
  if (HAS_HELD_ITEMS) entry(say(Word.GymItemNames + placeOfGymItem(member().item)), openItems);
  entry(say(Word.NaturalMoves), restoreMoves);
  if (team.size > 1) entry(say(Word.RemoveMember), remove);
}

function changeLevel(step: i32): void {
  member().level = <u8>(1 + cycle(member().level - 1, step, MAX_LEVEL));
  noteEdit();
}

function restoreMoves(): void {
  member().packedMoves = 0;
  member().makeReady();
  noteEdit();
}

function remove(): void {
  close();
  team.remove(slot);
  noteEdit();
}

function openSpecies(): void {
  open(drawSpecies, (key: u32): void => listKey(key, Word.SpeciesNames + 1, SPECIES_COUNT));
  highlight(member().species - 1);
}

function drawSpecies(): void {
  title(say(Word.SpeciesLabel));
  hint(say(Word.PickHint));
  portrait(screenBeingDrawn().cursor + 1);
  list(SPECIES_COUNT, (index: u32): void => entry(say(Word.SpeciesNames + index + 1), takeSpecies, index + 1));
}

function takeSpecies(): void {
  changeSpecies(member(), chosen());
  close();
}

function openMoves(): void {
  moveSlot = chosen();
  open(drawMoves, (key: u32): void => listKey(key, Word.MoveNames, MOVE_COUNT + 1));
  highlight(member().moves[moveSlot]);
}

function drawMoves(): void {
  title(say(Word.MoveLabel));
  hint(say(Word.PickHint));
  list(MOVE_COUNT + 1, drawMove);
}

function drawMove(move: u32): void {
  entry(say(Word.MoveNames + move), takeMove, move);
  if (move > 0) detail(typeMark(typeOfMove(move)), typeColour(typeOfMove(move)));
}

function takeMove(): void {
  changeMove(member(), moveSlot, chosen());
  close();
}

function openItems(): void {
  open(drawItems, (key: u32): void => listKey(key, Word.GymItemNames, GYM_ITEM_COUNT + 1));
  highlight(placeOfGymItem(member().item));
}

function drawItems(): void {
  title(say(Word.GymItemLabel));
  hint(say(Word.PickHint));
  list(GYM_ITEM_COUNT + 1, (place: u32): void => entry(say(Word.GymItemNames + place), takeItem, GYM_ITEMS[place]));
}

function takeItem(): void {
  member().item = chosen();
  noteEdit();
  close();
}
