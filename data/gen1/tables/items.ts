const FIRST_HM = 196;
const HM_MOVES: string[] = ["Cut", "Fly", "Surf", "Strength", "Flash"];
const TM_MOVES: string[] = [
  "Mega Punch, Razor Wind, Swords Dance, Whirlwind, Mega Kick, Toxic, Horn Drill, Body Slam, Take Down, Double-Edge",
  "Bubble Beam, Water Gun, Ice Beam, Blizzard, Hyper Beam, Pay Day, Submission, Counter, Seismic Toss, Rage",
  "Mega Drain, Solar Beam, Dragon Rage, Thunderbolt, Thunder, Earthquake, Fissure, Dig, Psychic, Teleport",
  "Mimic, Double Team, Reflect, Bide, Metronome, Self-Destruct, Egg Bomb, Fire Blast, Swift, Skull Bash",
  "Soft-Boiled, Dream Eater, Sky Attack, Rest, Thunder Wave, Psywave, Explosion, Rock Slide, Tri Attack, Substitute",
].flatMap((ten) => ten.split(", "));

/** By the ids of their items. */
export const MACHINE_MOVES: Map<number, string> = new Map(
  [...HM_MOVES, ...TM_MOVES].map((move, index) => [FIRST_HM + index, move]),
);

function machines(kind: string, firstId: number, moves: string[]): [number, string][] {
  return moves.map((_, index) => [firstId + index, kind + String(index + 1).padStart(2, "0")]);
}

/** Names by the id that a save uses. The cartridge leaves gaps, and id 50 is an unused twin of PP Up. */
export const ITEMS: Map<number, string> = new Map([
  [1, "Master Ball"],
  [2, "Ultra Ball"],
  [3, "Great Ball"],
  [4, "Poké Ball"],
  [5, "Town Map"],
  [6, "Bicycle"],
  [8, "Safari Ball"],
  [9, "Pokédex"],
  [10, "Moon Stone"],
  [11, "Antidote"],
  [12, "Burn Heal"],
  [13, "Ice Heal"],
  [14, "Awakening"],
  [15, "Paralyze Heal"],
  [16, "Full Restore"],
  [17, "Max Potion"],
  [18, "Hyper Potion"],
  [19, "Super Potion"],
  [20, "Potion"],
  [21, "Boulder Badge"],
  [22, "Cascade Badge"],
  [23, "Thunder Badge"],
  [24, "Rainbow Badge"],
  [25, "Soul Badge"],
  [26, "Marsh Badge"],
  [27, "Volcano Badge"],
  [28, "Earth Badge"],
  [29, "Escape Rope"],
  [30, "Repel"],
  [31, "Old Amber"],
  [32, "Fire Stone"],
  [33, "Thunder Stone"],
  [34, "Water Stone"],
  [35, "HP Up"],
  [36, "Protein"],
  [37, "Iron"],
  [38, "Carbos"],
  [39, "Calcium"],
  [40, "Rare Candy"],
  [41, "Dome Fossil"],
  [42, "Helix Fossil"],
  [43, "Secret Key"],
  [45, "Bike Voucher"],
  [46, "X Accuracy"],
  [47, "Leaf Stone"],
  [48, "Card Key"],
  [49, "Nugget"],
  [50, "PP Up"],
  [51, "Poké Doll"],
  [52, "Full Heal"],
  [53, "Revive"],
  [54, "Max Revive"],
  [55, "Guard Spec."],
  [56, "Super Repel"],
  [57, "Max Repel"],
  [58, "Dire Hit"],
  [59, "Coin"],
  [60, "Fresh Water"],
  [61, "Soda Pop"],
  [62, "Lemonade"],
  [63, "S.S. Ticket"],
  [64, "Gold Teeth"],
  [65, "X Attack"],
  [66, "X Defend"],
  [67, "X Speed"],
  [68, "X Special"],
  [69, "Coin Case"],
  [70, "Oak's Parcel"],
  [71, "Itemfinder"],
  [72, "Silph Scope"],
  [73, "Poké Flute"],
  [74, "Lift Key"],
  [75, "Exp. All"],
  [76, "Old Rod"],
  [77, "Good Rod"],
  [78, "Super Rod"],
  [79, "PP Up"],
  [80, "Ether"],
  [81, "Max Ether"],
  [82, "Elixir"],
  [83, "Max Elixir"],
  ...machines("HM", FIRST_HM, HM_MOVES),
  ...machines("TM", FIRST_HM + HM_MOVES.length, TM_MOVES),
]);

/** What a player is shown: the name, and after a machine's its move. */
export function itemLabel(id: number): string | undefined {
  const move = MACHINE_MOVES.get(id);
  return move ? `${ITEMS.get(id)} ${move}` : ITEMS.get(id);
}

export function itemId(name: string): number {
  const [id] = [...ITEMS].findLast(([, other]) => other === name) ?? [];
  if (id === undefined) throw new Error(`No item is called ${name}`);
  return id;
}
