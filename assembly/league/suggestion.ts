// What to do next, from the party and the progress alone. docs/playing.md gives the rules in the same order.

import { MOVE_SLOTS, PP_MASK } from "../battle/member";
import { Text } from "../core/text";
import { ItemId } from "../generated/rules";
import { Word } from "../generated/wording";
import { Gift, GiftKind } from "../rules/gifts";
import { moveOfMachine } from "../rules/machines";
import { AREA_COUNT, VENUE_COUNT } from "../rules/region";
import { RIVAL_COUNT, ROUTE_COUNT, Route } from "../rules/routes";
import {
  amountOf,
  BoxRefusal,
  bagCount,
  bagItem,
  isHmMove,
  party,
  pocketedMachines,
  refuseCatch,
  roomFor,
  showNickname,
} from "../rules/save";
import { hardestHit, spar, sparringDamage } from "../rules/tactics";
import { healedMember, wornMember } from "./condition";
import { topLevelOf } from "./experience";
import { areaNow, isAreaOpen } from "./explore";
import { beginForecast, forecastAgainst, forecastGain, leaderScores, NO_CAUTION } from "./forecast";
import { GiftState, giftCount, giftState } from "./gifts";
import {
  badgeCount,
  isLadderOpen,
  isLastStep,
  lastLadder,
  nextVenue,
  stepReached,
  trainerAt,
  venueLength,
} from "./ladder";
import { Aptitude, aptitudeOf } from "./lessons";
import { dealAsListed, dealTrainer } from "./opponents";
import { Ladder, LEAGUE, progress } from "./progress";
import { isRouteBeaten, isRouteOpen, routeStep, routeTrainerAt } from "./routes";
import { mostToBuy } from "./shop";
import { bestTrainee, betterCatch, catchArea, NOBODY_TO_TRAIN, noteAce, passOverHarmless, sparAce } from "./trainee";

/** Beside each kind, its `place` and its `subject`. */
export const enum SuggestionKind {
  /** The venue, and the trainer who is the aim. */
  Challenge,
  /** The venue, and its next trainer, who is good practice. */
  GymTrainer,
  /** The route, and its next trainer. */
  Route,
  /** The area. */
  Train,
  /** The area, and the species. */
  Catch,
  Heal,
  /** The member's slot. */
  Lead,
  /** The gift. */
  Gift,
  /** The member's slot, and the item. */
  Teach,
  Candy,
  Medicine,
  /** How many, and the item. */
  Buy,
}

@unmanaged
export class Suggestion {
  /** A `SuggestionKind`. */
  kind: u8;
  place: u8;
  subject: u8;
  /** The ladder and the venue that it all leads to. */
  ladder: u8;
  venue: u8;
}

export const suggestion: Suggestion = changetype<Suggestion>(memory.data(offsetof<Suggestion>()));

/** The league gives no rest, and a loss shows that the forecast has missed something. */
const LEAGUE_CAUTION: u32 = NO_CAUTION + 2;
const CAUTION_AFTER_LOSS: u32 = 2 * NO_CAUTION;
/** How many of the routes that could be won are compared, and how much more a new one counts. */
const ROUTES_COMPARED: u32 = 4;
const NOVELTY: u32 = 3;
const FEW_PP: u32 = 4;
const SUPPLY: u32 = 5;
/** For balls and potions. */
const SLOTS_KEPT_FREE: u32 = 2;
const POTIONS: StaticArray<u8> = [
  <u8>ItemId.HyperPotion,
  <u8>ItemId.MaxPotion,
  <u8>ItemId.FullRestore,
  <u8>ItemId.SuperPotion,
];

function propose(kind: SuggestionKind, place: u32 = 0, subject: u32 = 0): bool {
  suggestion.kind = <u8>kind;
  suggestion.place = <u8>place;
  suggestion.subject = <u8>subject;
  return true;
}

function hasJustLost(): bool {
  return progress.streak === 0 && progress.losses > 0;
}

function gainAtVenue(step: u32): u32 {
  beginForecast(suggestion.venue === LEAGUE ? LEAGUE_CAUTION : NO_CAUTION);
  dealTrainer(suggestion.ladder, suggestion.venue, step, forecastAgainst);
  return forecastGain();
}

/** The first who would win, of a gym's next trainer and its leader or of the whole league, or else the venue's length. */
function obstacleFrom(first: u32): u32 {
  const length = venueLength(suggestion.venue);
  for (let step = first; step < length; step++) {
    const matters = step === first || step === length - 1 || suggestion.venue === LEAGUE;
    if (matters && gainAtVenue(step) === 0) return step;
  }
  return length;
}

function gainOnRoute(route: u32): u32 {
  if (!isRouteOpen(route)) return 0;
  beginForecast(hasJustLost() ? CAUTION_AFTER_LOSS : NO_CAUTION);
  dealAsListed(routeTrainerAt(route, routeStep(route)), forecastAgainst);
  // A rematch that is left to the others would teach the leader nothing, and so be suggested for ever.
  return leaderScores || !isRouteBeaten(route) ? forecastGain() : 0;
}

