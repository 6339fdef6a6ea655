// What a starter party has earned, and the handing over. A gift and the note of it change the draft together.

import { Text } from "../core/text";
import { Word } from "../generated/wording";
import { GIFT_COUNT, Gift, GiftKind, markGiven, wasGiven } from "../rules/gifts";
import { Member } from "../rules/party";
import { addCatch, addItem, cartridge, hasOwned, party, roomFor } from "../rules/save";
import { keepCondition, syncParty } from "./condition";
import { asLeagueRefusal, wildBuild } from "./explore";
import { isEarned } from "./feats";
import { LeagueRefusal } from "./refusal";
import { noteReward, RewardKind } from "./rewards";

export const enum GiftState {
  /** Earned, and not taken or caught yet. */
  Waiting,
  Locked,
  Given,
}

/** What a gift that comes unasked leaves free in its pocket, for the player's own shopping. */
const SPARED_SLOTS: u32 = 6;

const newcomer: Member = changetype<Member>(memory.data(offsetof<Member>(), 8));

/** None for a cartridge's save or a journey, whose story has its own. */
export function giftCount(): u32 {
  return cartridge.isStarterParty ? GIFT_COUNT : 0;
}

export function giftState(gift: u32): GiftState {
  if (gift >= giftCount()) return GiftState.Locked;
  if (wasGiven(gift)) return GiftState.Given;
  return isEarned(Gift.of(gift)) ? GiftState.Waiting : GiftState.Locked;
}

export function waitingGifts(): u32 {
  let count: u32 = 0;
  for (let gift = giftCount(); gift-- > 0; ) count += <u32>(giftState(gift) === GiftState.Waiting);
  return count;
}

/** The first gift of this species that is still to be had, or else the last, or -1 if there is none. */
export function giftOfSpecies(species: u32): i32 {
  let found = -1;
  for (let index: u32 = 0; index < giftCount(); index++) {
    const gift = Gift.of(index);
    if (gift.kind === <u8>GiftKind.Item || gift.what !== species) continue;
    found = index;
    if (!wasGiven(index)) break;
  }
  return found;
}

/** Appends its name, such as "Rare Candy ×2" or "Eevee L25". Another of an item is a single one. */
export function describeGift(index: u32, into: Text, isAnother: bool = false): Text {
  const gift = Gift.of(index);
  const isSingle = gift.kind === <u8>GiftKind.Item && (gift.amount === 1 || isAnother);
  return isSingle
    ? into.word(Word.ItemNames + gift.what)
    : into.say(Word.GiftNames + gift.kind, gift.what, gift.amount);
}

/** It comes as a catch would, in full health. */
export function giveCreature(gift: Gift): LeagueRefusal {
  const build = wildBuild(gift.what, gift.amount);
  const isNew = !hasOwned(build.species);
  const joinsParty = !party.isFull;
  syncParty();
  build.buildMember(newcomer);
  const refusal = asLeagueRefusal(addCatch(build, newcomer));
  if (refusal !== LeagueRefusal.None) return refusal;
  if (joinsParty) keepCondition(party.count - 1, newcomer);
  if (isNew) noteReward(RewardKind.DexOwned, build.species);
  return LeagueRefusal.None;
}

/** Never to a box: a battle that changes one is undone if the card fails. */
function giveUnasked(gift: Gift): bool {
  if (gift.kind === <u8>GiftKind.Item)
    return roomFor(gift.what, SPARED_SLOTS) >= gift.amount && addItem(gift.what, gift.amount);
  return gift.kind === <u8>GiftKind.Creature && !party.isFull && giveCreature(gift) === LeagueRefusal.None;
}

/** A byte for each gift: whether it was locked at the last `noteLockedGifts`. */
const WAS_LOCKED: usize = memory.data(GIFT_COUNT);

/** Call before a win is settled, and `awardGifts` after. */
export function noteLockedGifts(): void {
  for (let gift = giftCount(); gift-- > 0; ) store<bool>(WAS_LOCKED + gift, giftState(gift) === GiftState.Locked);
}

/** Announces what the win has earned, and hands over whatever there is room for. */
export function awardGifts(): void {
  for (let gift: u32 = 0; gift < giftCount(); gift++) {
    if (!load<bool>(WAS_LOCKED + gift) || giftState(gift) !== GiftState.Waiting) continue;
    const isGiven = giveUnasked(Gift.of(gift));
    if (isGiven) markGiven(gift);
    noteReward(isGiven ? RewardKind.Gift : RewardKind.GiftWaits, gift);
  }
}
