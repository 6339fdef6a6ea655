// The hosted ladder, and each of its trainers.
import { PARTY_LIMIT } from "../../battle/member";
import { Word } from "../../generated/wording";
import { noteEdit } from "../../link/gym/editing";
import { hosted } from "../../link/gym/hosted";
import { LADDER_TRAINERS, LONGEST_TITLE, Title } from "../../link/gym/ladder";
import { askText, chosen, detail, entry, gap, menuKey, open, say, title, typed } from "../kit";
import { openMemberEditor } from "./member-editor";
import { hasParty, teamDetail } from "./rows";

let trainer: u32 = 0;
let renamed: u32 = 0;

export function openLadderEditor(): void {
  open(drawLadder, menuKey);
}

function nameEntry(label: Word, index: u32): void {
  entry(say(label), askName, index);
  detail(hosted.ladder.name(index));
}

function askName(): void {
  renamed = chosen();
  askText(renamed === Title.Badge ? Word.GymBadge : Word.NameLabel, hosted.ladder.name(renamed), LONGEST_TITLE, rename);
}

function rename(): void {
  if (typed().length === 0) return;
  hosted.ladder.name(renamed).clear().text(typed());
  noteEdit();
}

function drawLadder(): void {
  title(say(Word.EditLadder));
  nameEntry(Word.NameLabel, Title.Gym);
  nameEntry(Word.GymBadge, Title.Badge);
  gap();
  for (let index: u32 = 0; index < LADDER_TRAINERS; index++) {
    entry(hosted.ladder.name(index), openTrainer, index);
    teamDetail(hosted.ladder.team(index));
  }
}

function openTrainer(): void {
  trainer = chosen();
  open(drawTrainer, menuKey);
}

function drawTrainer(): void {
  const team = hosted.ladder.team(trainer);
  title(say(Word.FirstTrainerName, trainer + 1));
  nameEntry(Word.NameLabel, trainer);
  gap();
  for (let slot: u32 = 0; slot < team.size; slot++) {
    entry(say(Word.SpeciesNames + team.member(slot).species), editMember, slot);
    detail(say(Word.LevelMark, team.member(slot).level));
  }
  gap();
  if (team.size < PARTY_LIMIT) entry(say(Word.AddMember), addMember);
  entry(say(Word.CopyParty), copyParty);
}

function editMember(): void {
  openMemberEditor(hosted.ladder.team(trainer), chosen());
}

function addMember(): void {
  const team = hosted.ladder.team(trainer);
  const last = team.member(team.size - 1);
  team.add(last.species, last.level, last.packedMoves, last.item);
  noteEdit();
  openMemberEditor(team, team.size - 1);
}

function copyParty(): void {
  if (!hasParty()) return;
  hosted.ladder.team(trainer).takeOwn();
  noteEdit();
}
