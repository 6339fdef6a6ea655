import { Status } from "../../../assembly/battle/member";
import { battle, Stat, Volatile } from "../../../assembly/gen1/battle/state";
import { MoveId, Type } from "../../../assembly/generated/rules";
import { Word } from "../../../assembly/generated/wording";
import {
  critical,
  ditto,
  duel,
  gengar,
  hit,
  mew,
  miss,
  move,
  one,
  plain,
  porygon,
  said,
  switchTo,
  top,
  turn,
  two,
} from "./duel";

describe("Substitute", () => {
  it("faints a user with exactly its cost left", () => {
    duel([mew([MoveId.Substitute]).withHp(100)], [mew([MoveId.Splash])]);
    turn(move(0), move(0));
    expect(battle.winner).toBe(1);
  });

  it("saves an exploding attacker that breaks it", () => {
    duel([mew([MoveId.Substitute])], [mew([MoveId.Explosion])]);
    turn(move(0), move(0), [plain, top, hit]);
    expect(one.has(Volatile.Substitute)).toBe(false);
    expect(two.hp).toBe(400);
  });

  it("stops poison but not paralysis", () => {
    duel([mew([MoveId.Substitute, MoveId.Splash])], [mew([MoveId.Toxic, MoveId.ThunderWave])]);
    turn(move(0), move(0));
    expect(one.status).toBe(0);
    turn(move(1), move(1), [hit]);
    expect(one.status).toBe(<u8>Status.Paralysis);
  });

  it("takes the crash of the other side, if that has one too", () => {
    duel([mew([MoveId.Substitute, MoveId.JumpKick])], [mew([MoveId.Substitute])]);
    turn(move(0), move(0));
    turn(move(1), move(0), [plain, top, miss]);
    expect(one.substituteHp).toBe(100);
    expect(two.substituteHp).toBe(99);
  });
});

describe("copying", () => {
  it("gives a transformed user 5 PP a move, but its own stats for critical hits", () => {
    const firstOnATie: u8 = 0;
    duel([ditto([MoveId.Transform]).withStat(Stat.Attack, 100)], [mew([MoveId.Splash, MoveId.Strength])]);
    turn(move(0), move(0));
    expect(one.currentPp[1]).toBe(5);
    turn(move(1), move(0), [firstOnATie, critical, top, hit]);
    expect(two.hp).toBe(400 - 67);
  });

  it("keeps Mimic's copy only until a switch", () => {
    duel([mew([MoveId.Mimic]), mew([MoveId.Splash])], [mew([MoveId.Splash])]);
    turn(move(0), move(0), [hit, 3, 0]);
    expect(one.currentMoves[0]).toBe(MoveId.Splash);
    turn(switchTo(1), move(0));
    turn(switchTo(0), move(0));
    expect(one.currentMoves[0]).toBe(MoveId.Mimic);
  });

  it("never lets Metronome call itself or Struggle, and spends one PP", () => {
    duel([mew([MoveId.Metronome])], [mew([MoveId.Splash])]);
    turn(move(0), move(0), [0, <u8>MoveId.Metronome, <u8>MoveId.Struggle, <u8>MoveId.Harden]);
    expect(one.stages[Stat.Defense]).toBe(7);
    expect(one.pp[0]).toBe(9);
  });

  it("gives a transformed caller's party slot a PP", () => {
    duel([ditto([MoveId.Transform]).withStat(Stat.Speed, 250)], [mew([MoveId.Metronome, MoveId.Agility])]);
    turn(move(0), move(1));
    turn(move(0), move(1), [<u8>MoveId.Splash]);
    expect(one.pp[0]).toBe(10);
  });

  it("fails Mirror Move after a switch", () => {
    duel([mew([MoveId.Splash, MoveId.MirrorMove])], [mew([MoveId.Harden]), mew([MoveId.Harden])]);
    turn(move(0), move(0));
    turn(move(1), switchTo(1));
    expect(said(Word.NothingToMirror)).toBe(true);
  });

  it("takes the target's types with Conversion", () => {
    duel([porygon([MoveId.Conversion])], [gengar([MoveId.Splash])]);
    turn(move(0), move(0));
    expect(one.isType(Type.Ghost) && one.isType(Type.Poison)).toBe(true);
  });
});
