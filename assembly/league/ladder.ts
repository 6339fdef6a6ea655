// Which battles are open, and the player's place among them.

import { championVariant, firstTrainerOf, VENUE_COUNT, venuesWonOnCartridge } from "../rules/region";
import { syncParty } from "./condition";
import { climbOf, GYM_COUNT, LADDER_COUNT, Ladder, LEAGUE, progress, SUMMIT } from "./progress";
import { noteReward, RewardKind } from "./rewards";

/** Sets of venues. */
const FIRST_GYMS: u32 = (1 << GYM_COUNT) - 1;
const HAS_SECOND_REGION: bool = VENUE_COUNT > SUMMIT;
const ALL_GYMS: u32 = HAS_SECOND_REGION ? FIRST_GYMS | (FIRST_GYMS << (LEAGUE + 1)) : FIRST_GYMS;
/** The Elite Four, then the Champion. */
const LEAGUE_LENGTH: u32 = 5;

export function venueLength(venue: u32): u32 {
  return venue === LEAGUE ? LEAGUE_LENGTH : firstTrainerOf(venue + 1) - firstTrainerOf(venue);
}

/** Whether this is a gym's leader, the Champion or Red. */
export function isLastStep(venue: u32, step: u32): bool {
  return step + 1 === venueLength(venue);
}

export function trainerAt(venue: u32, step: u32): u32 {
  const trainer = firstTrainerOf(venue) + step;
  return venue === LEAGUE && isLastStep(venue, step) ? trainer + championVariant() : trainer;
}

/** A bit for each venue, whether it was won on the cartridge or here. */
export function venuesWon(): u32 {
  return venuesWonOnCartridge() | climbOf(Ladder.Classic).cleared | climbOf(Ladder.Scaled).cleared;
}

/** Those of `venuesWon` that are gyms. */
export function badgesHeld(): u32 {
  return venuesWon() & ALL_GYMS;
}

export function badgeCount(): u32 {
  return popcnt(badgesHeld());
}

export function isCleared(ladder: u32, venue: u32): bool {
  return ((<u32>climbOf(ladder).cleared >> venue) & 1) !== 0;
}

export function isLadderOpen(ladder: u32): bool {
  if (ladder < <u32>Ladder.FirstTier) return true;
  if (ladder >= LADDER_COUNT) return false;
  return isCleared(ladder - 1, LEAGUE) || (ladder === Ladder.FirstTier && isCleared(Ladder.Classic, LEAGUE));
}

/** A New Game+ tier counts only what was won in it. */
function venuesWonFor(ladder: u32): u32 {
  return ladder < <u32>Ladder.FirstTier ? venuesWon() : climbOf(ladder).cleared;
}

/**
 * A gym opens with its own badge or the one before, and a second region's all at once with the league, as on the
 * cartridge.
 */
export function isVenueOpen(ladder: u32, venue: u32): bool {
  if (!isLadderOpen(ladder) || venue >= VENUE_COUNT) return false;
  const won = venuesWonFor(ladder);
  if (HAS_SECOND_REGION && venue > LEAGUE)
    return venue === SUMMIT ? (~won & ALL_GYMS) === 0 : ((won >> LEAGUE) & 1) !== 0;
  if (venue === LEAGUE) return (won & FIRST_GYMS) === FIRST_GYMS;
  return venue === 0 || ((won >> (venue - 1)) & 3) !== 0;
}

/** The number, within the venue, of the trainer to battle next. */
export function nextStep(ladder: u32, venue: u32): u32 {
  if (venue === LEAGUE) syncParty();
  return stepReached(ladder, venue);
}

/** As `nextStep`, for a party that has been welcomed. */
export function stepReached(ladder: u32, venue: u32): u32 {
  return min(climbOf(ladder).step(venue), venueLength(venue) - 1);
}

/** Whether healing, or a change of members, would end a run through the Elite Four. */
export function isInsideLeague(): bool {
  for (let ladder: u32 = 0; ladder < LADDER_COUNT; ladder++) if (nextStep(ladder, LEAGUE) > 0) return true;
  return false;
}

export function lastLadder(): u32 {
  return isLadderOpen(progress.ladder) ? progress.ladder : Ladder.Classic;
}

/**
 * For a party that has been welcomed: the first venue not yet won, unless a league run is under way. A title from the
 * cartridge opens no tier, so the league comes last for one who has that. `VENUE_COUNT` once nothing is left.
 */
export function nextVenue(ladder: u32): u32 {
  // One who turns to Scaled after Classic climbs it from the start.
  const won: u32 = ladder === Ladder.Scaled ? climbOf(ladder).cleared | venuesWonOnCartridge() : venuesWonFor(ladder);
  const first = ctz(~won);
  return stepReached(ladder, LEAGUE) > 0 || (first === VENUE_COUNT && !isCleared(ladder, LEAGUE)) ? LEAGUE : first;
}

export function advance(ladder: u32, venue: u32, step: u32): void {
  const climb = climbOf(ladder);
  const endsVenue = isLastStep(venue, step);
  climb.setStep(venue, endsVenue ? 0 : step + 1);
  if (!endsVenue) return;
  const nextTier = max<u32>(ladder + 1, Ladder.FirstTier);
  const wasOpen = isLadderOpen(nextTier);
  if (venue === LEAGUE) {
    progress.titles++;
    noteReward(RewardKind.Title, ladder);
  } else if (!isCleared(ladder, venue)) {
    noteReward(RewardKind.Badge, venue);
  }
  climb.markCleared(venue);
  if (isLadderOpen(nextTier) && !wasOpen) noteReward(RewardKind.Tier, nextTier);
}

/** A gym keeps the player's place after a loss. The Elite Four do not. */
export function fallBack(ladder: u32, venue: u32): void {
  if (venue === LEAGUE) climbOf(ladder).setStep(venue, 0);
}
