import { Action, Owed } from "../../../assembly/battle/action";
import { MoveId } from "../../../assembly/generated/rules";
import { DUEL_PARTY_BYTES, isPossible, Party } from "../../../assembly/link/duel/party";
import { Rules } from "../../../assembly/link/duel/rules";
import { STATE, STATE_BYTES } from "../../../assembly/rules/state";
import { owedBy } from "../../../assembly/rules/turn";
import { duel, hit, mew, move, plain, switchTo, top, turn } from "./duel";

function expectOwed(first: Owed, second: Owed): void {
  expect(owedBy(0)).toBe(first);
  expect(owedBy(1)).toBe(second);
}

describe("a side", () => {
  it("owes a replacement after a faint, while the other owes nothing", () => {
    duel([mew([MoveId.Tackle])], [mew([MoveId.Splash]).withHp(1), mew([MoveId.Splash])]);
    expectOwed(Owed.Action, Owed.Action);
    turn(move(0), move(0), [plain, top, hit]);
    expectOwed(Owed.Nothing, Owed.Replacement);
    turn(Action.Pass, switchTo(1));
    expectOwed(Owed.Action, Owed.Action);
  });

  it("owes a replacement together with the other when both fall", () => {
    duel([mew([MoveId.Explosion]), mew([MoveId.Splash])], [mew([MoveId.Splash]).withHp(1), mew([MoveId.Splash])]);
    turn(move(0), move(0), [plain, top, hit]);
    expectOwed(Owed.Replacement, Owed.Replacement);
  });

  it("owes nothing once its last member has fallen", () => {
    duel([mew([MoveId.Tackle])], [mew([MoveId.Splash]).withHp(1)]);
    turn(move(0), move(0), [plain, top, hit]);
    expectOwed(Owed.Nothing, Owed.Nothing);
  });
});

describe("judging a party", () => {
  it("leaves the battle as it is", () => {
    const before = memory.data(<i32>STATE_BYTES);
    const party = changetype<Party>(memory.data(DUEL_PARTY_BYTES));
    duel([mew([MoveId.Tackle])], [mew([MoveId.Splash])]);
    memory.copy(before, STATE, STATE_BYTES);
    party.takeRental(0);
    expect(isPossible(party, changetype<Rules>(memory.data(offsetof<Rules>())))).toBe(true);
    expect(memory.compare(before, STATE, STATE_BYTES)).toBe(0);
  });
});
