import { Action, actionsIn } from "../../host/ts/engine/actions.ts";
import { Air, type Weather } from "../radio-simulator/air.ts";
import { Duellist, ON_AIR, type Rules } from "./duellist.ts";

export const MINUTE = 60_000;
export const HOUR: number = 60 * MINUTE;

export type Pair = [Duellist, Duellist];

export function pairOn(air: Air, generation = 1): Pair {
  return [new Duellist(air, ON_AIR, generation), new Duellist(air, ON_AIR, generation)];
}

export function isSettled(players: Duellist[]): boolean {
  return players.every((player) => player.isOn && !player.isDuelling);
}

/** The first challenges the second, and time passes until neither is in a duel. */
export function playOut(pair: Pair, rules?: Rules): void {
  pair[0].challenge(pair[1].node, rules);
  pair[0].air.run(12 * HOUR, () => isSettled(pair));
}

export function wasPlayedOut(pair: Pair): boolean {
  return pair.every((player) => player.result(1)?.cause === "Played");
}

/** A duel in bad weather between players who dawdle, sometimes choose at random, and lose power now and then. */
export function roughDuel(seed: number, loss: number, generation = 1): Pair {
  const weather: Weather = { loss, duplicates: 0.1, reordering: 0.1 };
  const air = new Air(seed, weather);
  const { random } = air;
  const pair = pairOn(air, generation);
  for (const player of pair) {
    player.readingMs = () => random.below(5_000);
    player.thoughtMs = () => random.pick([0, random.below(20_000), random.below(20_000), random.below(63_000)]);
    player.choose = () => {
      const legal = actionsIn(player.link.actions()).filter((action) => action < Action.Run);
      return random.chance(0.2) ? random.pick(legal) : player.link.pick();
    };
    const cutPower = (): void => {
      // A challenge that nobody has accepted is not kept, so there would be no duel to judge.
      if (player.state !== "Challenging") {
        player.switchOff();
        air.after(random.below(MINUTE), () => player.switchOn());
      }
      air.after(MINUTE + random.below(20 * MINUTE), cutPower);
    };
    air.after(random.below(10 * MINUTE), cutPower);
  }
  playOut(pair);
  return pair;
}
