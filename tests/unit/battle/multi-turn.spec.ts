import { Action } from "../../../assembly/battle/action";
import { Status } from "../../../assembly/battle/member";
import { Stat, Volatile } from "../../../assembly/gen1/battle/state";
import { MoveId } from "../../../assembly/generated/rules";
import { Word } from "../../../assembly/generated/wording";
import {
  duel,
  gengar,
  happens,
  hit,
  may,
  mew,
  miss,
  move,
  one,
  plain,
  said,
  shortest,
  spared,
  switchTo,
  top,
  turn,
  two,
} from "./duel";

describe("Hyper Beam", () => {
  it("needs a turn to recharge", () => {
    duel([mew([MoveId.HyperBeam])], [mew([MoveId.Splash])]);
    turn(move(0), move(0), [plain, top, hit]);
    expect(may(0, Action.Locked)).toBe(true);
  });

  it("skips the recharge after a knock-out", () => {
    duel([mew([MoveId.HyperBeam])], [mew([MoveId.Splash]).withHp(1), mew([MoveId.Splash])]);
    turn(move(0), move(0), [plain, top, hit]);
    expect(one.has(Volatile.Recharging)).toBe(false);
  });

  it("is used again, wrapping its PP, when a missed trap cancels the recharge", () => {
    duel([mew([MoveId.Splash, MoveId.Wrap])], [mew([MoveId.HyperBeam]).withPp(0, 1)]);
    turn(move(0), move(0), [plain, top, hit]);
    turn(move(1), Action.Locked, [shortest, plain, top, miss, plain, top, hit]);
    expect(two.pp[0]).toBe(255);
  });
});

describe("trapping", () => {
  it("repeats its damage and holds the target", () => {
    duel([mew([MoveId.Wrap])], [mew([MoveId.Pound])]);
    turn(move(0), move(0), [shortest, plain, top, hit]);
    turn(Action.Fight, Action.Fight);
    expect(two.hp).toBe(400 - 2 * 14);
    expect(one.hp).toBe(400);
    expect(may(1, move(0))).toBe(true);
  });

  it("holds a Ghost that it cannot hurt", () => {
    duel([mew([MoveId.Wrap])], [gengar([MoveId.Pound])]);
    turn(move(0), move(0), [shortest, plain, hit]);
    expect(said(Word.HeldFast)).toBe(true);
  });

  it("starts afresh, for another PP, on whoever switches in", () => {
    duel([mew([MoveId.Wrap])], [mew([MoveId.Pound]), mew([MoveId.Pound])]);
    turn(move(0), move(0), [shortest, plain, top, hit]);
    turn(Action.Fight, switchTo(1), [shortest, plain, top, hit]);
    expect(one.pp[0]).toBe(18);
  });
});

describe("Fly", () => {
  it("dodges all but Swift", () => {
    duel([mew([MoveId.Fly])], [mew([MoveId.Swift])]);
    turn(move(0), move(0), [plain, top]);
    expect(one.hp).toBe(400 - 52);
  });

  it("leaves its user out of reach after full paralysis", () => {
    duel([mew([MoveId.Splash])], [mew([MoveId.Fly]).withStatus(Status.Paralysis)]);
    turn(move(0), move(0), [spared]);
    turn(move(0), Action.Locked, [happens]);
    expect(two.has(Volatile.Invulnerable)).toBe(true);
    expect(may(1, move(0))).toBe(true);
  });
});

describe("Bide", () => {
  it("counts stale damage again on each turn", () => {
    duel([mew([MoveId.Bide])], [mew([MoveId.Pound, MoveId.Splash])]);
    turn(move(0), move(0), [shortest, plain, top, hit]);
    turn(Action.Fight, move(1));
    turn(Action.Fight, move(1));
    expect(two.hp).toBe(400 - 2 * (35 + 35));
  });

  it("forgets its total when the other side faints", () => {
    duel([mew([MoveId.Bide])], [mew([MoveId.Pound, MoveId.Substitute]).withHp(100), mew([MoveId.Splash])]);
    turn(move(0), move(0), [shortest, plain, top, hit]);
    turn(Action.Fight, move(1));
    expect(two.hp).toBe(0);
    expect(one.bideDamage).toBe(0);
  });
});

describe("Thrash and Rage", () => {
  it("ends Thrash in confusion", () => {
    duel([mew([MoveId.Thrash])], [mew([MoveId.Splash])]);
    turn(move(0), move(0), [shortest, plain, top, hit]);
    turn(Action.Locked, move(0), [plain, top, hit]);
    turn(Action.Locked, move(0), [shortest, plain, top, hit]);
    expect(one.has(Volatile.Confused)).toBe(true);
    expect(one.pp[0]).toBe(19);
  });

  it("compounds evasion over the turns of Rage", () => {
    duel([mew([MoveId.Rage])], [mew([MoveId.DoubleTeam, MoveId.Splash])]);
    turn(move(0), move(0), [plain, top, hit]);
    turn(Action.Locked, move(1), [plain, top, hit]);
    turn(Action.Locked, move(1), [plain, top, hit]);
    expect(one.loaded.accuracy).toBe(110);
  });

  it("builds Rage on a missed Disable", () => {
    duel([mew([MoveId.Rage])], [mew([MoveId.Disable])]);
    turn(move(0), move(0), [plain, top, hit, miss]);
    expect(one.stages[Stat.Attack]).toBe(7);
  });
});

describe("Disable", () => {
  it("leaves only switches when the other moves have just PP Ups", () => {
    duel([mew([MoveId.Disable])], [mew([MoveId.Splash, MoveId.Pound]).withPp(1, 64), mew([MoveId.Splash])]);
    turn(move(0), move(0), [hit, 0, 7]);
    expect(may(1, Action.Struggle)).toBe(false);
    expect(may(1, switchTo(1))).toBe(true);
  });

  it("allows Struggle there if nobody can switch in, where a console is stuck", () => {
    duel([mew([MoveId.Disable])], [mew([MoveId.Splash, MoveId.Pound]).withPp(1, 64)]);
    turn(move(0), move(0), [hit, 0, 7]);
    expect(may(1, Action.Struggle)).toBe(true);
  });

  it("passes over a slot without PP", () => {
    duel([mew([MoveId.Disable])], [mew([MoveId.Splash, MoveId.Pound]).withPp(1, 0)]);
    turn(move(0), move(0), [hit, 1, 0, 7]);
    expect(two.disabledSlot).toBe(0);
  });
});
