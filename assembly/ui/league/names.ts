// Words and rows that several of the league's screens share.
import { Text } from "../../core/text";
import { Word } from "../../generated/wording";
import { trainerOf } from "../../league/battle";
import { trainerAt } from "../../league/ladder";
import { explainLeagueRefusal, LeagueRefusal } from "../../league/refusal";
import { SoloBattle, SoloBattleKind } from "../../league/solo-battle";
import { party, showNickname } from "../../rules/save";
import { blank, say, tell } from "../kit";

export function memberName(slot: u32): Text {
  return showNickname(party, slot, blank());
}

export function trainerWord(venue: u32, step: u32): u32 {
  return Word.TrainerNames + trainerAt(venue, step);
}

export function opponentName(soloBattle: SoloBattle): Text {
  if (soloBattle.kind === <u8>SoloBattleKind.Wild) return say(Word.WildName, soloBattle.lead);
  return say(
    soloBattle.kind === <u8>SoloBattleKind.Mirror ? Word.MirrorMatch : Word.TrainerNames + trainerOf(soloBattle),
  );
}

/** Explains a refusal to the player. True if there was none. */
export function checkAllowed(refusal: LeagueRefusal): bool {
  if (refusal !== LeagueRefusal.None) tell(explainLeagueRefusal(refusal, blank()));
  return refusal === LeagueRefusal.None;
}
