import { Action } from "../../../assembly/battle/action";
import { Status } from "../../../assembly/battle/member";
import { Stat, Volatile } from "../../../assembly/gen2/battle/state";
import { ItemId, MoveId, SpeciesId } from "../../../assembly/generated/rules";
import { Word } from "../../../assembly/generated/wording";
import { duel, happens, hit, mew, move, one, plain, recruit, said, shortest, spared, top, turn, two } from "./duel";

describe("status", () => {
  it("lets a sure side effect fail once in 256", () => {
    duel([mew([MoveId.ZapCannon])], [mew([MoveId.Splash])]);
    turn(move(0), move(0), [plain, top, hit, 255]);
    expect(two.status).toBe(0);
  });

  it("burns a Fire type with Tri Attack", () => {
    duel([mew([MoveId.TriAttack])], [recruit(SpeciesId.Magmar, [MoveId.Splash])]);
    turn(move(0), move(0), [plain, top, happens, 0x30]);
    expect(two.status).toBe(<u8>Status.Burn);
  });

  it("poisons a Steel type with Twineedle", () => {
    duel([mew([MoveId.Twineedle])], [recruit(SpeciesId.Steelix, [MoveId.Splash])]);
    turn(move(0), move(0), [happens, plain, top, plain, top]);
    expect(two.status).toBe(<u8>Status.Poison);
  });

  it("keeps Toxic's count through Heal Bell, for a later burn", () => {
    duel([mew([MoveId.Toxic, MoveId.Splash, MoveId.Ember])], [mew([MoveId.Splash, MoveId.HealBell])]);
    turn(move(0), move(0), [hit]);
    turn(move(1), move(1));
    turn(move(2), move(0), [plain, top, happens]);
    expect(two.hp).toBe(400 - 25 - 35 - 50);
  });

  it("confuses for 256 turns with Berserk Gene", () => {
    duel([mew([MoveId.Splash]).holding(ItemId.BerserkGene)], [mew([MoveId.Splash])]);
    turn(move(0), move(0), [spared]);
    expect(one.confusionTurns).toBe(255);
    expect(one.item).toBe(0);
  });

  it("misses one in the sky with a locked-on Earthquake", () => {
    duel([mew([MoveId.Splash, MoveId.Fly])], [mew([MoveId.LockOn, MoveId.Earthquake])]);
    turn(move(0), move(0));
    turn(move(1), move(1), [plain, top, spared]);
    expect(said(Word.Misses)).toBe(true);
  });

  it("disables a move that has only PP Ups left", () => {
    duel([mew([MoveId.Splash]).withPp(0, 65)], [mew([MoveId.Disable])]);
    turn(move(0), move(0), [hit, 1]);
    expect(one.has(Volatile.Disabled)).toBe(true);
  });

  it("has the last selected slot pay for an Encore that came late", () => {
    duel(
      [mew([MoveId.Splash, MoveId.Growl]).withStatus(Status.Paralysis).withStat(Stat.Speed, 999)],
      [mew([MoveId.Splash, MoveId.Encore])],
    );
    turn(move(0), move(0), [spared]);
    turn(move(1), move(1), [happens, 3]);
    turn(Action.Fight, move(0), [spared]);
    expect(one.pp[0]).toBe(39);
    expect(one.pp[1]).toBe(39);
  });

  it("gives Mimic the PP that Spite leaves a mimicked move", () => {
    duel([mew([MoveId.Growl, MoveId.Splash, MoveId.Spite])], [mew([MoveId.Mimic])]);
    turn(move(0), move(0));
    turn(move(1), move(0));
    turn(move(2), move(0), [shortest]);
    expect(two.pp[0]).toBe(2);
  });

  it("keeps a healing berry for when HP is under half", () => {
    duel(
      [mew([MoveId.Splash]).holding(ItemId.GoldBerry).withHp(200)],
      [mew([MoveId.Splash]).holding(ItemId.GoldBerry).withHp(199)],
    );
    turn(move(0), move(0));
    expect(one.hp).toBe(200);
    expect(two.hp).toBe(229);
  });

  it("steals no mail", () => {
    duel([mew([MoveId.Thief])], [mew([MoveId.Splash]).holding(ItemId.EonMail)]);
    turn(move(0), move(0), [plain, top, happens]);
    expect(one.item).toBe(0);
  });
});
