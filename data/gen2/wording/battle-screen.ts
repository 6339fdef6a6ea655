import { Gender, SideCondition, Stat, Volatile, Weather } from "../../../host/ts/generated/gen2/battle.ts";
import { inOrderOf } from "../../boundary.ts";
import type { Wording } from "../../parts/wording.ts";

/** The others are not shown: they pass within a turn, the menu shows them, or they could betray a chosen move. */
const VOLATILE_TAGS: Map<number, string> = new Map([
  [Volatile.Confused, "Confused "],
  [Volatile.Disabled, "Disabled "],
  [Volatile.Mist, "Mist "],
  [Volatile.FocusEnergy, "Focused "],
  [Volatile.Substitute, "Decoy "],
  [Volatile.Seeded, "Seeded "],
  [Volatile.InLove, "Smitten "],
  [Volatile.Nightmare, "Nightmare "],
  [Volatile.Cursed, "Cursed "],
  [Volatile.Identified, "Identified "],
  [Volatile.LockedOn, "Targeted "],
  [Volatile.MeanLook, "Trapping "],
  [Volatile.DestinyBond, "Bond "],
  [Volatile.Encored, "Encore "],
  [Volatile.Wrapped, "Wrapped "],
  [Volatile.Perishing, "Perish:{number} "],
]);

export const wording: Wording = {
  StatTags: inOrderOf(Stat, {
    Attack: "Atk",
    Defense: "Def",
    Speed: "Spe",
    SpecialAttack: "SpA",
    SpecialDefense: "SpD",
    Accuracy: "Acc",
    Evasion: "Eva",
  }),
  VolatileTags: Array.from({ length: 31 }, (_, bit) => VOLATILE_TAGS.get(1 << bit) ?? ""),
  SideConditionTags: inOrderOf(SideCondition, {
    Spikes: "Spikes ",
    Safeguard: "Safeguard ",
    LightScreen: "Screen ",
    Reflect: "Reflect ",
    FutureSight: "Foreseeing ",
  }),
  WeatherMarks: inOrderOf(Weather, { None: "", Rain: "Rain", Sun: "Sun", Sandstorm: "Sand" }),
  WeatherNames: inOrderOf(Weather, { None: "Clear", Rain: "Rain", Sun: "Sunlight", Sandstorm: "Sandstorm" }),
  FighterGenders: inOrderOf(Gender, { None: "", Male: "♂", Female: "♀" }),
  ItemTag: "@{item} ",
  HoldingMark: "@",
  FieldCommand: "Info",
  WeatherLabel: "Weather",
  HoldsItem: "Holds {item}",
  NoKnownItem: "No item seen",
  HoldsNothing: "No item",
  PassTo: "Pass the baton to…",
  MemberIsTrapped: "{text} is trapped, and cannot leave.",
};