function proposeRoute(route: u32): bool {
  return propose(SuggestionKind.Route, route, routeTrainerAt(route, routeStep(route)));
}

/** Whether a member has lost more than this many eighths of its HP, or is ill, or is running out of a move. */
function isWorn(slot: u32, eighths: u32): bool {
  const member = wornMember(slot);
  const full = healedMember(slot);
  for (let move: u32 = 0; move < MOVE_SLOTS; move++) {
    if ((member.pp[move] & PP_MASK) < min(full.pp[move] & PP_MASK, FEW_PP)) return true;
  }
  return member.status !== 0 || <u32>(member.maxHp - member.hp) * 8 > eighths * member.maxHp;
}

function proposeHealing(eighths: u32): bool {
  for (let slot: u32 = 0; slot < party.count; slot++) if (isWorn(slot, eighths)) return propose(SuggestionKind.Heal);
  return false;
}

function proposeMedicine(): bool {
  for (let slot: u32 = 0; slot < party.count; slot++) {
    const member = wornMember(slot);
    for (let index = 0; index < POTIONS.length && member.hp > 0 && 3 * member.hp < 2 * member.maxHp; index++) {
      if (amountOf(POTIONS[index]) > 0) return propose(SuggestionKind.Medicine, slot, POTIONS[index]);
    }
  }
  return false;
}

function proposeBuying(item: u32): bool {
  const amount = min(mostToBuy(item), SUPPLY);
  return amountOf(item) === 0 && amount > 0 && propose(SuggestionKind.Buy, amount, item);
}

/** A creature that has to be caught, or would need room in a box, is left for the player to choose a time for. */
function proposeGift(): bool {
  for (let index: u32 = 0; index < giftCount(); index++) {
    if (giftState(index) !== GiftState.Waiting) continue;
    const gift = Gift.of(index);
    const joins = gift.kind === <u8>GiftKind.Creature && !party.isFull;
    const fits = gift.kind === <u8>GiftKind.Item ? roomFor(gift.what, SLOTS_KEPT_FREE) >= gift.amount : joins;
    if (fits) return propose(SuggestionKind.Gift, index);
  }
  return false;
}

function proposeRival(): bool {
  for (let route: u32 = 0; route < RIVAL_COUNT; route++) {
    if (Route.of(route).badges === badgeCount() && gainOnRoute(route) > 0) return proposeRoute(route);
  }
  return false;
}

/** False if all four of the leader's moves are HMs', which stay for good. */
function canLearnMore(): bool {
  for (let slot: u32 = 0; slot < MOVE_SLOTS; slot++) if (!isHmMove(party.record(0).moves[slot])) return true;
  return false;
}

/** The TM that most hurts the obstacle's ace, if it does a quarter more than any move so far, or else a Rare Candy. */
function proposeItem(obstacle: u32): bool {
  dealTrainer(suggestion.ladder, suggestion.venue, obstacle, noteAce);
  sparAce();
  spar(0, healedMember(0));
  const least = hardestHit(0) + hardestHit(0) / 4;
  let most = least;
  const end = canLearnMore() ? bagCount() + pocketedMachines() : 0;
  for (let slot: u32 = 0; slot < end; slot++) {
    const move = moveOfMachine(bagItem(slot));
    const damage = sparringDamage(0, move);
    if (damage <= most || isHmMove(move) || aptitudeOf(party.record(0), move) !== Aptitude.Able) continue;
    most = damage;
    propose(SuggestionKind.Teach, 0, bagItem(slot));
  }
  return most > least || (amountOf(ItemId.RareCandy) > 0 && propose(SuggestionKind.Candy, 0, ItemId.RareCandy));
}

/** The open area whose creatures come closest to the leader's level from below, or else the first. */
function trainingArea(): u32 {
  let best: u32 = 0;
  let bestLevel: u32 = 0;
  for (let area: u32 = 0; area < AREA_COUNT; area++) {
    const level: u32 = areaNow(area).highestLevel;
    if (level <= bestLevel || level + 2 > party.record(0).level || !isAreaOpen(area)) continue;
    best = area;
    bestLevel = level;
  }
  return best;
}

/** Whichever trainer the party can beat for the most EXP in the least time, or else the wild. */
function proposePractice(step: u32): void {
  const venue: u32 = suggestion.venue;
  let most: u32 = venue === LEAGUE || isLastStep(venue, step) || hasJustLost() ? 0 : NOVELTY * gainAtVenue(step);
  if (most > 0) propose(SuggestionKind.GymTrainer, venue, trainerAt(venue, step));
  else propose(SuggestionKind.Train, trainingArea());
  for (let route = ROUTE_COUNT, compared: u32 = 0; route-- > RIVAL_COUNT && compared < ROUTES_COMPARED; ) {
    const gain = gainOnRoute(route) * (isRouteBeaten(route) ? 1 : NOVELTY);
    compared += <u32>(gain > 0);
    if (gain <= most) continue;
    most = gain;
    proposeRoute(route);
  }
}

