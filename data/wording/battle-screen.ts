import { Command, Stat } from "../../host/ts/generated/tallgrass.ts";
import { inOrderOf } from "../boundary.ts";
import type { Wording } from "../parts/wording.ts";

export const wording: Wording = {
  Commands: inOrderOf(Command, { Fight: "Fight", Party: "Party", Auto: "Auto", Leave: "Forfeit", Bag: "Bag" }),
  RunCommand: "Run",
  YourMove: "Your move,",
  Replace: "Replace",
  WhoIsNext: "Who goes next?",
  SwitchTo: "Switch to…",
  MemberHasFainted: "{text} has fainted.",
  MemberIsOut: "{text} is fighting already.",
  MoveIsSpent: "{move} has no PP left.",
  MoveIsSealed: "{move} is disabled.",
  ReallyForfeit: "Give up this battle?",
  BackStopsAuto: "Back takes over",
  BackLeaves: "Back leaves",

  LevelMark: "L{number}",
  Fraction: "{number}/{number}",
  MarkSeparator: " · ",
  AutoMark: "Auto",
  UnverifiedMark: "Unverified",
  SecondsLeft: "{number}s",
  CatchChanceNote: "Catch {number}.{number}%",
  RunChanceNote: "{number}.{number}%, try {number}",
  StatTags: inOrderOf(Stat, {
    Attack: "Atk",
    Defense: "Def",
    Speed: "Spe",
    Special: "Spc",
    Accuracy: "Acc",
    Evasion: "Eva",
  }),
  RaisedTag: "{word}+{number} ",
  LoweredTag: "{word}-{number} ",
  SubstituteTag: "Decoy ",
  ConfusedTag: "Confused ",
  SeededTag: "Seeded ",
  ReflectTag: "Reflect ",
  LightScreenTag: "Screen ",
};
