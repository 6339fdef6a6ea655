// The weather, and what holds for a whole side.

import { DamageSource, EventKind, pushEvent, recording } from "../../../battle/events";
import { Type } from "../../../generated/rules";
import { Word } from "../../../generated/wording";
import { loseShare, Share } from "../health";
import { fail, failAgainst, reportLine } from "../report";
import { battle, Fighter, SideCondition, Volatile, Weather } from "../state";

/** Of weather and screens alike. */
const TURNS: u32 = 5;
const SANDPROOF_TYPES: u32 = (1 << Type.Rock) | (1 << Type.Ground) | (1 << Type.Steel);

export function setCondition(side: Fighter, condition: u32, turns: u32): void {
  side.conditions[condition] = turns;
  if (recording) pushEvent(EventKind.SideCondition, side, condition, <u32>(turns !== 0), 0, turns);
}

export function useSpikes(user: Fighter, target: Fighter): void {
  if (target.spikes !== 0) {
    failAgainst(user, target);
    return;
  }
  setCondition(target, SideCondition.Spikes, 1);
  reportLine(target, Word.ConditionBegins + SideCondition.Spikes);
}

export function useScreen(user: Fighter, condition: u32): void {
  if (user.conditions[condition] !== 0) {
    fail(user);
    return;
  }
  setCondition(user, condition, TURNS);
  reportLine(user, Word.ConditionBegins + condition);
}

function passScreen(side: Fighter, condition: u32): void {
  const turns = side.conditions[condition];
  if (turns > 1) {
    side.conditions[condition] = turns - 1;
  } else if (turns === 1) {
    setCondition(side, condition, 0);
    reportLine(side, Word.ConditionEnds + condition - SideCondition.Safeguard);
  }
}

export function passScreens(): void {
  for (let side = 1; side >= 0; side--) passScreen(Fighter.of(side), SideCondition.Safeguard);
  for (let side = 1; side >= 0; side--) {
    passScreen(Fighter.of(side), SideCondition.LightScreen);
    passScreen(Fighter.of(side), SideCondition.Reflect);
  }
}

function setWeather(weather: u32, turns: u32): void {
  battle.weather = <u8>weather;
  battle.weatherTurns = <u8>turns;
  if (recording) pushEvent(EventKind.Weather, Fighter.of(0), weather, 0, 0, turns);
}

/** Rain and sun can be renewed, but a sandstorm cannot. */
export function useWeatherMove(user: Fighter, weather: u32): void {
  if (weather === Weather.Sandstorm && weather === battle.weather) {
    fail(user);
    return;
  }
  setWeather(weather, TURNS);
  reportLine(user, Word.WeatherBegins + weather - Weather.Rain);
}

function scour(fighter: Fighter): void {
  const types = ((<u32>1) << fighter.type1) | ((<u32>1) << fighter.type2);
  if (types & SANDPROOF_TYPES || fighter.has(Volatile.Underground)) return;
  loseShare(fighter, Share.Eighth, DamageSource.Weather, Word.HurtBySand);
}

export function passWeather(): void {
  const weather: u32 = battle.weather;
  if (--battle.weatherTurns === 0) {
    setWeather(Weather.None, 0);
    reportLine(Fighter.of(0), Word.WeatherEnds + weather - Weather.Rain);
    return;
  }
  reportLine(Fighter.of(0), Word.WeatherGoesOn + weather - Weather.Rain);
  if (weather !== Weather.Sandstorm) return;
  scour(Fighter.of(1));
  scour(Fighter.of(0));
}
