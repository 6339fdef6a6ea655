import { Action, Owed } from "../../../assembly/battle/action";
import { BattleKind, EndReason } from "../../../assembly/battle/ending";
import { EventKind, eventAt, eventCount } from "../../../assembly/battle/events";
import { Status } from "../../../assembly/battle/member";
import { battle, Memo, Stat } from "../../../assembly/gen2/battle/state";
import { ItemId, MoveId } from "../../../assembly/generated/rules";
import { Word } from "../../../assembly/generated/wording";
import { owedBy } from "../../../assembly/rules/turn";
import {
  critical,
  ditto,
  duel,
  happens,
  hit,
  may,
  mew,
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

describe("the turn", () => {
  it("stops for Baton Pass, and then plays the move that was waiting", () => {
    duel([mew([MoveId.BatonPass]), mew([MoveId.Splash])], [mew([MoveId.SeismicToss])]);
    turn(move(0), move(0));
    expect(owedBy(0)).toBe(Owed.Replacement);
    expect(owedBy(1)).toBe(Owed.Nothing);
    turn(switchTo(1), Action.Pass);
    expect(one.hp).toBe(300);
    expect(battle.turn).toBe(1);
  });

  it("does not double Pursuit on one that came in by Baton Pass", () => {
    duel([mew([MoveId.BatonPass]), ditto([MoveId.Splash])], [mew([MoveId.Pursuit])]);
    turn(move(0), move(0));
    turn(switchTo(1), Action.Pass, [plain, top]);
    expect(one.hp).toBe(365);
  });

  it("goes on with a switch after Pursuit has felled the one that leaves", () => {
    duel([mew([MoveId.Splash]).withHp(1), mew([MoveId.Splash])], [mew([MoveId.Pursuit])]);
    turn(switchTo(1), move(0), [plain, top]);
    expect(one.standing).toBe(0b10);
    expect(owedBy(0)).toBe(Owed.Action);
  });

  it("spares the winner of an exchange its poison", () => {
    duel([mew([MoveId.SeismicToss]).withStatus(Status.Poison)], [mew([MoveId.Splash]).withHp(1), mew([MoveId.Splash])]);
    turn(move(0), move(0));
    turn(Action.Pass, switchTo(1));
    expect(one.hp).toBe(400);
  });

  it("begins with no HP for one that Spikes fell after Perish Song", () => {
    duel(
      [mew([MoveId.Spikes, MoveId.PerishSong]), mew([MoveId.Splash])],
      [mew([MoveId.Splash]), mew([MoveId.Splash]).withHp(1), mew([MoveId.Splash])],
    );
    turn(move(0), move(0));
    turn(move(1), move(0));
    turn(switchTo(1), move(0));
    turn(move(0), move(0));
    turn(move(0), move(0));
    turn(Action.Pass, switchTo(1));
    expect(two.hp).toBe(0);
    expect(may(1, move(0))).toBe(true);
  });

  it("makes moves free after a missed Beat Up, and lets the next run for 256 blows", () => {
    const user = mew([MoveId.BeatUp, MoveId.DoubleKick]).withStatus(Status.Poison);
    duel([user, mew([MoveId.Splash])], [mew([MoveId.Protect, MoveId.Endure]).withStat(Stat.Defense, 255)]);
    turn(move(0), move(0), [1, plain, plain, top]);
    expect(one.hasMemo(Memo.OpenLoop)).toBe(true);
    const rolls = new Array<u8>(1 + 2 * 256).fill(top);
    rolls[0] = 1;
    turn(move(1), move(1), rolls);
    expect(two.hp).toBe(1);
    expect(one.pp[1]).toBe(30);
    expect(eventCount()).toBeLessThan(80);
  });

  it("lends 5 PP with Transform for every move but Sketch", () => {
    duel([ditto([MoveId.Transform])], [mew([MoveId.Splash, MoveId.Sketch, MoveId.Struggle])]);
    turn(move(0), move(0));
    expect(one.packedCurrentPp).toBe(0x050105);
  });

  it("starts a second Beat Up afresh", () => {
    duel(
      [mew([MoveId.BeatUp]).withStatus(Status.Poison), mew([MoveId.Splash])],
      [mew([MoveId.Protect, MoveId.Splash])],
    );
    turn(move(0), move(0), [1, plain, plain, top]);
    turn(move(0), move(1), [plain, plain, top]);
    expect(two.hp).toBe(390);
    expect(one.hasMemo(Memo.OpenLoop)).toBe(false);
  });

  it("lets King's Rock work for a Beat Up in which nobody struck", () => {
    duel(
      [mew([MoveId.BeatUp]).holding(ItemId.KingsRock).withStatus(Status.Poison), mew([MoveId.Splash]).withHp(0)],
      [mew([MoveId.Splash])],
    );
    turn(move(0), move(0), [plain, plain, happens]);
    expect(said(Word.Flinches)).toBe(true);
  });

  it("rolls a Focus Band for a Bide that has nothing to return", () => {
    duel([mew([MoveId.Bide])], [mew([MoveId.Splash]).holding(ItemId.FocusBand)]);
    turn(move(0), move(0), [shortest]);
    turn(Action.Fight, move(0));
    turn(Action.Fight, move(0), [happens]);
    expect(said(Word.Fails)).toBe(true);
  });

  it("clears a leftover critical hit before a blow in confusion", () => {
    duel([mew([MoveId.Snore])], [mew([MoveId.Splash]).holding(ItemId.BerserkGene)]);
    turn(move(0), move(0), [critical, top, spared, happens]);
    expect(two.hp).toBe(331);
    expect(battle.isCritical).toBe(false);
  });

  it("allows Struggle when only PP Ups are left beside a disabled move, and nobody can come in", () => {
    duel([mew([MoveId.Splash, MoveId.Growl]).withPp(1, 64)], [mew([MoveId.Disable])]);
    turn(move(0), move(0), [hit, 7]);
    expect(may(0, Action.Struggle)).toBe(true);
  });

  it("tells of Rage alike, whatever waits behind Baton Pass", () => {
    for (let waiting: u32 = 0; waiting < 2; waiting++) {
      duel([mew([MoveId.Splash, MoveId.BatonPass]), mew([MoveId.Splash])], [mew([MoveId.Rage, MoveId.Splash])]);
      turn(move(0), move(0), [plain, top]);
      turn(move(1), move(waiting));
      expect(eventCount()).toBe(4);
      expect(eventAt(3).kind).toBe(<u8>EventKind.Volatile);
    }
  });

  it("ends at its limit only once the replacement is in", () => {
    duel([mew([MoveId.SeismicToss])], [mew([MoveId.Splash]).withHp(1), mew([MoveId.Splash])], BattleKind.Link, 1);
    turn(move(0), move(0));
    expect(battle.isOver).toBe(false);
    turn(Action.Pass, switchTo(1));
    expect(battle.endReason).toBe(<u8>EndReason.TurnLimit);
    expect(battle.winner).toBe(0);
  });
});
