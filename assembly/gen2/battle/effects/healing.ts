import { DamageSource, EventKind, pushEvent, recording } from "../../../battle/events";
import { Status } from "../../../battle/member";
import { Effect, MoveId } from "../../../generated/rules";
import { Word } from "../../../generated/wording";
import { Blow } from "../blow";
import { hurt, restore, Share, shareOf } from "../health";
import { reportLine, shrugOff } from "../report";
import { battle, Daylight, Fighter, SEEN, Volatile, Weather } from "../state";
import { recomputeWorkingStats } from "./stages";

/** It wakes, and moves, as this runs out. */
const REST_TURNS: u32 = 3;

/** Half at the move's own time of day and a quarter otherwise; twice that in the sun, and half in other weather. */
function shareBySky(move: u32): Share {
  const ownTime: u32 = Daylight.Morning + move - MoveId.MorningSun;
  const share = battle.daylight === <u8>Daylight.Ignored || battle.daylight === ownTime ? Share.Half : Share.Quarter;
  if (battle.weather === <u8>Weather.None) return share;
  return battle.weather === <u8>Weather.Sun ? share - 1 : share + 1;
}

function rest(user: Fighter): void {
  const line = user.status !== 0 ? Word.RestsAndRecovers : Word.Rests;
  user.lose(Volatile.Toxic);
  user.setStatus(REST_TURNS);
  if (battle.packedClauses) battle.clauses.noteRest(user);
  recomputeWorkingStats(user);
  reportLine(user, line);
}

export function useHeal(user: Fighter): void {
  const effect: i32 = user.loaded.effect;
  if (user.hp === user.maxHp) {
    reportLine(user, Word.HasFullHp);
    return;
  }
  if (effect === Effect.Rest) rest(user);
  const share = effect === Effect.Rest ? Share.All : effect === Effect.Heal ? Share.Half : shareBySky(user.loaded.id);
  restore(user, shareOf(user, share));
  reportLine(user, Word.RegainsHealth);
}

export function useHealBell(user: Fighter): void {
  for (let others = user.reserves; others !== 0; others &= others - 1) {
    const member = user.bench(ctz(others));
    if (recording && member.status !== 0 && member.revealed & SEEN) {
      pushEvent(EventKind.Status, user, Status.None, 0, 0, 0).slot = ctz(others);
    }
    member.status = <u8>Status.None;
  }
  user.setStatus(Status.None);
  user.lose(Volatile.Nightmare);
  recomputeWorkingStats(user);
  reportLine(user, Word.BellRings);
}

function evenOut(fighter: Fighter, hp: u32): void {
  if (hp < fighter.hp) hurt(fighter, fighter.hp - hp, DamageSource.PainSplit);
  else if (hp > fighter.hp) restore(fighter, hp - fighter.hp);
}

export function usePainSplit(user: Fighter, target: Fighter): void {
  if (Blow.hasMissed || target.has(Volatile.Substitute)) {
    shrugOff(target);
    return;
  }
  const mean = (<u32>user.hp + target.hp) >> 1;
  evenOut(user, mean);
  evenOut(target, mean);
  reportLine(user, Word.SharesPain);
}
