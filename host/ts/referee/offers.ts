// What the module says that a trainer can do, each with the message that does it.
import {
  GiftKind,
  GiftRecord,
  GiftState,
  HabitatRecord,
  RouteRecord,
  SuggestionKind as Step,
  SuggestionRecord,
} from "../generated/trainer.ts";
import { recordAt } from "../module.ts";
import { times } from "../save/reader.ts";
import { type Career, CLASSIC_LADDER } from "./career.ts";
import type { DexLine, Offer, Prospects } from "./replies.ts";
import { type ClientMessage, TIMES } from "./requests.ts";

function nextStep(career: Career): Offer | null {
  const { game } = career;
  const { areas, venues, items } = career.names;
  const { kind, place, subject, ladder } = recordAt(SuggestionRecord, game.memory, game.suggestStep());
  if (ladder !== CLASSIC_LADDER) return null;
  const challenge = { t: "challenge", gym: venues.nameOf(place) } as const;
  const explore = { t: "explore", area: areas.nameOf(place), time: "day" } as const;
  const use = { t: "use", item: items.nameOf(subject), index: place } as const;
  const requests: Record<Step, ClientMessage> = {
    [Step.Challenge]: challenge,
    [Step.GymTrainer]: challenge,
    [Step.Route]: { t: "route", route: place },
    [Step.Train]: explore,
    [Step.Catch]: explore,
    [Step.Heal]: { t: "heal" },
    [Step.Lead]: { t: "reorder", index: 0, other: place },
    [Step.Gift]: { t: "gift", gift: place },
    [Step.Teach]: use,
    [Step.Candy]: use,
    [Step.Medicine]: use,
    [Step.Buy]: { t: "buy", item: items.nameOf(subject), count: place },
  };
  const [text, note] = [false, true].map((isReason) => career.text(game.suggestionText(isReason)));
  return { text, note, request: requests[kind as Step] };
}

export function routeOf({ game }: Career, route: number): Pick<RouteRecord, "area" | "badges" | "length"> {
  const { area, badges, length } = recordAt(RouteRecord, game.memory, game.routeAt(route));
  return { area, badges, length };
}

function routeOffer(career: Career, route: number): Offer {
  const { game } = career;
  const [{ area, length }, step] = [routeOf(career, route), game.routeStep(route)];
  return {
    text: `${career.names.areas.nameOf(area)}: ${career.text(game.trainerText(game.routeTrainerAt(route, step)))}`,
    note: game.isRival(route) ? "" : `${step + 1} of ${length}${game.isRouteBeaten(route) ? ", again" : ""}`,
    request: { t: "route", route },
  };
}

export function prospectsOf(career: Career): Prospects {
  const { game } = career;
  const routes = times(game.routeCount(), Number).filter(game.isRouteOpen);
  routes.sort((one, other) => routeOf(career, one).badges - routeOf(career, other).badges);
  return {
    next: nextStep(career),
    routes: routes.map((route) => routeOffer(career, route)),
    waitingGifts: game.giftCount() > 0 ? game.waitingGifts() : null,
  };
}

export function giftOf({ game }: Career, gift: number): GiftRecord {
  return recordAt(GiftRecord, game.memory, game.giftAt(gift));
}

function giftOffer(career: Career, gift: number): Offer {
  const { game } = career;
  const [text, state, price] = [career.text(game.giftText(gift)), game.giftState(gift), game.priceOfAnother(gift)];
  if (state === GiftState.Locked) return { text, note: career.text(game.featText(gift)), request: null };
  const t = giftOf(career, gift).kind === GiftKind.Encounter ? "meet" : "gift";
  if (state === GiftState.Waiting) return { text, note: "It is waiting for you.", request: { t, gift } };
  if (price > 0) return { text, note: `One more costs ₽${price}.`, request: { t: "buy-gift", gift } };
  return { text, note: "You have had it.", request: null };
}

/** Those that wait, then those still to be earned, then those that were given. */
export function giftsOf(career: Career): Offer[] {
  const { giftCount, giftState } = career.game;
  const gifts = times(giftCount(), Number).sort((one, other) => giftState(one) - giftState(other));
  return gifts.map((gift) => giftOffer(career, gift));
}

export function pokedexOf({ game, names }: Career): DexLine[] {
  return names.species.namesWhere(Number.isInteger).map((species) => {
    const id = names.species.idOf(species);
    return { species, standing: game.hasOwned(id) ? "owned" : game.hasSeen(id) ? "seen" : "unseen" };
  });
}

function habitatOffer({ game, names, generation }: Career, index: number): Offer {
  const { area, lowestLevel, highestLevel, times: bits } = recordAt(HabitatRecord, game.memory, game.habitatAt(index));
  const when = generation === 1 ? TIMES : TIMES.filter((_, time) => (bits >> time) & 1);
  const [text, isOpen, badges] = [names.areas.nameOf(area), game.isAreaOpen(area), game.badgesForArea(area)];
  const notes = [
    `Level ${[...new Set([lowestLevel, highestLevel])].join(" to ")}`,
    ...(when.length < TIMES.length ? [when.join(" or ")] : []),
    ...(isOpen ? [] : [`once you have ${badges === 1 ? "a badge" : `${badges} badges`}`]),
  ];
  const time = when.length < TIMES.length ? when[0] : undefined;
  return { text, note: `${notes.join(", ")}.`, request: isOpen ? { t: "explore", area: text, time } : null };
}

/** Every way to come by a species here. */
export function waysTo(career: Career, id: number): Offer[] {
  const { game } = career;
  const [gift, earlier] = [game.giftOfSpecies(id), game.earlierFormOf(id)];
  const ways = times(game.findHabitats(id), (index) => habitatOffer(career, index));
  if (earlier !== id) {
    const species = career.names.species.nameOf(earlier);
    const note = career.text(game.evolutionText(earlier, id));
    ways.unshift({ text: `Evolve ${species}`, note, request: { t: "get-species", species } });
  }
  return gift < 0 ? ways : [giftOffer(career, gift), ...ways];
}
