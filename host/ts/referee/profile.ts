// A trainer's party, bag and open places, read from the module.
import type { Gen2EngineMember } from "../engine/gen2.ts";
import { PP_UP } from "../engine/layout.ts";
import { BattleKind, LeagueRefusal, MAX_LEVEL } from "../generated/trainer.ts";
import { looksOf } from "../library/genes.ts";
import { statusOf } from "../library/present.ts";
import { playersOf, readContents } from "../save/reader.ts";
import type { PartyCreature, SaveContents } from "../save/types.ts";
import { type Career, CLASSIC_LADDER } from "./career.ts";
import type { Growth, PartyLine, Profile } from "./career-types.ts";

export function growthOf({ game }: Career, { dex, level, exp }: PartyCreature): Growth {
  const nextLevelExp = level < MAX_LEVEL ? game.expForLevel(dex, level + 1) : null;
  return { exp, levelExp: game.expForLevel(dex, level), nextLevelExp };
}

function traitsOf({ engine, names }: Career, member: Gen2EngineMember): Partial<PartyLine> {
  const { item, happiness } = member;
  return { item: item ? names.items.nameOf(item) : null, happiness, ...looksOf(engine, member) };
}

/** The party's condition is read from a battle that never starts. */
function partyLines(career: Career, party: PartyCreature[]): PartyLine[] {
  const { game, engine, names } = career;
  career.throwIfRefused("party", game.enlistParty(BattleKind.Link));
  const fielded = engine.view(0).sides[0].party;
  return party.map((creature, index) => ({
    species: names.species.nameOf(creature.dex),
    name: creature.nickname.text,
    level: creature.level,
    ...growthOf(career, creature),
    hp: fielded[index].hp,
    maxHp: creature.stats.hp,
    status: statusOf(fielded[index].status),
    moves: creature.moves.filter(Boolean).map((move) => names.moves.nameOf(move)),
    pp: creature.moves.flatMap((move, slot) => (move ? fielded[index].pp[slot] % PP_UP : [])),
    maxPp: creature.moves.flatMap((move, slot) => (move ? game.maxPp(move, creature.ppUps[slot]) : [])),
    ...(career.generation > 1 && traitsOf(career, fielded[index] as Gen2EngineMember)),
  }));
}

function goodsOf(
  career: Career,
  contents: SaveContents,
): Pick<Profile, "bag" | "shop" | "usable" | "pupils" | "sellable"> {
  const { game } = career;
  const { items } = career.names;
  const tableOf = <Value>(passes: (item: number) => unknown, entry: (item: number) => Value): Record<string, Value> =>
    Object.fromEntries(items.namesWhere(passes).map((name) => [name, entry(items.idOf(name))]));
  const isMachine = (item: number): unknown => game.amountOf(item) && game.moveOfMachine(item);
  const amounts: Record<string, number> = {};
  for (const [item, amount] of [...contents.bag, ...(contents.balls ?? [])])
    amounts[items.nameOf(item)] = amount + (amounts[items.nameOf(item)] ?? 0);
  return {
    bag: { ...amounts, ...tableOf(isMachine, game.amountOf) },
    shop: tableOf(game.isStocked, game.priceOf),
    usable: tableOf(
      (item) => game.refusalToUse(item) === LeagueRefusal.None,
      (item) => (game.isForOneMove(item) ? "move" : "member"),
    ),
    pupils: tableOf(isMachine, (item) =>
      playersOf(contents).flatMap(({ dex }, index) => (game.canBeTaught(dex, game.moveOfMachine(item)) ? index : [])),
    ),
    sellable: tableOf(game.mostToSell, game.offerFor),
  };
}

/** Not during a battle. */
export function profileOf(career: Career): Profile {
  const { game, generation } = career;
  const { species, areas, venues } = career.names;
  const contents = readContents(game);
  const areasInOrder = areas.namesWhere(Number.isInteger).map((_, place) => game.areaInOrder(place));
  return {
    generation,
    savedName: contents.trainerName.text,
    canRename: Boolean(game.saveCanRenameTrainer()),
    party: partyLines(career, playersOf(contents)),
    sittingOut: contents.party.flatMap(({ dex, nickname, sitsOut }) =>
      sitsOut ? { species: species.nameOf(dex), name: nickname.text, reason: sitsOut } : [],
    ),
    heldBack: game.saveHoldsNewSpecies() ? career.text(game.saveExplainHold()) : null,
    money: contents.money,
    badges: venues
      .namesWhere((venue) => (game.badgesHeld() >> venue) & 1)
      .map((gym) => career.badgeName(venues.idOf(gym))),
    ...goodsOf(career, contents),
    areas: areasInOrder.filter(game.isAreaOpen).map((area) => areas.nameOf(area)),
    gyms: venues.namesWhere((venue) => game.isStageOpen(CLASSIC_LADDER, venue)),
    boxCount: game.saveBoxCount(),
    currentBox: Math.min(contents.currentBox, game.saveBoxCount() - 1),
    inLeague: Boolean(game.isInsideLeague()),
  };
}
