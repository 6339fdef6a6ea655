// Which battles are open, and the player's place among them.

import { championVariant, firstTrainerOf } from "../rules/region";
import { cartridgeBadges } from "../rules/save";
import { syncParty } from "./condition";
import { Climb, GYM_COUNT, LADDER_COUNT, Ladder, LEAGUE, progress } from "./progress";
import { noteReward, RewardKind } from "./rewards";

const ALL_BADGES: u32 = (1 << GYM_COUNT) - 1;
/** The Elite Four, then the Champion. */
const LEAGUE_LENGTH: u32 = 5;

export function venueLength(venue: u32): u32 {
  return venue === LEAGUE ? LEAGUE_LENGTH : firstTrainerOf(venue + 1) - firstTrainerOf(venue);
}

/** Whether this is a gym's leader or the Champion. */
export function isLastStep(venue: u32, step: u32): bool {
  return step + 1 === venueLength(venue);
}

export function trainerAt(venue: u32, step: u32): u32 {
  const trainer = firstTrainerOf(venue) + step;
  return venue === LEAGUE && isLastStep(venue, step) ? trainer + championVariant() : trainer;
}

/** A bit for each badge, whether it was won on the cartridge or here. */
export function badgesHeld(): u32 {
  return (cartridgeBadges() | Climb.of(Ladder.Classic).cleared | Climb.of(Ladder.Scaled).cleared) & ALL_BADGES;
}

export function badgeCount(): u32 {
  return popcnt(badgesHeld());
}

export function isCleared(ladder: u32, venue: u32): bool {
  return ((<u32>Climb.of(ladder).cleared >> venue) & 1) !== 0;
}

export function isLadderOpen(ladder: u32): bool {
  if (ladder < <u32>Ladder.FirstTier) return true;
  if (ladder >= LADDER_COUNT) return false;
  return isCleared(ladder - 1, LEAGUE) || (ladder === Ladder.FirstTier && isCleared(Ladder.Classic, LEAGUE));
}

/** A gym opens with its own badge or the one before. A New Game+ tier counts only the badges won in it. */
export function isVenueOpen(ladder: u32, venue: u32): bool {
  if (!isLadderOpen(ladder) || venue > LEAGUE) return false;
  const badges: u32 = ladder < <u32>Ladder.FirstTier ? badgesHeld() : Climb.of(ladder).cleared & ALL_BADGES;
  if (venue === LEAGUE) return badges === ALL_BADGES;
  return venue === 0 || ((badges >> (venue - 1)) & 3) !== 0;
}

/** The number, within the venue, of the trainer to battle next. */
export function nextStep(ladder: u32, venue: u32): u32 {
  if (venue === LEAGUE) syncParty();
  return stepReached(ladder, venue);
}

/** As `nextStep`, for a party that has been welcomed. */
export function stepReached(ladder: u32, venue: u32): u32 {
  return min(Climb.of(ladder).steps[venue], venueLength(venue) - 1);
}

/** Whether healing, or a change of members, would end a run through the Elite Four. */
export function isInsideLeague(): bool {
  for (let ladder: u32 = 0; ladder < LADDER_COUNT; ladder++) if (nextStep(ladder, LEAGUE) > 0) return true;
  return false;
}

export function lastLadder(): u32 {
  return isLadderOpen(progress.ladder) ? progress.ladder : Ladder.Classic;
}

/** The first venue not yet won, unless a league run is under way. */
export function nextVenue(ladder: u32): u32 {
  return nextStep(ladder, LEAGUE) > 0 ? LEAGUE : min(ctz(~(<u32>Climb.of(ladder).cleared)), LEAGUE);
}

export function advance(ladder: u32, venue: u32, step: u32): void {
  const climb = Climb.of(ladder);
  const endsVenue = isLastStep(venue, step);
  climb.steps[venue] = endsVenue ? 0 : step + 1;
  if (!endsVenue) return;
  const nextTier = max<u32>(ladder + 1, Ladder.FirstTier);
  const wasOpen = isLadderOpen(nextTier);
  if (venue === LEAGUE) {
    progress.titles++;
    noteReward(RewardKind.Title, ladder);
  } else if (!isCleared(ladder, venue)) {
    noteReward(RewardKind.Badge, venue);
  }
  climb.cleared |= <u16>((<u32>1) << venue);
  if (isLadderOpen(nextTier) && !wasOpen) noteReward(RewardKind.Tier, nextTier);
}

/** A gym keeps the player's place after a loss. The Elite Four do not. */
export function fallBack(ladder: u32, venue: u32): void {
  if (venue === LEAGUE) Climb.of(ladder).steps[venue] = 0;
}
