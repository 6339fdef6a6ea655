/** In the cartridge order. Bird is unused; the types from Fire on are special. */
export const TYPES: string[] =
  "Normal Fighting Flying Poison Ground Rock Bird Bug Ghost Fire Water Grass Electric Psychic Ice Dragon".split(" ");

/** For each attacking type, the order in which the cartridge applies its match-ups, which decides the rounding. */
export const MATCHUP_ORDER: Record<string, string> = {
  Water: "Fire Rock Water Grass Ground Dragon",
  Fire: "Grass Ice Fire Water Bug Rock Dragon",
  Grass: "Water Grass Fire Ground Bug Poison Rock Flying Dragon",
  Electric: "Water Electric Grass Ground Flying Dragon",
  Ground: "Flying Fire Electric Grass Bug Rock Poison",
  Ice: "Ice Water Grass Ground Flying Dragon",
  Psychic: "Psychic Fighting Poison",
  Normal: "Rock Ghost",
  Ghost: "Ghost Normal Psychic",
  Fighting: "Normal Poison Flying Psychic Bug Rock Ice Ghost",
  Poison: "Grass Poison Ground Bug Rock Ghost",
  Flying: "Electric Fighting Bug Grass Rock",
  Bug: "Fire Grass Fighting Flying Psychic Ghost Poison",
  Rock: "Fire Fighting Ground Flying Bug Ice",
  Dragon: "Dragon",
};
