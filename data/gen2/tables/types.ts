/** In the cartridge's order. Bird is unused, Curse is that move's alone, and the types from Fire on are special. */
export const TYPES: string[] = [
  "Normal Fighting Flying Poison Ground Rock Bird Bug Ghost Steel Curse",
  "Fire Water Grass Electric Psychic Ice Dragon Dark",
].flatMap((names) => names.split(" "));

/** What a player is shown. */
export const TYPE_LABELS: string[] = TYPES.map((type) => (type === "Curse" ? "???" : type));

/** For each attacking type, the order in which the cartridge applies its match-ups, which decides the rounding. */
export const MATCHUP_ORDER: Record<string, string> = {
  Normal: "Rock Steel Ghost",
  Fire: "Fire Water Grass Ice Bug Rock Dragon Steel",
  Water: "Fire Water Grass Ground Rock Dragon",
  Electric: "Water Electric Grass Ground Flying Dragon",
  Grass: "Fire Water Grass Poison Ground Flying Bug Rock Dragon Steel",
  Ice: "Water Grass Ice Ground Flying Dragon Steel Fire",
  Fighting: "Normal Ice Poison Flying Psychic Bug Rock Dark Steel Ghost",
  Poison: "Grass Poison Ground Rock Ghost Steel",
  Ground: "Fire Electric Grass Poison Flying Bug Rock Steel",
  Flying: "Electric Grass Fighting Bug Rock Steel",
  Psychic: "Fighting Poison Psychic Dark Steel",
  Bug: "Fire Grass Fighting Poison Flying Psychic Ghost Dark Steel",
  Rock: "Fire Ice Fighting Ground Flying Bug Steel",
  Ghost: "Normal Psychic Dark Steel Ghost",
  Dragon: "Dragon Steel",
  Dark: "Fighting Psychic Ghost Dark Steel",
  Steel: "Fire Water Electric Ice Rock Steel",
};
