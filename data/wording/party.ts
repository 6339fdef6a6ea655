import { Force } from "../../host/ts/generated/tallgrass.ts";
import { inOrderOf } from "../boundary.ts";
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
  StatGain: "{number} +{number}",
  StatLoss: "{number} -{number}",

  Forces: inOrderOf(Force, {
    Power: "Power {number}",
    Fixed: "Fixed damage",
    Varying: "Damage varies",
    KnockOut: "One-hit KO",
    Status: "Status move",
  }),
  ShortForces: inOrderOf(Force, {
    Power: "Power {number}",
    Fixed: "Fixed",
    Varying: "Varies",
    KnockOut: "1-hit KO",
    Status: "Status",
  }),
  ForceMarks: inOrderOf(Force, { Power: "{number}", Fixed: "fix", Varying: "var", KnockOut: "KO", Status: "-" }),
  TypeBeforeFigures: "{word}: ",
  WithAccuracy: ", accuracy {number}%",
  WithShortAccuracy: ", acc {number}%",
  WithSureHit: ", sure hit",
  NoFigure: "-",
  MoveColumnHeads: "Pow  Acc    PP",
  PowerHead: "Pow",
  AccuracyHead: "Acc",
  MoveHead: "Move",
  Indent: "  ",
};
