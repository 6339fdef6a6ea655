import { Action } from "../../../assembly/battle/action";
import { Status } from "../../../assembly/battle/member";
import { Stat, Volatile } from "../../../assembly/gen1/battle/state";
import { MoveId } from "../../../assembly/generated/rules";
import { Word } from "../../../assembly/generated/wording";
import { duel, happens, hit, may, mew, move, one, plain, said, shortest, spared, tauros, top, turn, two } from "./duel";

describe("status", () => {
  it("spends the turn of waking", () => {
    duel([mew([MoveId.Pound]).withStatus(1)], [mew([MoveId.Splash])]);
    turn(Action.Fight, move(0));
    expect(one.status).toBe(0);
    expect(two.hp).toBe(400);
  });

  it("puts a recharging target to sleep with no accuracy test, over its status", () => {
    duel([mew([MoveId.HyperBeam]).withStatus(Status.Poison)], [mew([MoveId.Sing])]);
    turn(move(0), move(0), [plain, top, hit, 8, 3]);
    expect(one.status).toBe(3);
    expect(one.has(Volatile.Recharging)).toBe(false);
  });

  it("cannot paralyze a Normal type with Body Slam", () => {
    duel([mew([MoveId.BodySlam])], [tauros([MoveId.Splash])]);
    turn(move(0), move(0), [plain, top, hit]);
    expect(two.status).toBe(0);
  });

  it("thaws by a burning move, and then the old selection is used", () => {
    duel([mew([MoveId.IceBeam, MoveId.Ember])], [mew([MoveId.Growl])]);
    turn(move(0), move(0), [plain, top, hit, happens]);
    turn(move(1), Action.Fight, [plain, top, hit, hit]);
    expect(one.stages[Stat.Attack]).toBe(5);
  });

  it("cancels the recharge of a target that it freezes", () => {
    duel([mew([MoveId.HyperBeam])], [mew([MoveId.IceBeam])]);
    turn(move(0), move(0), [plain, top, hit, plain, top, hit, happens]);
    expect(may(0, Action.Fight)).toBe(true);
  });

  it("spares the poisoned side a tick when it fells the other", () => {
    duel([mew([MoveId.Pound]).withStatus(Status.Poison)], [mew([MoveId.Splash]).withHp(1), mew([MoveId.Splash])]);
    turn(move(0), move(0), [plain, top, hit]);
    expect(one.hp).toBe(400);
  });

  it("lets Toxic's counter grow Leech Seed", () => {
    duel([mew([MoveId.Toxic, MoveId.LeechSeed])], [mew([MoveId.Splash])]);
    turn(move(0), move(0), [hit]);
    turn(move(1), move(0), [hit]);
    expect(two.hp).toBe(400 - 25 - 50 - 75);
  });

  it("keeps paralysis's slowness after Rest", () => {
    duel([mew([MoveId.Splash])], [mew([MoveId.Rest]).withStatus(Status.Paralysis).withHp(10)]);
    turn(move(0), move(0), [spared]);
    expect(two.hp).toBe(400);
    expect(two.workingSpeed).toBe(49);
  });

  it("fails to heal at 255 below full", () => {
    duel([mew([MoveId.Recover]).withHp(400 - 255)], [mew([MoveId.Splash])]);
    turn(move(0), move(0));
    expect(said(Word.Fails)).toBe(true);
  });

  it("softens a confused blow with the other side's Reflect", () => {
    duel([mew([MoveId.Reflect, MoveId.ConfuseRay])], [mew([MoveId.Splash])]);
    turn(move(0), move(0));
    turn(move(1), move(0), [hit, shortest, 128]);
    expect(two.hp).toBe(400 - 18);
  });

  it("cures only the target with Haze, and costs a woken target its action", () => {
    duel([mew([MoveId.Haze]).withStatus(Status.Burn)], [mew([MoveId.Pound]).withStatus(3)]);
    turn(move(0), Action.Fight);
    expect(two.status).toBe(0);
    expect(one.status).toBe(<u8>Status.Burn);
    expect(one.workingAttack).toBe(200);
  });
});

describe("stat stages", () => {
  it("quarter a paralyzed foe's speed again", () => {
    duel([mew([MoveId.Harden])], [mew([MoveId.Splash]).withStatus(Status.Paralysis)]);
    turn(move(0), move(0), [spared]);
    expect(two.workingSpeed).toBe(199 / 4 / 4);
  });

  it("drop the owner's own penalty", () => {
    duel([mew([MoveId.SwordsDance]).withStatus(Status.Burn)], [mew([MoveId.Splash])]);
    turn(move(0), move(0));
    expect(one.workingAttack).toBe(400);
  });

  it("gain one stage of two at 999", () => {
    duel([mew([MoveId.Amnesia]).withStat(Stat.Special, 999)], [mew([MoveId.Splash])]);
    turn(move(0), move(0));
    expect(one.stages[Stat.Special]).toBe(7);
    expect(said(Word.NothingHappens)).toBe(true);
  });

  it("are guarded by Mist from status moves, but not from side effects", () => {
    duel([mew([MoveId.Mist, MoveId.Splash])], [mew([MoveId.Growl, MoveId.AuroraBeam])]);
    turn(move(0), move(0));
    expect(one.stages[Stat.Attack]).toBe(6);
    turn(move(1), move(1), [plain, top, hit, happens]);
    expect(one.stages[Stat.Attack]).toBe(5);
  });
});
