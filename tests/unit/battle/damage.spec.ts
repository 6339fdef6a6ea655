import { Action } from "../../../assembly/battle/action";
import { Stat } from "../../../assembly/gen1/battle/state";
import { MoveId } from "../../../assembly/generated/rules";
import { Word } from "../../../assembly/generated/wording";
import {
  critical,
  duel,
  gengar,
  gyarados,
  hit,
  machamp,
  mew,
  miss,
  move,
  one,
  plain,
  said,
  switchTo,
  tauros,
  top,
  turn,
  two,
} from "./duel";

describe("damage", () => {
  it("follows the formula, with the same-type bonus", () => {
    duel([tauros([MoveId.Strength])], [mew([MoveId.Splash])]);
    turn(move(0), move(0), [plain, top, hit]);
    expect(two.hp).toBe(400 - 103);
  });

  it("rolls again until the damage byte is high enough", () => {
    duel([tauros([MoveId.Strength])], [mew([MoveId.Splash])]);
    turn(move(0), move(0), [plain, 0, 177, 179, hit]);
    expect(two.hp).toBe(400 - (103 * 217) / 255);
  });

  it("misses a sure move one time in 256", () => {
    duel([tauros([MoveId.Strength])], [mew([MoveId.Splash])]);
    turn(move(0), move(0), [plain, top, 255]);
    expect(two.hp).toBe(400);
  });

  it("ignores the attacker's raised stages on a critical hit", () => {
    duel([mew([MoveId.SwordsDance, MoveId.Strength])], [mew([MoveId.Splash])]);
    turn(move(0), move(0));
    turn(move(1), move(0), [critical, top, hit]);
    expect(two.hp).toBe(400 - 133);
  });

  it("makes critical hits rarer after Focus Energy", () => {
    const rotatesTo20: u8 = 130;
    duel([mew([MoveId.FocusEnergy, MoveId.Pound])], [mew([MoveId.Splash])]);
    turn(move(1), move(0), [rotatesTo20, top, hit]);
    expect(said(Word.CriticalHit)).toBe(true);
    turn(move(0), move(0));
    turn(move(1), move(0), [rotatesTo20, top, hit]);
    expect(said(Word.CriticalHit)).toBe(false);
  });

  it("leaves Psychic types immune to Ghost moves", () => {
    duel([gengar([MoveId.Lick])], [mew([MoveId.Splash])]);
    turn(move(0), move(0), [plain, hit]);
    expect(said(Word.Immune)).toBe(true);
  });

  it("announces only the last matching row of the chart", () => {
    duel([mew([MoveId.MegaDrain])], [gyarados([MoveId.Splash])]);
    turn(move(0), move(0), [plain, top, hit]);
    expect(two.hp).toBe(400 - 35);
    expect(said(Word.NotVeryEffective)).toBe(true);
  });

  it("wraps a screened defense past 1023", () => {
    duel([mew([MoveId.Pound, MoveId.Splash])], [mew([MoveId.Reflect]).withStat(Stat.Defense, 520)]);
    turn(move(1), move(0));
    turn(move(0), move(0), [plain, top, hit]);
    expect(two.hp).toBe(0);
  });

  it("takes a defense that wraps to 0 as 1, where a console hangs", () => {
    duel([mew([MoveId.Pound, MoveId.Splash])], [mew([MoveId.Reflect]).withStat(Stat.Defense, 512)]);
    turn(move(1), move(0));
    turn(move(0), move(0), [plain, top, hit]);
    expect(two.hp).toBe(0);
  });

  it("deals fixed damage through an immunity", () => {
    duel([mew([MoveId.SeismicToss])], [gengar([MoveId.Splash])]);
    turn(move(0), move(0), [hit]);
    expect(two.hp).toBe(300);
  });

  it("rolls Psywave again on 0, and at 150 for level 100", () => {
    duel([mew([MoveId.Psywave])], [mew([MoveId.Splash])]);
    turn(move(0), move(0), [hit, 0, 150, 149]);
    expect(two.hp).toBe(400 - 149);
  });

  it("deals 1 with Psywave at level 1, where a console hangs", () => {
    duel([mew([MoveId.Psywave]).withLevel(1)], [mew([MoveId.Splash])]);
    turn(move(0), move(0), [hit]);
    expect(two.hp).toBe(399);
  });

  it("decides a one-hit move by speed", () => {
    duel([mew([MoveId.HornDrill])], [mew([MoveId.HornDrill]), mew([MoveId.Splash])]);
    turn(move(0), move(0), [plain, top, miss, plain]);
    expect(said(Word.TooFastToFell)).toBe(true);
    turn(move(0), move(0), [plain, top, hit]);
    expect(two.hp).toBe(0);
  });

  it("repeats a critical first blow for every hit", () => {
    duel([mew([MoveId.DoubleKick])], [machamp([MoveId.Splash])]);
    turn(move(0), move(0), [critical, top, hit]);
    expect(two.hp).toBe(400 - 2 * 51);
  });

  it("costs a missed Jump Kick one HP", () => {
    duel([mew([MoveId.HighJumpKick])], [mew([MoveId.Splash])]);
    turn(move(0), move(0), [plain, top, miss]);
    expect(one.hp).toBe(399);
  });

  it("gives Struggle half its damage as recoil", () => {
    duel([mew([MoveId.Pound]).withPp(0, 0)], [mew([MoveId.Splash])]);
    turn(Action.Struggle, move(0), [plain, top, hit]);
    expect(two.hp).toBe(400 - 44);
    expect(one.hp).toBe(400 - 22);
  });
});

describe("Counter", () => {
  it("goes last and doubles a Normal attack", () => {
    duel([mew([MoveId.Counter])], [mew([MoveId.Pound])]);
    turn(move(0), move(0), [plain, top, hit, plain, hit]);
    expect(two.hp).toBe(400 - 70);
  });

  it("fails against other types", () => {
    duel([mew([MoveId.Counter])], [mew([MoveId.Peck])]);
    turn(move(0), move(0), [plain, top, hit, plain]);
    expect(two.hp).toBe(400);
  });

  it("returns stale damage to whoever switches in", () => {
    duel([mew([MoveId.Splash, MoveId.Counter])], [mew([MoveId.Pound]), mew([MoveId.Splash])]);
    turn(move(0), move(0), [plain, top, hit]);
    turn(move(1), switchTo(1), [plain, hit]);
    expect(two.hp).toBe(400 - 70);
  });
});
