// The last few duels, and the totals of all.

import { Colour } from "../../generated/display";
import { Word } from "../../generated/wording";
import { DuelOutcome, DuelResult, lastSerial, RESULTS_KEPT, resultOf, TOTAL_COUNT } from "../../link/duel/results";
import { blank, chosen, detail, entry, gap, line, menuKey, open, say, title } from "../kit";
import { openResult } from "./result";

export function openDuelRecords(): void {
  open(drawRecords, menuKey);
}

function drawRecords(): void {
  title(say(Word.DuelRecords));
  const latest = resultOf(lastSerial);
  if (!latest) {
    line(say(Word.NoDuelsYet));
    return;
  }
  for (let age: u32 = 0; age < min(RESULTS_KEPT, lastSerial); age++) {
    const result = resultOf(lastSerial - age);
    if (!result) continue;
    entry(result.peerName, (): void => openResult(changetype<DuelResult>(chosen())), changetype<u32>(result));
    detail(say(Word.ShortOutcomes + result.outcome));
  }
  gap();
  line(say(Word.AllDuels), Colour.Forest);
  for (let outcome: u32 = 0; outcome < TOTAL_COUNT; outcome++) {
    if (outcome === DuelOutcome.WonByTimeOut && latest.totals[outcome] === 0) continue;
    line(say(Word.ShortOutcomes + outcome), Colour.Slate);
    detail(blank().number(latest.totals[outcome]));
  }
}
