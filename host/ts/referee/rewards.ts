import { RewardKind as Kind, RewardRecord } from "../generated/trainer.ts";
import { battleStatsOf } from "../library/team.ts";
import { recordAt } from "../module.ts";
import { times } from "../save/reader.ts";
import type { PartyCreature } from "../save/types.ts";
import type { Career } from "./career.ts";
import type { Rewards } from "./career-types.ts";
import { routeOf } from "./offers.ts";

function sum(numbers: number[]): number {
  return numbers.reduce((total, value) => total + value, 0);
}

function statGains(before: PartyCreature[], after: PartyCreature[]): Rewards["statGains"] {
  return before.flatMap((member, index) => {
    const [old, now] = [member, after[index]].map(({ stats }) => Object.entries(battleStatsOf(stats)));
    const gains = Object.fromEntries(now.map(([stat, value], at) => [stat, value - old[at][1]]));
    return Object.values(gains).some(Boolean) ? { index, gains } : [];
  });
}

export function catchOf({ game, names }: Career, species: number, isBoxed: boolean): Rewards["catch"] {
  const place = isBoxed ? ({ place: "box", box: game.saveLoadedBox() } as const) : ({ place: "party" } as const);
  return { species: names.species.nameOf(species), ...place };
}

/** What the game has noted since the party was as `before`. */
export function rewardsOf(career: Career, before: PartyCreature[]): Rewards {
  const { game } = career;
  const { species, moves, areas } = career.names;
  const noted = times(game.rewardCount(), (at) => {
    const { kind, slot, value } = recordAt(RewardRecord, game.memory, game.rewardAt(at));
    return { kind, index: slot, value };
  });
  const all = (...kinds: Kind[]): typeof noted => noted.filter(({ kind }) => kinds.includes(kind));
  const total = (entries: typeof noted): number => sum(entries.map(({ value }) => value));
  const speciesOf = (kind: Kind): string[] => all(kind).map(({ value }) => species.nameOf(value));
  const [[caught], [badge], [route]] = [
    all(Kind.CatchInParty, Kind.CatchInBox),
    all(Kind.Badge),
    all(Kind.RouteBeaten),
  ];
  const heldBack = all(Kind.Held).map(({ index, value }) => ({ index, reason: career.text(game.wordText(value)) }));
  return {
    money: total(all(Kind.Prize, Kind.PayDay)),
    points: 0,
    experience: [...new Set(all(Kind.Exp).map(({ index }) => index))].map((index) => ({
      index,
      gained: total(all(Kind.Exp).filter((entry) => entry.index === index)),
    })),
    levelUps: all(Kind.Level).map(({ index, value }) => ({ index, level: value })),
    statGains: statGains(before, career.party),
    newMoves: all(Kind.Move).map(({ index, value }) => ({ index, move: moves.nameOf(value) })),
    evolutions: all(Kind.Evolution).map(({ index, value }) => ({ index, species: species.nameOf(value) })),
    ...(heldBack.length > 0 && { heldBack }),
    catch: caught ? catchOf(career, caught.value, caught.kind === Kind.CatchInBox) : null,
    gifts: all(Kind.Gift, Kind.GiftWaits).map(({ kind, value }) => ({
      name: career.text(game.giftText(value)),
      waits: kind === Kind.GiftWaits,
    })),
    routeBeaten: route ? areas.nameOf(routeOf(career, route.value).area) : null,
    badge: badge && (game.badgesHeld() >> badge.value) & 1 ? career.badgeName(badge.value) : null,
    pokedex: { seen: speciesOf(Kind.DexSeen), owned: speciesOf(Kind.DexOwned) },
  };
}

/** For the battle that has just been settled, or `null` if it earned nothing. */
export function battleRewardsOf(career: Career, before: PartyCreature[]): Rewards | null {
  const { winner, endReason, sides } = career.engine.state();
  // Points are the referee's own score: the levels of all that a won battle beat or caught.
  const points = winner === 0 || endReason === "catch" ? sum(sides[1].party.map(({ level }) => level)) : 0;
  return career.game.rewardCount() === 0 && points === 0 ? null : { ...rewardsOf(career, before), points };
}
