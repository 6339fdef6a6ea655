import { RewardKind as Kind, RewardRecord } from "../generated/trainer.ts";
import { recordAt } from "../module.ts";
import { textAt, times } from "../save/reader.ts";
import type { Career } from "./career.ts";
import type { Rewards } from "./career-types.ts";

function sum(numbers: number[]): number {
  return numbers.reduce((total, value) => total + value, 0);
}

/** Points are the referee's own score: the levels of all that a won battle beat or caught. */
function pointsOf({ engine }: Career): number {
  const { winner, endReason, sides } = engine.state();
  return winner === 0 || endReason === "catch" ? sum(sides[1].party.map(({ level }) => level)) : 0;
}

/** What the game noted during the battle that has just been settled, or `null` if it earned nothing. */
export function rewardsOf(career: Career): Rewards | null {
  const { game } = career;
  const { species, moves } = career.names;
  const noted = times(game.rewardCount(), (at) => {
    const { kind, slot, value } = recordAt(RewardRecord, game.memory, game.rewardAt(at));
    return { kind, index: slot, value };
  });
  const all = (...kinds: Kind[]): typeof noted => noted.filter(({ kind }) => kinds.includes(kind));
  const total = (entries: typeof noted): number => sum(entries.map(({ value }) => value));
  const speciesOf = (kind: Kind): string[] => all(kind).map(({ value }) => species.nameOf(value));
  const [[caught], [badge], points] = [all(Kind.CatchInParty, Kind.CatchInBox), all(Kind.Badge), pointsOf(career)];
  const heldBack = all(Kind.Held).map(({ index, value }) => ({ index, reason: textAt(game, game.wordText(value)) }));
  if (noted.length === 0 && points === 0) return null;
  return {
    money: total(all(Kind.Prize, Kind.PayDay)),
    points,
    experience: [...new Set(all(Kind.Exp).map(({ index }) => index))].map((index) => ({
      index,
      gained: total(all(Kind.Exp).filter((entry) => entry.index === index)),
    })),
    levelUps: all(Kind.Level).map(({ index, value }) => ({ index, level: value })),
    newMoves: all(Kind.Move).map(({ index, value }) => ({ index, move: moves.nameOf(value) })),
    evolutions: all(Kind.Evolution).map(({ index, value }) => ({ index, species: species.nameOf(value) })),
    ...(heldBack.length > 0 && { heldBack }),
    catch: caught
      ? { species: species.nameOf(caught.value), place: caught.kind === Kind.CatchInParty ? "party" : "box" }
      : null,
    badge: badge && (game.badgesHeld() >> badge.value) & 1 ? career.badgeName(badge.value) : null,
    pokedex: { seen: speciesOf(Kind.DexSeen), owned: speciesOf(Kind.DexOwned) },
  };
}
