import { Action } from "../../../assembly/battle/action";
import { NEUTRAL_STAGE, Status } from "../../../assembly/battle/member";
import { Stat, Volatile } from "../../../assembly/gen2/battle/state";
import { MoveId } from "../../../assembly/generated/rules";
import { Word } from "../../../assembly/generated/wording";
import { critical, duel, happens, hit, mew, move, one, plain, said, switchTo, top, turn, two } from "./duel";

describe("stages", () => {
  it("gives two stages for a Belly Drum that fails", () => {
    duel([mew([MoveId.BellyDrum]).withHp(200)], [mew([MoveId.Splash])]);
    turn(move(0), move(0));
    expect(said(Word.Fails)).toBe(true);
    expect(one.stages[Stat.Attack]).toBe(NEUTRAL_STAGE + 2);
  });

  it("takes back only one stage of two when the stat is 999", () => {
    duel([mew([MoveId.SwordsDance]).withStat(Stat.Attack, 999)], [mew([MoveId.Splash])]);
    turn(move(0), move(0));
    expect(said(Word.StatAtTop)).toBe(true);
    expect(one.stages[Stat.Attack]).toBe(NEUTRAL_STAGE + 1);
  });

  it("lowers Defense through Mist after breaking a substitute", () => {
    duel([mew([MoveId.Mist, MoveId.Substitute])], [mew([MoveId.Splash, MoveId.IronTail])]);
    turn(move(0), move(0));
    turn(move(1), move(1), [critical, top, hit, happens]);
    expect(one.stages[Stat.Defense]).toBe(NEUTRAL_STAGE - 1);
  });

  it("raises nothing after a knock-out", () => {
    duel([mew([MoveId.MetalClaw])], [mew([MoveId.Splash]).withHp(1), mew([MoveId.Splash])]);
    turn(move(0), move(0), [plain, top, hit, happens]);
    expect(one.stages[Stat.Attack]).toBe(NEUTRAL_STAGE);
  });

  it("misses with Swagger when Attack is at its top", () => {
    duel([mew([MoveId.BellyDrum])], [mew([MoveId.Swagger])]);
    turn(move(0), move(0), [hit]);
    expect(said(Word.Misses)).toBe(true);
  });

  it("marks Swagger's target as minimized if it has selected Minimize", () => {
    duel([mew([MoveId.Swagger])], [mew([MoveId.Minimize])]);
    turn(move(0), move(0), [hit, 3, happens]);
    expect(two.has(Volatile.Minimized)).toBe(true);
    expect(two.stages[Stat.Evasion]).toBe(NEUTRAL_STAGE);
  });

  it("spares one that comes in by Baton Pass its burn, until even the foe's Curse", () => {
    duel([mew([MoveId.BatonPass]), mew([MoveId.Splash]).withStatus(Status.Burn)], [mew([MoveId.Splash, MoveId.Curse])]);
    turn(move(0), move(0));
    turn(switchTo(1), Action.Pass);
    expect(one.workingAttack).toBe(200);
    turn(move(0), move(1));
    expect(one.workingAttack).toBe(100);
  });
});
