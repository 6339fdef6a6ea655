// The gym that this device hosts.
import { Colour } from "../../generated/display";
import { FileName, Word } from "../../generated/wording";
import { changeLevelCap, draftGym } from "../../link/gym/editing";
import { hosted, isUnstored, storeGym } from "../../link/gym/hosted";
import { Title } from "../../link/gym/ladder";
import { Import, importError, importLadderFile, importState } from "../../link/gym/ladder-file";
import { ownNode } from "../../mesh/mesh";
import { searchRootAgain } from "../card-searches";
import { askDefaultNo, detail, entry, gap, menuKey, open, option, paragraph, say, title } from "../kit";
import { openLadderEditor } from "./ladder-editor";
import { openGymRecords } from "./records";
import { leaderRow } from "./rows";

export function myGymEntry(): void {
  entry(say(Word.MyGym), (): void => open(draw, menuKey));
  if (importState === Import.Refused) detail(say(FileName.GymFileNames), Colour.Red);
  else if (hosted.isOpen) detail(say(Word.GymOpenings + 1));
}

function drawGym(): void {
  if (isUnstored) paragraph(say(Word.GymNotStored), Colour.Red);
  if (hosted.isOpen && ownNode === 0) paragraph(say(Word.GymOffAir), Colour.Red);
  leaderRow(hosted.leader.name, hosted.leader.isVerified);
  gap();
  option(say(Word.GymOpening), say(Word.GymOpenings + <u32>hosted.isOpen), changeOpening);
  option(
    say(Word.LevelCap),
    hosted.levelCap > 0 ? say(Word.LevelMark, hosted.levelCap) : say(Word.NoRule),
    changeLevelCap,
  );
  entry(say(Word.GymRecords), openGymRecords);
  entry(say(Word.EditLadder), openLadderEditor);
}

function draw(): void {
  title(hosted.isFounded ? hosted.ladder.name(Title.Gym) : say(Word.MyGym));
  if (importState === Import.Refused) paragraph(importError, Colour.Red);
  else if (importState === Import.OtherGeneration) paragraph(say(Word.GymFileOfOtherGeneration), Colour.Slate);
  else if (!hosted.isFounded) paragraph(say(Word.NoGymYet), Colour.Slate);
  if (importState >= Import.Refused || !hosted.isFounded) gap();
  if (hosted.isFounded) drawGym();
  else entry(say(Word.MakeGym), draftGym);
  entry(say(Word.ReadGymFile), offerToRead);
  detail(say(Word.ImportStates + importState));
}

function changeOpening(_step: i32): void {
  hosted.isOpen = !hosted.isOpen;
  storeGym();
}

function read(): void {
  importLadderFile(true);
  if (importState === Import.NoFile) searchRootAgain();
}

function offerToRead(): void {
  if (hosted.isFounded && hosted.id !== hosted.importedId) askDefaultNo(say(Word.ReplaceLadder), read);
  else read();
}
