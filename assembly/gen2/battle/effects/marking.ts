// Moves that leave a lasting mark on the target.

import { DamageSource } from "../../../battle/events";
import { Status } from "../../../battle/member";
import { Type } from "../../../generated/rules";
import { Word } from "../../../generated/wording";
import { Blow } from "../blow";
import { loseShare, Share } from "../health";
import { fail, failAgainst, reportLine } from "../report";
import { Fighter, OUT_OF_SIGHT, Volatile } from "../state";
import { Gender, genderOf } from "../stats";
import { tradeSpeed } from "./stages";

/** The end of this turn takes off the first. */
const PERISH_COUNT: u8 = 4;

function mark(target: Fighter, volatile: Volatile, line: Word): void {
  target.gain(volatile);
  reportLine(target, line);
}

export function useLeechSeed(target: Fighter): void {
  const reaches = !Blow.hasMissed && !target.has(Volatile.Substitute);
  if (reaches && target.isType(Type.Grass)) reportLine(target, Word.Immune);
  else if (!reaches || target.has(Volatile.Seeded)) reportLine(target, Word.AvoidsSeed);
  else mark(target, Volatile.Seeded, Word.Seeded);
}

export function useLockOn(user: Fighter, target: Fighter): void {
  if (Blow.hasMissed || target.has(Volatile.Substitute)) {
    reportLine(target, Word.ShrugsOff);
    return;
  }
  target.gain(Volatile.LockedOn);
  reportLine(user, Word.TakesAim);
}

export function useForesight(user: Fighter, target: Fighter): void {
  if (Blow.hasMissed || target.has(OUT_OF_SIGHT | Volatile.Identified)) failAgainst(user, target);
  else mark(target, Volatile.Identified, Word.Identified);
}

/** Transform changes nobody's gender. */
export function useAttract(user: Fighter, target: Fighter): void {
  const genders = genderOf(user.species, user.dvs) | genderOf(target.species, target.dvs);
  const areOpposite = genders === (Gender.Male | Gender.Female);
  if (Blow.hasMissed || !areOpposite || target.has(OUT_OF_SIGHT | Volatile.InLove)) failAgainst(user, target);
  else mark(target, Volatile.InLove, Word.FallsInLove);
}

export function useMeanLook(user: Fighter, target: Fighter): void {
  if (target.has(OUT_OF_SIGHT) || user.has(Volatile.MeanLook)) {
    fail(user);
    return;
  }
  user.gain(Volatile.MeanLook);
  reportLine(target, Word.Cornered);
}

export function useNightmare(user: Fighter, target: Fighter): void {
  if (!(target.status & Status.Sleep) || target.has(OUT_OF_SIGHT | Volatile.Substitute | Volatile.Nightmare))
    fail(user);
  else mark(target, Volatile.Nightmare, Word.NightmareBegins);
}

export function useCurse(user: Fighter, target: Fighter): void {
  if (!user.isType(Type.Ghost)) tradeSpeed(user);
  else if (target.has(OUT_OF_SIGHT | Volatile.Substitute | Volatile.Cursed)) fail(user);
  else {
    target.gain(Volatile.Cursed);
    loseShare(user, Share.Half, DamageSource.Sacrifice, Word.Curses);
  }
}

function hearSong(fighter: Fighter): void {
  if (!fighter.has(Volatile.Perishing)) fighter.perishCount = PERISH_COUNT;
  fighter.gain(Volatile.Perishing);
}

export function usePerishSong(user: Fighter, target: Fighter): void {
  if (user.has(Volatile.Perishing) && target.has(Volatile.Perishing)) {
    fail(user);
    return;
  }
  hearSong(user);
  hearSong(target);
  reportLine(user, Word.PerishSongBegins);
}
