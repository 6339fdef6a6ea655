import { moves, species } from "../library/names.ts";
import { textAt, times } from "../save/reader.ts";
import type { Career } from "./career.ts";
import { badgeName } from "./career.ts";
import type { Rewards } from "./career-types.ts";
import { REWARD_KINDS } from "./league-exports.ts";

type Kind = (typeof REWARD_KINDS)[number];

function sum(numbers: number[]): number {
  return numbers.reduce((total, value) => total + value, 0);
}

/** Points are the referee's own score: the levels of all that a won fight beat or caught. */
function pointsOf({ engine }: Career): number {
  const { winner, endReason, sides } = engine.state();
  return winner === 0 || endReason === "catch" ? sum(sides[1].party.map(({ level }) => level)) : 0;
}

/** What the game noted during the fight that has just been settled, or `null` if it earned nothing. */
export function rewardsOf(career: Career): Rewards | null {
  const { game } = career;
  const noted = times(game.rewardCount(), (at) => ({
    kind: REWARD_KINDS[game.rewardKind(at)],
    index: game.rewardSlot(at),
    value: game.rewardValue(at),
  }));
  const all = (...kinds: Kind[]): typeof noted => noted.filter(({ kind }) => kinds.includes(kind));
  const total = (entries: typeof noted): number => sum(entries.map(({ value }) => value));
  const speciesOf = (kind: Kind): string[] => all(kind).map(({ value }) => species.nameOf(value));
  const [[caught], [badge], points] = [all("party", "box"), all("badge"), pointsOf(career)];
  const heldBack = all("held").map(({ index, value }) => ({ index, reason: textAt(game, game.wordText(value)) }));
  if (noted.length === 0 && points === 0) return null;
  return {
    money: total(all("prize", "pay-day")),
    points,
    experience: [...new Set(all("exp").map(({ index }) => index))].map((index) => ({
      index,
      gained: total(all("exp").filter((entry) => entry.index === index)),
    })),
    levelUps: all("level").map(({ index, value }) => ({ index, level: value })),
    newMoves: all("move").map(({ index, value }) => ({ index, move: moves.nameOf(value) })),
    evolutions: all("evolution").map(({ index, value }) => ({ index, species: species.nameOf(value) })),
    ...(heldBack.length > 0 && { heldBack }),
    catch: caught ? { species: species.nameOf(caught.value), place: caught.kind as "party" | "box" } : null,
    badge: badge ? badgeName(badge.value) : null,
    pokedex: { seen: speciesOf("seen"), owned: speciesOf("owned") },
  };
}
