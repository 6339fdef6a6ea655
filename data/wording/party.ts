import type { Wording } from "../parts/wording.ts";

export const wording: Wording = {
  Party: "Party",
  Summary: "Summary",
  MakeLeader: "Go first",
  NameAndLevel: "{text} L{number}",
  TabOf: "<{number}/{number}>",
  SummaryHint: "Left, right: page   ▲▼ member",
  DexNumber: "#{number}",
  HpLabel: "HP",
  HpFraction: "HP {number}/{number}",
  ExpLabel: "EXP",
  ExpToLevel: "To L{number}",
  OriginalTrainer: "Trainer {text}",
  TrainerNumber: "ID {number}",
  StatColumns: "Stat  DV    Exp",
  AccuracyAndPower: "  Accuracy {number}%, power {number}",
  AccuracyAlone: "  Accuracy {number}%",
};
