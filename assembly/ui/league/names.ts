// Words and rows that several of the league's screens share.
import { Text } from "../../core/text";
import { Word } from "../../generated/wording";
import { Denial, explainDenial } from "../../league/denial";
import { trainerAt } from "../../league/ladder";
import { Match, MatchKind } from "../../league/match";
import { party, showNickname } from "../../rules/save";
import { blank, say, tell } from "../kit";

export function memberName(slot: u32): Text {
  return showNickname(party, slot, blank());
}

export function trainerWord(stage: u32, step: u32): u32 {
  return Word.TrainerNames + trainerAt(stage, step);
}

export function opponentName(match: Match): Text {
  if (match.kind === <u8>MatchKind.Wild) return say(Word.WildName, match.lead);
  return say(match.kind === <u8>MatchKind.Mirror ? Word.MirrorMatch : trainerWord(match.place, match.step));
}

/** Explains a denial to the player. True if there was none. */
export function checkAllowed(denial: Denial): bool {
  if (denial !== Denial.None) tell(explainDenial(denial, blank()));
  return denial === Denial.None;
}
