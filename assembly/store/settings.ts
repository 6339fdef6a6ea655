// The device's settings, which belong to no save. docs/formats.md has the format.
import { FileName } from "../generated/wording";
import { Brightness } from "../platform";
import { TwinFile } from "./twin-file";

/** Where each part of the game keeps its own record. In all of them, zero is the default. */
export const enum SettingsBlock {
  Preferences = 8,
  /** 128 bytes. */
  Radio = 32,
}

export const enum Difficulty {
  Simple,
  Clever,
}
export const DIFFICULTY_COUNT: u32 = 2;

export const enum TextSpeed {
  Normal,
  Fast,
  Slow,
}
export const TEXT_SPEED_COUNT: u32 = 3;
export const BRIGHTNESS_COUNT: u32 = 3;

@unmanaged
class Preferences {
  /** The `Difficulty` of the computer's trainers. */
  difficulty: u8;
  /** A `TextSpeed`. */
  textSpeed: u8;
  /** The `Difficulty` of auto-battle. */
  autoDifficulty: u8;
  /** The presence beacon carries the party, which then is no secret from a duel's opponent. */
  announcesTeam: bool;
  /** A `Brightness`. */
  brightness: u8;
}
if (offsetof<Preferences>() !== 5) ERROR("A format depends on this size");

const VERSION: u32 = 2;
export const SETTINGS_BYTES: i32 = 160;

export const SETTINGS: usize = memory.data(SETTINGS_BYTES, 8);
const file = changetype<TwinFile>(SETTINGS);

export const preferences: Preferences = changetype<Preferences>(SETTINGS + SettingsBlock.Preferences);

export function settingsBlock(block: SettingsBlock): usize {
  return SETTINGS + block;
}

export function loadSettings(): void {
  file.load(FileName.SettingsPaths, SETTINGS_BYTES);
  if (preferences.difficulty >= DIFFICULTY_COUNT) preferences.difficulty = <u8>Difficulty.Simple;
  if (preferences.autoDifficulty >= DIFFICULTY_COUNT) preferences.autoDifficulty = <u8>Difficulty.Simple;
  if (preferences.textSpeed >= TEXT_SPEED_COUNT) preferences.textSpeed = <u8>TextSpeed.Normal;
  if (preferences.brightness >= BRIGHTNESS_COUNT) preferences.brightness = <u8>Brightness.Medium;
}

/** False if the card refused. */
export function storeSettings(): bool {
  return file.store(FileName.SettingsPaths, SETTINGS_BYTES, VERSION);
}
