// Giving a member a vitamin, a PP Up or a Rare Candy.

import { Word } from "../../generated/wording";
import { LeagueRefusal } from "../../league/refusal";
import { RewardKind } from "../../league/rewards";
import { party } from "../../rules/save";
import { giveTonic, isForOneMove } from "../../world/field/tonics";
import { carried } from "../../world/pack";
import { close, say, tell } from "../kit";
import { pickMoveOfMember } from "../league/bag";
import { evolveParty } from "../league/evolution";
import { checkAllowed, memberName } from "../league/names";
import { chosenMember } from "../member-list";
import { pickMember } from "../party";

let tonic: u32 = 0;

export function offerTonic(item: u32): void {
  tonic = item;
  pickMember(Word.GiveTo, (): void => {
    if (isForOneMove(tonic)) pickMoveOfMember(give);
    else give(0);
  });
}

function give(moveSlot: u32): void {
  const slot = chosenMember();
  const level = party.record(slot).level;
  if (isForOneMove(tonic)) close();
  if (!giveTonic(tonic, slot, moveSlot)) {
    checkAllowed(carried(tonic) === 0 ? LeagueRefusal.NotInBag : LeagueRefusal.NoEffect);
    return;
  }
  const hasGrown = party.record(slot).level > level;
  const word = hasGrown ? Word.RewardNews + RewardKind.Level : Word.ItemWasUsed;
  tell(say(word, memberName(slot).argument, hasGrown ? level + 1 : tonic), (): void => evolveParty(null));
}
