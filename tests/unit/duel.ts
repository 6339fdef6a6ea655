// The builder that the rule tests of both generations share: two parties, and turns whose every roll is written out.
import { Action } from "../../assembly/battle/action";
import { rollsDrawn, useTape } from "../../assembly/battle/dice";
import { BattleKind } from "../../assembly/battle/ending";
import { EventKind, eventAt, eventCount } from "../../assembly/battle/events";
import { Refusal } from "../../assembly/battle/refusal";
import { SpeciesId } from "../../assembly/generated/rules";
import { Member, STAT_COUNT } from "../../assembly/rules/party";
import { enlist, newBattle, startBattle } from "../../assembly/rules/setup";
import { maxPp } from "../../assembly/rules/tables";
import { legalActions, playTurn } from "../../assembly/rules/turn";

/** Level 100, with 400 HP and 200 in every other stat unless told otherwise. */
export class Recruit {
  bytes: StaticArray<u64> = new StaticArray<u64>(offsetof<Member>() / 8);

  get member(): Member {
    return changetype<Member>(this.bytes);
  }

  withHp(hp: u16): Recruit {
    this.member.hp = hp;
    return this;
  }

  withStatus(status: i32): Recruit {
    this.member.status = <u8>status;
    return this;
  }

  withStat(stat: i32, value: u32): Recruit {
    this.member.stats[stat + 1] = value;
    return this;
  }

  withPp(slot: u32, byte: u32): Recruit {
    this.member.pp[slot] = byte;
    return this;
  }

  /** From Generation 2. */
  holding(item: i32): Recruit {
    this.member.item = <u8>item;
    return this;
  }

  withLevel(level: u8): Recruit {
    this.member.level = level;
    return this;
  }
}

export function recruit(species: i32, moves: i32[]): Recruit {
  const made = new Recruit();
  const member = made.member;
  member.species = <u8>species;
  member.level = 100;
  member.hp = member.maxHp = 400;
  for (let stat: u32 = 1; stat < STAT_COUNT; stat++) member.stats[stat] = 200;
  for (let slot = 0; slot < moves.length; slot++) {
    member.moves[slot] = moves[slot];
    member.pp[slot] = maxPp(moves[slot], 0);
  }
  return made;
}

export const mew = (moves: i32[]): Recruit => recruit(SpeciesId.Mew, moves);
export const mewtwo = (moves: i32[]): Recruit => recruit(SpeciesId.Mewtwo, moves);
export const tauros = (moves: i32[]): Recruit => recruit(SpeciesId.Tauros, moves);
export const gengar = (moves: i32[]): Recruit => recruit(SpeciesId.Gengar, moves);
export const gyarados = (moves: i32[]): Recruit => recruit(SpeciesId.Gyarados, moves);
export const machamp = (moves: i32[]): Recruit => recruit(SpeciesId.Machamp, moves);
export const ditto = (moves: i32[]): Recruit => recruit(SpeciesId.Ditto, moves);
export const porygon = (moves: i32[]): Recruit => recruit(SpeciesId.Porygon, moves);

/** Side 1's members are made one point slower, so side 0 leads without a roll. */
export function duel(
  first: Recruit[],
  second: Recruit[],
  kind: BattleKind = BattleKind.Link,
  turnLimit: u32 = 0,
): void {
  newBattle(kind, 1, turnLimit);
  for (let slot = 0; slot < first.length; slot++) expect(enlist(0, first[slot].member)).toBe(Refusal.None);
  for (let slot = 0; slot < second.length; slot++) {
    second[slot].member.speed--;
    expect(enlist(1, second[slot].member)).toBe(Refusal.None);
  }
  expect(startBattle()).toBe(Refusal.None);
}

/** Plays a turn that must draw exactly these rolls. */
export function turn(first: u32, second: u32, rolls: u8[] = []): void {
  useTape(rolls.dataStart, rolls.length);
  expect(playTurn(first, second)).toBe(Refusal.None);
  expect(rollsDrawn()).toBe(rolls.length, "rolls drawn");
  useTape(0, 0);
}

export const move = (slot: u32): u32 => Action.Move + slot;
export const switchTo = (slot: u32): u32 => Action.Switch + slot;
export const may = (side: u32, action: u32): bool => ((legalActions(side) >> action) & 1) === 1;

export function said(line: i32): bool {
  for (let index: u32 = 0; index < eventCount(); index++) {
    if (eventAt(index).kind === <u8>EventKind.Text && eventAt(index).value === <u16>line) return true;
  }
  return false;
}

export const critical: u8 = 0;
export const plain: u8 = 255;
export const top: u8 = 255;
export const hit: u8 = 0;
export const miss: u8 = 255;
export const happens: u8 = 0;
export const spared: u8 = 255;
export const shortest: u8 = 0;