function canLeadGrow(): bool {
  return party.record(0).level < topLevelOf(0);
}

function proposeCatch(trainee: u32): bool {
  const species = betterCatch(trainee);
  if (species === 0 || refuseCatch(species) !== BoxRefusal.None) return false;
  return amountOf(ItemId.PokeBall) > 0
    ? propose(SuggestionKind.Catch, catchArea, species)
    : proposeBuying(ItemId.PokeBall);
}

/** False if no member can grow or attack, and none is to be caught. A cartridge's own TMs and Rare Candy are the player's to spend. */
function proposeTraining(step: u32, obstacle: u32): bool {
  dealTrainer(suggestion.ladder, suggestion.venue, step, noteAce);
  passOverHarmless();
  dealTrainer(suggestion.ladder, suggestion.venue, venueLength(suggestion.venue) - 1, noteAce);
  const trainee = bestTrainee();
  if (trainee === NOBODY_TO_TRAIN) return !party.isFull && canLeadGrow() && proposeCatch(0);
  if (!party.isFull && proposeCatch(trainee)) return true;
  if (trainee !== 0) return propose(SuggestionKind.Lead, trainee);
  if (giftCount() === 0 || !proposeItem(obstacle)) proposePractice(step);
  return true;
}

/** The ladder last played on, or the next tier once that is climbed. */
function aimAtNextVenue(): void {
  let ladder = lastLadder();
  while (nextVenue(ladder) === VENUE_COUNT && isLadderOpen(max<u32>(ladder + 1, Ladder.FirstTier))) {
    ladder = max<u32>(ladder + 1, Ladder.FirstTier);
  }
  suggestion.ladder = <u8>ladder;
  suggestion.venue = <u8>min(nextVenue(ladder), VENUE_COUNT - 1);
}

/** Fills `suggestion`, for a party that has been welcomed. It reads no file and changes nothing else. */
export function suggest(): Suggestion {
  aimAtNextVenue();
  const venue: u32 = suggestion.venue;
  const step = stepReached(suggestion.ladder, venue);
  const last = venueLength(venue) - 1;
  if (venue === LEAGUE && step > 0) {
    if (!proposeMedicine()) propose(SuggestionKind.Challenge, venue, trainerAt(venue, step));
    return suggestion;
  }
  if (proposeGift() || proposeHealing(2) || proposeRival()) return suggestion;
  // Training gains nothing on a ladder whose levels follow the party's.
  if (suggestion.ladder !== <u8>Ladder.Scaled) {
    const obstacle = obstacleFrom(step);
    // A loss alone is no reason to set aside a leader that cannot grow.
    const isUnready = obstacle <= last || (hasJustLost() && canLeadGrow());
    if (isUnready && proposeTraining(step, min(obstacle, last))) return suggestion;
  }
  if (venue === LEAGUE && proposeBuying(POTIONS[0])) return suggestion;
  if ((venue === LEAGUE || step === last) && proposeHealing(0)) return suggestion;
  propose(SuggestionKind.Challenge, venue, trainerAt(venue, venue === LEAGUE ? step : last));
  return suggestion;
}

/** The area that the suggestion leads to, or -1. */
export function suggestedArea(): i32 {
  const kind: i32 = suggestion.kind;
  if (kind === SuggestionKind.Route) return Route.of(suggestion.place).area;
  return kind === SuggestionKind.Train || kind === SuggestionKind.Catch ? <i32>suggestion.place : -1;
}

/** The place that it leads to, or else the leader whom it prepares for. */
function wordOfReason(): u32 {
  const venue: u32 = suggestion.venue;
  if (suggestedArea() >= 0) return Word.AreaNames + suggestedArea();
  if (<i32>suggestion.kind <= SuggestionKind.GymTrainer) return Word.VenueNames + venue;
  return Word.TrainerNames + trainerAt(venue, venueLength(venue) - 1);
}

/** Appends the suggestion in at most 21 glyphs, or with `isReason` why it is made. */
export function describeSuggestion(into: Text, isReason: bool): Text {
  const kind: i32 = suggestion.kind;
  let argument: u32 = suggestion.subject;
  if (isReason) return into.say(Word.SuggestionReasons + kind, wordOfReason());
  if (kind === SuggestionKind.Lead) {
    return showNickname(party, suggestion.place, into.word(Word.Suggestions + kind));
  }
  if (kind <= SuggestionKind.Route) argument += Word.TrainerNames;
  if (kind === SuggestionKind.Teach) argument = moveOfMachine(argument);
  return into.say(Word.Suggestions + kind, argument);
}
