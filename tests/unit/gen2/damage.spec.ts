import { BattleKind } from "../../../assembly/battle/ending";
import { battle, Stat } from "../../../assembly/gen2/battle/state";
import { ItemId, MoveId, SpeciesId } from "../../../assembly/generated/rules";
import { Word } from "../../../assembly/generated/wording";
import {
  critical,
  ditto,
  duel,
  happens,
  hit,
  mew,
  miss,
  move,
  one,
  plain,
  recruit,
  said,
  shortest,
  spared,
  top,
  turn,
  two,
} from "./duel";

describe("damage", () => {
  it("wraps a Thick Club's Attack above 1023 in a link battle, but not elsewhere", () => {
    const marowak = recruit(SpeciesId.Marowak, [MoveId.Pound]).holding(ItemId.ThickClub).withStat(Stat.Attack, 520);
    duel([marowak], [mew([MoveId.Splash])]);
    turn(move(0), move(0), [plain, top]);
    expect(two.hp).toBe(396);
    duel([marowak], [mew([MoveId.Splash])], BattleKind.Trainer);
    turn(move(0), move(0), [plain, top]);
    expect(two.hp).toBe(216);
  });

  it("wraps a Defense that Reflect doubles above 1023", () => {
    duel([mew([MoveId.Reflect]).withStat(Stat.Defense, 520)], [mew([MoveId.Pound])]);
    turn(move(0), move(0), [plain, top]);
    expect(one.hp).toBe(0);
  });

  it("halves Attack when Metal Powder carries Defense past a byte", () => {
    duel([mew([MoveId.Pound])], [ditto([MoveId.Splash]).holding(ItemId.MetalPowder)]);
    turn(move(0), move(0), [plain, top]);
    expect(two.hp).toBe(376);
  });

  it("lets a Lucky Punch replace the other bonuses to critical hits", () => {
    duel(
      [recruit(SpeciesId.Chansey, [MoveId.FocusEnergy, MoveId.Slash]).holding(ItemId.LuckyPunch)],
      [mew([MoveId.Splash])],
    );
    turn(move(0), move(0));
    turn(move(1), move(0), [64, top]);
    expect(said(Word.CriticalHit)).toBe(false);
    turn(move(1), move(0), [63, top]);
    expect(said(Word.CriticalHit)).toBe(true);
  });

  it("boosts Dragon moves with Dragon Scale, and not with Dragon Fang", () => {
    duel([mew([MoveId.Twister]).holding(ItemId.DragonScale)], [mew([MoveId.Twister]).holding(ItemId.DragonFang)]);
    turn(move(0), move(0), [plain, top, spared, plain, top, spared]);
    expect(two.hp).toBe(362);
    expect(one.hp).toBe(365);
  });

  it("does nothing with Return at no happiness", () => {
    duel([mew([MoveId.Return])], [mew([MoveId.Splash])]);
    turn(move(0), move(0), [plain]);
    expect(two.hp).toBe(400);
  });

  it("works Present out from the numbers of types, but only in a link battle", () => {
    duel([mew([MoveId.Present])], [mew([MoveId.Splash])]);
    turn(move(0), move(0), [hit, plain, 204, top]);
    expect(two.hp).toBe(387);
    duel([mew([MoveId.Present])], [mew([MoveId.Splash])], BattleKind.Trainer);
    turn(move(0), move(0), [hit, plain, 204, top]);
    expect(two.hp).toBe(298);
  });

  it("gives Flail a critical hit that a failed Snore left over", () => {
    duel([mew([MoveId.Snore])], [mew([MoveId.Flail])]);
    turn(move(0), move(0), [critical, top, spared]);
    expect(one.hp).toBe(366);
    expect(battle.isCritical).toBe(true);
  });

  it("counts Triple Kick from 2 behind a substitute", () => {
    duel([mew([MoveId.Substitute, MoveId.TripleKick])], [ditto([MoveId.Splash])]);
    turn(move(0), move(0));
    turn(move(1), move(0), [hit, plain, top, 1]);
    expect(two.hp).toBe(360);
  });

  it("leaves a missed one-hit move's damage for Counter", () => {
    duel([mew([MoveId.HornDrill])], [mew([MoveId.Counter])]);
    turn(move(0), move(0), [miss]);
    expect(one.hp).toBe(0);
  });

  it("takes 1 HP of recoil for hitting a substitute", () => {
    duel([mew([MoveId.Substitute])], [mew([MoveId.DoubleEdge])]);
    turn(move(0), move(0), [plain, top]);
    expect(two.hp).toBe(399);
  });

  it("lets a Focus Band spare a substitute by its maker's HP", () => {
    duel([mew([MoveId.Substitute]).holding(ItemId.FocusBand).withHp(110)], [mew([MoveId.SeismicToss])]);
    turn(move(0), move(0), [happens]);
    expect(one.substituteHp).toBe(91);
  });

  it("sharpens a blow in confusion when an explosion was selected, and softens it with Reflect", () => {
    duel([mew([MoveId.ConfuseRay])], [mew([MoveId.Explosion])]);
    turn(move(0), move(0), [3, happens]);
    expect(two.hp).toBe(331);
    duel([mew([MoveId.Splash, MoveId.ConfuseRay])], [mew([MoveId.Reflect])]);
    turn(move(0), move(0));
    turn(move(1), move(0), [3, happens]);
    expect(two.hp).toBe(382);
  });

  it("lets the foe's new Bide take that sharpness away", () => {
    duel([mew([MoveId.Bide])], [mew([MoveId.Explosion]).holding(ItemId.BerserkGene)]);
    turn(move(0), move(0), [shortest, happens]);
    expect(two.hp).toBe(331);
  });

  it("deals 1 with Psywave at level 1", () => {
    duel([mew([MoveId.Psywave]).withLevel(1)], [mew([MoveId.Splash])]);
    turn(move(0), move(0), [hit]);
    expect(two.hp).toBe(399);
  });
});
