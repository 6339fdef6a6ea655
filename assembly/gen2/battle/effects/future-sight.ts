import { MoveId } from "../../../generated/rules";
import { Word } from "../../../generated/wording";
import { Move } from "../../tables/moves";
import { testAccuracy } from "../accuracy";
import { Blow } from "../blow";
import { damageOf, varyDamage } from "../damage";
import { landPlainly } from "../landing";
import { fail, reportLine } from "../report";
import { Fighter, SideCondition } from "../state";
import { setCondition } from "./field";

const FIRST_COUNT: u32 = 4;

/** The damage is settled now, without regard to types. */
export function foresee(user: Fighter, target: Fighter): void {
  Blow.damage = 0;
  if (user.futureSightTurns !== 0) {
    fail(user);
    return;
  }
  user.futureSightDamage = <u16>damageOf(user, target, user.loaded.power);
  setCondition(user, SideCondition.FutureSight, FIRST_COUNT);
  reportLine(user, Word.Foresees);
}

export function passFutureSight(user: Fighter, target: Fighter): void {
  if (user.futureSightTurns === 0 || --user.futureSightTurns !== 1) return;
  setCondition(user, SideCondition.FutureSight, 0);
  reportLine(target, Word.ForeseenBlowFalls);
  user.loaded.copyFrom(Move.of(MoveId.FutureSight));
  Blow.begin();
  Blow.damage = user.futureSightDamage;
  varyDamage();
  testAccuracy(user, target);
  landPlainly(user, target);
}
