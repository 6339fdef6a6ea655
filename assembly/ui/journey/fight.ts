// A script's battle, on the league's screens.

import { itemAction } from "../../battle/action";
import { ItemId } from "../../generated/rules";
import { Word } from "../../generated/wording";
import { BattleType } from "../../world/facts";
import { encounter } from "../../world/state";
import { parkBalls } from "../../world/town/contest";
import { beginFight, isContestBattle, leaveFight } from "../../world/wild/fight";
import { isTrainerBattle, showFoeTrainer, wildSpecies } from "../../world/wild/opponents";
import { battleOptions, chooseAction } from "../battle";
import { ask, blank, open, say } from "../kit";
import { drawScreenBelow } from "../kit/menu";
import { showBattle } from "../league/battle";
import { closeOnButton, takeAnswer } from "./answering";
import { drawFramedCreature } from "./overlay";
import { drawButtonMark, drawTextBox } from "./text-box";

const LONGEST_HEADING: u8 = 24;

export function openFight(): void {
  if (encounter.type === BattleType.Tutorial) {
    open(drawLesson, closeOnButton);
    return;
  }
  takeAnswer();
  if (!beginFight()) return;
  const heading = isTrainerBattle() ? showFoeTrainer(blank()) : say(Word.WildName, wildSpecies());
  heading.length = min(heading.length, LONGEST_HEADING);
  showBattle(heading, leaveFight);
  if (isContestBattle()) battleOptions.onBag = offerParkBall;
}

function offerParkBall(): void {
  ask(say(Word.ThrowParkBall, parkBalls()), (): void => chooseAction(itemAction(ItemId.ParkBall, 0, 0)));
}

/** Another trainer shows how to catch. */
function drawLesson(): void {
  drawScreenBelow();
  drawFramedCreature(wildSpecies());
  drawTextBox(say(Word.LessonInCatching, wildSpecies()));
  drawButtonMark();
}
