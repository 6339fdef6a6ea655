import { TOP_STAGE } from "../../../battle/member";
import { Word } from "../../../generated/wording";
import { reportLine } from "../report";
import { Fighter, Stat } from "../state";
import { raiseStage } from "./stages";

export function buildRage(enraged: Fighter): void {
  if (enraged.stages[Stat.Attack] === TOP_STAGE) return;
  reportLine(enraged, Word.RageBuilds);
  raiseStage(enraged, Stat.Attack, 1);
}
