import { Brightness, Difficulty, Key, Status, TextSpeed } from "../../host/ts/generated/tallgrass.ts";
import { inOrderOf } from "../boundary.ts";
import { OF_THE_GENERATION, type Wording } from "../parts/wording.ts";

const { Poison, Burn, Freeze, Paralysis } = Status;

export const wording: Wording = {
  GameName: "Tallgrass",
  StartHints: ["Press to start", "Press Enter", "Press A to start"],
  FanProject: "An unofficial fan game",
  MoneyHeld: "₽{number}",
  BadgesHeld: "Badges: {number}",
  SpeciesOwned: "{number} owned",

  JourneyMenu: "Journey",
  JourneyElsewhere: "Journey is played on a T-Deck, or on the web page: run npx tallgrass web.",

  Settings: "Settings",
  SettingsNotStored: "The card did not take this setting, so it lasts only until the power goes off.",
  Difficulty: "Opponents",
  DifficultyHelp: "Simple trainers pick their hardest hit. Clever ones look ahead, switch and use status moves.",
  AutoDifficulty: "Auto-battle",
  AutoDifficultyHelp: "Who plays for you when Auto is on. Clever takes a moment to think.",
  Difficulties: inOrderOf(Difficulty, { Simple: "Simple", Clever: "Clever" }),
  TextSpeed: "Text speed",
  TextSpeedHelp: "How long a line of a battle stays. Any key skips it.",
  TextSpeeds: inOrderOf(TextSpeed, { Normal: "Normal", Fast: "Fast", Slow: "Slow" }),
  Brightness: "Brightness",
  BrightnessHelp: "A dimmer screen makes the battery last longer.",
  Brightnesses: inOrderOf(Brightness, { Medium: "Medium", High: "High", Low: "Low" }),
  About: "About",
  AboutText:
    "Tallgrass is an unofficial fan project, not made or endorsed by Nintendo, Game Freak or Creatures. It is free, under the MIT licence.",

  SelfTest: "Self-test",
  SelfTestHelp: "Checks the panel, keys, card and radio.",
  TestPanel: "Panel",
  TestKeys: "Keys",
  TestCard: "Card",
  TestRadio: "Radio",
  TestBattery: "Battery",
  TestMissing: "not found",
  TestFull: "full",
  TestLocked: "in use",
  TestFailed: "failed",
  TestUnknown: "unknown",
  FramesHeard: "{number} heard",
  LastSignal: "Last signal",
  Decibels: "{number} dB",
  NegativeDecibels: "-{number} dB",
  Millivolts: "{number} mV",
  PanelTestFrame: "All four sides show?",
  PanelTestLetters: "Aa Éé Ñß 09 ♂♀ ●○ ★✓",
  PanelTestColours: [" red   ", " green ", " blue  "],
  KeyTestTitle: "Back twice leaves",
  KeyTestHint: "Press every key.",
  KeyNames: inOrderOf(Key, { Up: "Up", Down: "Down", Left: "Left", Right: "Right", Confirm: "Confirm", Back: "Back" }),
  KeysTyped: "Typed: {text}",

  FaintedMark: "FNT",
  SleepMark: "SLP",
  StatusMarks: inOrderOf(
    { Poison, Burn, Freeze, Paralysis },
    { Poison: "PSN", Burn: "BRN", Freeze: "FRZ", Paralysis: "PAR" },
  ),
  TypeMarks: OF_THE_GENERATION,
};
