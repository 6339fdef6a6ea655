import { boardHas } from "../core/board";
import { Colour } from "../generated/display";
import { Word } from "../generated/wording";
import { explainPictures, romInUse } from "../pictures/rom-search";
import { Feature } from "../platform";
import { BRIGHTNESS_COUNT, DIFFICULTY_COUNT, preferences, storeSettings, TEXT_SPEED_COUNT } from "../store/settings";
import {
  blank,
  chosen,
  cycle,
  detail,
  entry,
  gap,
  menuKey,
  open,
  option,
  paragraph,
  roomy,
  say,
  tell,
  title,
} from "./kit";
import { openSelfTest } from "./self-test";

export function openSettings(): void {
  open(draw, menuKey);
}

/** Each entry's value is the line that explains it. */
function draw(): void {
  title(say(Word.Settings));
  option(say(Word.Difficulty), say(Word.Difficulties + preferences.difficulty), changeDifficulty, Word.DifficultyHelp);
  option(
    say(Word.AutoDifficulty),
    say(Word.Difficulties + preferences.autoDifficulty),
    changeAutoDifficulty,
    Word.AutoDifficultyHelp,
  );
  option(say(Word.TextSpeed), say(Word.TextSpeeds + preferences.textSpeed), changeTextSpeed, Word.TextSpeedHelp);
  if (boardHas(Feature.Dimmer)) {
    option(
      say(Word.Brightness),
      say(Word.Brightnesses + preferences.brightness),
      changeBrightness,
      Word.BrightnessHelp,
    );
  }
  entry(say(Word.Pictures), showPictureSource, Word.PicturesHelp);
  detail(say(Word.PictureSources + romInUse));
  entry(say(Word.SelfTest), openSelfTest, Word.SelfTestHelp);
  entry(say(Word.About), showAbout);
  gap();
  if (roomy) paragraph(say(chosen()), Colour.Slate);
}

function changeDifficulty(step: i32): void {
  preferences.difficulty = <u8>cycle(preferences.difficulty, step, DIFFICULTY_COUNT);
  keep();
}

function changeAutoDifficulty(step: i32): void {
  preferences.autoDifficulty = <u8>cycle(preferences.autoDifficulty, step, DIFFICULTY_COUNT);
  keep();
}

function changeTextSpeed(step: i32): void {
  preferences.textSpeed = <u8>cycle(preferences.textSpeed, step, TEXT_SPEED_COUNT);
  keep();
}

function changeBrightness(step: i32): void {
  preferences.brightness = <u8>cycle(preferences.brightness, step, BRIGHTNESS_COUNT);
  keep();
}

function keep(): void {
  if (!storeSettings()) tell(say(Word.SettingsNotStored));
}

function showPictureSource(): void {
  tell(explainPictures(blank()));
}

function showAbout(): void {
  tell(say(Word.AboutText));
}
