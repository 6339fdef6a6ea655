import { Action, itemAction } from "../../../assembly/battle/action";
import { BattleKind, EndReason } from "../../../assembly/battle/ending";
import { battle, Daylight, Volatile } from "../../../assembly/gen2/battle/state";
import { ItemId, MoveId, SpeciesId } from "../../../assembly/generated/rules";
import { Word } from "../../../assembly/generated/wording";
import { ditto, duel, mew, move, one, recruit, said, shortest, turn, two } from "./duel";

describe("a battle that is not linked", () => {
  it("lets Sketch copy for good", () => {
    duel([mew([MoveId.Growl])], [mew([MoveId.Sketch])]);
    turn(move(0), move(0));
    expect(two.moves[0]).toBe(MoveId.Sketch);
    duel([mew([MoveId.Growl])], [mew([MoveId.Sketch])], BattleKind.Trainer);
    turn(move(0), move(0));
    expect(two.moves[0]).toBe(MoveId.Growl);
    expect(two.pp[0]).toBe(40);
  });

  it("keeps a borrowed Sketch from overwriting a move of the user's own", () => {
    duel([ditto([MoveId.Transform])], [mew([MoveId.Sketch, MoveId.Metronome])], BattleKind.Trainer);
    turn(move(0), move(1), [<u8>MoveId.Splash]);
    two.lastUsedMove = <u8>MoveId.Growl;
    turn(move(0), move(1), [0, <u8>MoveId.Splash]);
    expect(one.currentMoves[0]).toBe(MoveId.Growl);
    expect(one.moves[0]).toBe(MoveId.Transform);
  });

  it("heals by the time of day", () => {
    duel([mew([MoveId.Moonlight]).withHp(1)], [mew([MoveId.MorningSun]).withHp(1)], BattleKind.Trainer);
    battle.daylight = <u8>Daylight.Night;
    turn(move(0), move(0));
    expect(one.hp).toBe(201);
    expect(two.hp).toBe(101);
  });

  it("lets a shy wild one run off, unless it is trapped", () => {
    duel([mew([MoveId.Splash])], [recruit(SpeciesId.Eevee, [MoveId.Splash])], BattleKind.Wild);
    turn(move(0), move(0), [26]);
    turn(move(0), move(0), [25]);
    expect(battle.endReason).toBe(<u8>EndReason.Flee);
    duel([mew([MoveId.MeanLook])], [recruit(SpeciesId.Raikou, [MoveId.Splash])], BattleKind.Wild);
    turn(move(0), move(0));
    expect(battle.isOver).toBe(false);
  });

  it("costs no turn to try running while trapped", () => {
    duel([mew([MoveId.Splash])], [mew([MoveId.MeanLook, MoveId.SeismicToss])], BattleKind.Wild);
    turn(move(0), move(0));
    turn(Action.Run, move(1));
    expect(said(Word.CannotGetAway)).toBe(true);
    expect(one.hp).toBe(400);
  });

  it("ends a wild battle with Roar", () => {
    duel([mew([MoveId.Roar])], [mew([MoveId.Splash])], BattleKind.Wild);
    turn(move(0), move(0));
    expect(battle.endReason).toBe(<u8>EndReason.Flee);
  });

  it("ends Bide for an item, and lets the foe move after it", () => {
    duel([mew([MoveId.Bide]).withHp(300)], [mew([MoveId.SeismicToss])], BattleKind.Trainer);
    turn(move(0), move(0), [shortest]);
    turn(itemAction(ItemId.Potion, 0, 0), move(0));
    expect(one.hp).toBe(120);
    expect(one.has(Volatile.Bide)).toBe(false);
  });
});
