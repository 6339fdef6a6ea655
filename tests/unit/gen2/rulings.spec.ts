// More of the cases in which Crystal's consoles disagree or run wild. docs/rules.md has the rulings.
import { Action } from "../../../assembly/battle/action";
import { Status } from "../../../assembly/battle/member";
import { Volatile } from "../../../assembly/gen2/battle/state";
import { MoveId, SpeciesId } from "../../../assembly/generated/rules";
import { Word } from "../../../assembly/generated/wording";
import {
  duel,
  happens,
  hit,
  mew,
  move,
  one,
  plain,
  recruit,
  said,
  shortest,
  spared,
  switchTo,
  top,
  turn,
  two,
} from "./duel";

describe("where the consoles disagree", () => {
  it("keeps a gender through a second Transform", () => {
    const male = recruit(SpeciesId.Eevee, [MoveId.Transform]);
    male.member.dvs = 0xffff;
    duel([male], [recruit(SpeciesId.Eevee, [MoveId.Transform, MoveId.Splash, MoveId.Attract])]);
    turn(move(0), move(1));
    turn(move(0), move(2), [0]);
    expect(one.has(Volatile.InLove)).toBe(true);
  });

  it("goes by each member's own status in Beat Up, whatever its HP", () => {
    duel([mew([MoveId.BeatUp]).withStatus(Status.Poison), mew([MoveId.Splash]).withHp(256)], [mew([MoveId.Splash])]);
    turn(move(0), move(0), [plain, plain, top]);
    expect(two.hp).toBe(390);
  });

  it("ends a Fly that is interrupted after its user's Future Sight has landed", () => {
    duel([mew([MoveId.FutureSight, MoveId.Splash, MoveId.Fly]).withStatus(Status.Paralysis)], [mew([MoveId.Splash])]);
    turn(move(0), move(0), [spared]);
    turn(move(1), move(0), [spared]);
    turn(move(2), move(0), [spared, top, hit]);
    expect(one.has(Volatile.Flying)).toBe(true);
    turn(Action.Locked, move(0), [happens]);
    expect(one.has(Volatile.Flying | Volatile.Charging)).toBe(false);
  });

  it("does not mark Swagger's target for the Minimize of the one that it replaced", () => {
    duel([mew([MoveId.Minimize]), mew([MoveId.Splash])], [mew([MoveId.Splash, MoveId.Swagger])]);
    turn(move(0), move(0));
    turn(switchTo(1), move(1), [hit, shortest]);
    expect(one.volatiles).toBe(<u32>Volatile.Confused);
  });
});

// These moves forget themselves, and so stay the last only if they were named without PP.
describe("where the cartridge runs wild", () => {
  it("fails a called Mirror Move that meets another", () => {
    duel([mew([MoveId.Metronome])], [mew([MoveId.Splash, MoveId.MirrorMove])]);
    two.lastUsedMove = <u8>MoveId.MirrorMove;
    turn(move(0), move(0), [<u8>MoveId.MirrorMove]);
    expect(said(Word.NothingToMirror)).toBe(true);
  });

  it("fails a mirrored Mimic that has no slot to fill", () => {
    duel([mew([MoveId.MirrorMove])], [mew([MoveId.Splash, MoveId.Mimic])]);
    two.lastUsedMove = <u8>MoveId.Mimic;
    turn(move(0), move(0));
    expect(said(Word.Fails)).toBe(true);
    expect(one.packedCurrentMoves).toBe(<u32>MoveId.MirrorMove);
  });

  it("goes on with the selected slot when an encored Metronome has forgotten itself", () => {
    duel([mew([MoveId.Encore, MoveId.Splash])], [mew([MoveId.Growl, MoveId.Metronome])]);
    two.lastMove = <u8>MoveId.Metronome;
    turn(move(0), move(0), [shortest, <u8>MoveId.Splash]);
    turn(move(1), Action.Fight, [<u8>MoveId.SeismicToss]);
    expect(one.hp).toBe(300);
    expect(two.pp[1]).toBe(8);
  });
});
