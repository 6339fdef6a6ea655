// The words of Showdown's text for a team, which the module's reader and the library's both go by. Case, spaces and
// punctuation do not matter. assembly/link/text/team-line.ts counts each list.

export const LABEL_SPELLINGS = {
  Level: "Level",
  Evs: "EVs",
  Ivs: "IVs",
  Ability: "Ability",
  Shiny: "Shiny",
  Happiness: "Happiness",
  HiddenPower: "Hidden Power",
  Pokeball: "Pokeball",
};

/** Today's first. */
export const STAT_SPELLINGS = {
  Hp: ["HP", "Hit Points", "Health"],
  Attack: ["Atk", "Att", "Attack"],
  Defense: ["Def", "Defense", "Defence"],
  Speed: ["Spe", "Speed", "Speed"],
  SpecialAttack: ["SpA", "SAtk", "Sp. Atk"],
  SpecialDefense: ["SpD", "SDef", "Sp. Def"],
};
/** Both halves at once. */
export const SPECIAL_SPELLINGS: string[] = ["Spc", "Spec", "Special"];

/** What stands for no ability or no item. */
export const NAMES_OF_NOTHING: string[] = ["None", "No Ability", "(select ability)", "No Item", "Nothing"];
/** What may follow "Shiny:" for one that is not. */
export const DENIALS: string[] = ["No", "False", "0"];
export const NEUTRAL_NATURES: string[] = ["Hardy", "Docile", "Serious", "Bashful", "Quirky"];
