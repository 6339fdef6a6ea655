import { Action, itemAction, TIMED_OUT } from "../../../assembly/battle/action";
import { BattleKind, EndReason, NOBODY } from "../../../assembly/battle/ending";
import { Status } from "../../../assembly/battle/member";
import { Refusal } from "../../../assembly/battle/refusal";
import { refreshMember } from "../../../assembly/gen1/battle/level-up";
import { battle, Stat } from "../../../assembly/gen1/battle/state";
import { ItemId, MoveId } from "../../../assembly/generated/rules";
import { refusalOf } from "../../../assembly/rules/turn";
import { duel, hit, may, mew, mewtwo, move, one, plain, switchTo, top, turn, two } from "./duel";

describe("the end of a battle", () => {
  it("is a draw when both parties fall", () => {
    duel([mew([MoveId.Explosion])], [mew([MoveId.Splash]).withHp(1)]);
    turn(move(0), move(0), [plain, top, hit]);
    expect(battle.endReason).toBe(<u8>EndReason.Faint);
    expect(battle.winner).toBe(<u8>NOBODY);
  });

  it("goes to the other side on a forfeit", () => {
    duel([mew([MoveId.Splash])], [mew([MoveId.Splash])]);
    turn(Action.Forfeit, move(0));
    expect(battle.winner).toBe(1);
  });

  it("comes with the third time-out in a row", () => {
    duel([mew([MoveId.Splash])], [mew([MoveId.Splash])]);
    const late = move(0) | TIMED_OUT;
    for (let count = 0; count < 5; count++) turn(move(0), count === 2 ? move(0) : late);
    expect(battle.isOver).toBe(false);
    turn(move(0), late);
    expect(battle.endReason).toBe(<u8>EndReason.Timeout);
    expect(battle.winner).toBe(0);
  });

  it("is decided on the share of HP at the turn limit", () => {
    duel(
      [mew([MoveId.Splash]).withHp(300)],
      [mew([MoveId.Splash]), mew([MoveId.Splash]).withHp(199)],
      BattleKind.Link,
      1,
    );
    turn(move(0), move(0));
    expect(battle.endReason).toBe(<u8>EndReason.TurnLimit);
    expect(battle.winner).toBe(0);
  });

  it("comes by Teleport only in the wild", () => {
    duel([mew([MoveId.Teleport])], [mew([MoveId.Splash])], BattleKind.Trainer);
    turn(move(0), move(0));
    expect(battle.isOver).toBe(false);
    duel([mew([MoveId.Teleport])], [mew([MoveId.Splash])], BattleKind.Wild);
    turn(move(0), move(0));
    expect(battle.endReason).toBe(<u8>EndReason.Flee);
  });

  it("comes easier with each attempt to run", () => {
    duel([mew([MoveId.Splash]).withStat(Stat.Speed, 49)], [mew([MoveId.Splash])], BattleKind.Wild);
    turn(Action.Run, move(0), [33]);
    expect(battle.isOver).toBe(false);
    turn(Action.Run, move(0), [62]);
    expect(battle.endReason).toBe(<u8>EndReason.Run);
  });

  it("comes by a ball that catches a sleeper on a low first roll", () => {
    duel([mew([MoveId.Splash])], [mewtwo([MoveId.Splash]).withStatus(5)], BattleKind.Wild);
    turn(itemAction(ItemId.UltraBall, 0, 0), Action.Fight, [151, 24]);
    expect(battle.endReason).toBe(<u8>EndReason.Catch);
  });
});

describe("items", () => {
  it("heal before the foe moves", () => {
    duel([mew([MoveId.Splash]).withHp(1).withStat(Stat.Speed, 1)], [mew([MoveId.Pound])], BattleKind.Trainer);
    turn(itemAction(ItemId.SuperPotion, 0, 0), move(0), [plain, top, hit]);
    expect(one.hp).toBe(51 - 35);
  });

  it("revive a member so that it can be sent in", () => {
    duel([mew([MoveId.Splash]), mew([MoveId.Splash]).withHp(0)], [mew([MoveId.Splash])], BattleKind.Trainer);
    turn(itemAction(ItemId.Revive, 1, 0), move(0));
    expect(one.member(1).hp).toBe(200);
    expect(may(0, switchTo(1))).toBe(true);
  });

  it("undo the work of stages along with a status", () => {
    duel([mew([MoveId.Splash]).withStatus(Status.Poison)], [mew([MoveId.Splash])], BattleKind.Trainer);
    turn(itemAction(ItemId.XAttack, 0, 0), move(0));
    expect(one.workingAttack).toBe(300);
    turn(itemAction(ItemId.Antidote, 0, 0), move(0));
    expect(one.workingAttack).toBe(200);
  });

  it("restore PP up to the maximum with PP Ups", () => {
    duel([mew([MoveId.Splash, MoveId.Pound]).withPp(1, 64 + 40)], [mew([MoveId.Splash])], BattleKind.Trainer);
    turn(itemAction(ItemId.Ether, 0, 1), move(0));
    expect(one.currentPp[1]).toBe(64 + 42);
  });

  it("make even a one-hit move sure with X Accuracy", () => {
    duel([mew([MoveId.HornDrill])], [mew([MoveId.Splash])], BattleKind.Trainer);
    turn(itemAction(ItemId.XAccuracy, 0, 0), move(0));
    turn(move(0), move(0), [plain, top]);
    expect(two.hp).toBe(0);
  });

  it("are refused by cause", () => {
    duel([mew([MoveId.Splash])], [mew([MoveId.Splash])], BattleKind.Trainer);
    expect(refusalOf(0, itemAction(ItemId.Potion, 0, 0))).toBe(Refusal.ItemNoEffect);
    expect(refusalOf(0, itemAction(ItemId.Potion, 1, 0))).toBe(Refusal.IllegalAction);
    expect(refusalOf(0, itemAction(ItemId.PokeBall, 0, 0))).toBe(Refusal.ItemNotHere);
    expect(refusalOf(0, itemAction(ItemId.Bicycle, 0, 0))).toBe(Refusal.UnknownItem);
    expect(refusalOf(1, itemAction(ItemId.XSpeed, 0, 0))).toBe(Refusal.IllegalAction);
  });
});

describe("a level-up in battle", () => {
  it("keeps stages and Mimic's copy, and brings the new move", () => {
    duel([mew([MoveId.Mimic, MoveId.SwordsDance])], [mew([MoveId.Splash])]);
    turn(move(0), move(0), [hit, 0]);
    turn(move(1), move(0));
    one.attack = 210;
    one.moves[2] = MoveId.Pound;
    one.pp[2] = 35;
    refreshMember(0, 0);
    expect(one.workingAttack).toBe(420);
    expect(one.currentMoves[0]).toBe(MoveId.Splash);
    expect(may(0, move(2))).toBe(true);
  });
});
