import { TeamLabel, WrittenStat } from "../../host/ts/generated/tallgrass.ts";
import { inOrderOf } from "../boundary.ts";
import type { Wording } from "../parts/wording.ts";
import {
  DENIALS,
  LABEL_SPELLINGS,
  NAMES_OF_NOTHING,
  NEUTRAL_NATURES,
  SPECIAL_SPELLINGS,
  STAT_SPELLINGS,
} from "../tables/showdown-text.ts";

export const wording: Wording = {
  TeamLabels: inOrderOf(TeamLabel, { ...LABEL_SPELLINGS, Trait: "Trait", Nature: "Nature", Item: "Item" }),
  StatSpellings: [...inOrderOf(WrittenStat, STAT_SPELLINGS).flat(), ...SPECIAL_SPELLINGS],
  NamesOfNothing: NAMES_OF_NOTHING,
  Denials: DENIALS,
  NeutralNatures: NEUTRAL_NATURES,
  GenderLetters: ["m", "f"],
  FormatPrefix: "gen",

  ReadingTeam: "Reading team.txt…",
  TeamFileLine: "team.txt, line {number}: ",
  NoSuchTeamLine: '"{text}" is not a species here, nor a line such as "- Tackle".',
  NoSuchTeamMove: '"{text}" is not a move of this generation.',
  NoSuchTeamItem: '"{text}" is not an item of this generation.',
  NoSuchTeamStat: '"{text}" is not like "252 Atk".',
  NumberTooHigh: "the number must be from 0 to {number}.",
  TeamHoldsItem: "Generation 1 has no held items.",
  LaterMechanic: '"{text}" belongs to a later generation.',
  MemberLacksMoves: '{species} needs a move, such as "- Tackle".',
  SpecialIsSplit: "{species} needs the same EVs and IVs in SpA and SpD.",
  NoDvsFit: "the IVs of {species} cannot give its gender, shininess and Hidden Power.",
  DetailAlone: "this belongs under a species.",
  TeamOfSeven: "a team has at most six members.",
  SecondTeam: "a second team of this generation begins. Keep only one.",
  TeamIsPacked: "this is Showdown's packed format. Use the text of its Import/Export.",
  NoTeamInFile: "the file ends without a team for Generation {number}.",
};
