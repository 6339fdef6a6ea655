import { Gender, TimeOfDay } from "../../../host/ts/generated/gen2/trainer.ts";
import { inOrderOf } from "../../boundary.ts";
import { routeTrainers } from "../../league.ts";
import type { Wording } from "../../parts/wording.ts";
import { heldTraded } from "../../wording/story.ts";
import { AREAS } from "../tables/areas.ts";
import { RIVAL_BATTLES, ROUTES } from "../tables/routes.ts";
import { ALL_TRAINERS, VENUES } from "../tables/trainers.ts";

const badges = (names: string): string[] => names.split(" ").map((name) => `${name} Badge`);

export const wording: Wording = {
  TrainerNames: [...ALL_TRAINERS, ...routeTrainers(RIVAL_BATTLES, ROUTES)].map(([name]) => name),
  VenueNames: Object.keys(VENUES),
  VenueAwards: [
    ...badges("Zephyr Hive Plain Fog Storm Mineral Glacier Rising"),
    "",
    ...badges("Boulder Cascade Thunder Rainbow Soul Marsh Volcano Earth"),
    "Mt. Silver is yours!",
  ],
  SecondRegion: " in Kanto",
  AreaNames: AREAS.map(({ name }) => name),
  AreaShutHint: "Opens with {number} of the 16 badges",
  HeldTraded: ["Hive", "Fog", "Storm", "Rising"].map(heldTraded),
  TimeLabel: "Time",
  TimeNames: inOrderOf(TimeOfDay, { Day: "Day", Night: "Night", Morning: "Morn" }),

  ItemLabel: "Item",
  NoItem: "none",
  GenderLabel: "Gender",
  GenderNames: inOrderOf(Gender, { None: "none", Male: "male ♂", Female: "female ♀" }),
  ShinyLabel: "Shiny",
  ShinyAnswers: ["no", "★ yes"],
  HappinessLabel: "Happiness",
  HasPokerus: "Has had Pokérus",

  EggMark: "egg",

  GiveItem: "Give an item",
  TakeItem: "Take its item",
  WhoHolds: "Who is to hold it?",
  NothingToHold: "Nothing in the bag does anything for its holder.",
  HoldsItemNow: "{text} now holds the {item}.",
  HoldsNothingNow: "{text} has put its item in the bag.",
};
