export interface Area {
  name: string;
  /** How many badges open it. */
  badges: number;
  /** The cartridge's map. */
  map: string;
  /** Ten slots of grass, cave or sea, by `SLOT_CHANCES`, or a few equally likely ones for the Super Rod. */
  red: string;
  /** Where Blue differs. A save does not tell the two apart, so half of the meetings come from each. */
  blue?: string;
}

/** Out of 256. */
export const SLOT_CHANCES: number[] = [51, 51, 39, 25, 25, 25, 13, 13, 11, 3];

/** Replays store an area's number, so a new one goes at the end. */
export const AREAS: Area[] = [
  {
    name: "Route 1",
    badges: 0,
    map: "route_1",
    red: "pidgey 3, rattata 3, rattata 3, rattata 2, pidgey 2, pidgey 3, pidgey 3, rattata 4, pidgey 4, pidgey 5",
  },
  {
    name: "Route 22",
    badges: 0,
    map: "route_22",
    red: "rattata 3, nidoranm 3, rattata 4, nidoranm 4, rattata 2, nidoranm 2, spearow 3, spearow 5, nidoranf 3, nidoranf 4",
    blue: "rattata 3, nidoranf 3, rattata 4, nidoranf 4, rattata 2, nidoranf 2, spearow 3, spearow 5, nidoranm 3, nidoranm 4",
  },
  {
    name: "Viridian Forest",
    badges: 0,
    map: "viridian_forest",
    red: "weedle 4, kakuna 5, weedle 3, weedle 5, kakuna 4, kakuna 6, metapod 4, caterpie 3, pikachu 3, pikachu 5",
    blue: "caterpie 4, metapod 5, caterpie 3, caterpie 5, metapod 4, metapod 6, kakuna 4, weedle 3, pikachu 3, pikachu 5",
  },
  {
    name: "Route 3",
    badges: 1,
    map: "route_3",
    red: "pidgey 6, spearow 5, pidgey 7, spearow 6, spearow 7, pidgey 8, spearow 8, jigglypuff 3, jigglypuff 5, jigglypuff 7",
  },
  {
    name: "Mt. Moon",
    badges: 1,
    map: "mt_moon_b2f",
    red: "zubat 9, geodude 9, zubat 10, geodude 10, zubat 11, paras 10, paras 12, clefairy 10, zubat 12, clefairy 12",
  },
  {
    name: "Route 4",
    badges: 1,
    map: "route_4",
    red: "rattata 10, spearow 10, rattata 8, ekans 6, spearow 8, ekans 10, rattata 12, spearow 12, ekans 8, ekans 12",
    blue: "rattata 10, spearow 10, rattata 8, sandshrew 6, spearow 8, sandshrew 10, rattata 12, spearow 12, sandshrew 8, sandshrew 12",
  },
  {
    name: "Route 24",
    badges: 1,
    map: "route_24",
    red: "weedle 7, kakuna 8, pidgey 12, oddish 12, oddish 13, abra 10, oddish 14, pidgey 13, abra 8, abra 12",
    blue: "caterpie 7, metapod 8, pidgey 12, bellsprout 12, bellsprout 13, abra 10, bellsprout 14, pidgey 13, abra 8, abra 12",
  },
  {
    name: "Route 6",
    badges: 2,
    map: "route_6",
    red: "oddish 13, pidgey 13, pidgey 15, mankey 10, mankey 12, oddish 15, oddish 16, pidgey 16, mankey 14, mankey 16",
    blue: "bellsprout 13, pidgey 13, pidgey 15, meowth 10, meowth 12, bellsprout 15, bellsprout 16, pidgey 16, meowth 14, meowth 16",
  },
  {
    name: "Route 11",
    badges: 2,
    map: "route_11",
    red: "ekans 14, spearow 15, ekans 12, drowzee 9, spearow 13, drowzee 13, ekans 15, spearow 17, drowzee 11, drowzee 15",
    blue: "sandshrew 14, spearow 15, sandshrew 12, drowzee 9, spearow 13, drowzee 13, sandshrew 15, spearow 17, drowzee 11, drowzee 15",
  },
  {
    name: "Diglett's Cave",
    badges: 2,
    map: "digletts_cave",
    red: "diglett 18, diglett 19, diglett 17, diglett 20, diglett 16, diglett 15, diglett 21, diglett 22, dugtrio 29, dugtrio 31",
  },
  {
    name: "Route 10",
    badges: 3,
    map: "route_10",
    red: "voltorb 16, spearow 16, voltorb 14, ekans 11, spearow 13, ekans 15, voltorb 17, spearow 17, ekans 13, ekans 17",
    blue: "voltorb 16, spearow 16, voltorb 14, sandshrew 11, spearow 13, sandshrew 15, voltorb 17, spearow 17, sandshrew 13, sandshrew 17",
  },
  {
    name: "Rock Tunnel",
    badges: 3,
    map: "rock_tunnel_1f",
    red: "zubat 16, zubat 17, geodude 17, machop 15, geodude 16, zubat 18, zubat 15, machop 17, onix 13, onix 15",
  },
  {
    name: "Route 8",
    badges: 3,
    map: "route_8",
    red: "pidgey 18, mankey 18, ekans 17, growlithe 16, pidgey 20, mankey 20, ekans 19, growlithe 17, growlithe 15, growlithe 18",
    blue: "pidgey 18, meowth 18, sandshrew 17, vulpix 16, pidgey 20, meowth 20, sandshrew 19, vulpix 17, vulpix 15, vulpix 18",
  },
  {
    name: "Lavender Tower",
    badges: 4,
    map: "pokemon_tower_7f",
    red: "gastly 21, gastly 22, gastly 23, gastly 24, gastly 20, haunter 28, cubone 22, cubone 24, haunter 28, haunter 30",
  },
  {
    name: "Route 15",
    badges: 4,
    map: "route_15",
    red: "oddish 24, ditto 26, pidgey 23, venonat 26, oddish 22, venonat 28, oddish 26, gloom 30, pidgeotto 28, pidgeotto 30",
    blue: "bellsprout 24, ditto 26, pidgey 23, venonat 26, bellsprout 22, venonat 28, bellsprout 26, weepinbell 30, pidgeotto 28, pidgeotto 30",
  },
  {
    name: "Route 17",
    badges: 4,
    map: "route_17",
    red: "spearow 20, spearow 22, raticate 25, doduo 24, raticate 27, doduo 26, doduo 28, raticate 29, fearow 25, fearow 27",
  },
  { name: "Pallet shore", badges: 4, map: "pallet_town", red: "tentacool 15, poliwag 15" },
  { name: "Fuchsia pond", badges: 4, map: "fuchsia_city", red: "seaking 23, krabby 15, goldeen 15, magikarp 15" },
  {
    name: "Safari East",
    badges: 5,
    map: "safari_zone_east",
    red: "nidoranm 24, doduo 26, paras 22, exeggcute 25, nidorino 33, exeggcute 23, nidoranf 24, parasect 25, kangaskhan 25, scyther 28",
    blue: "nidoranf 24, doduo 26, paras 22, exeggcute 25, nidorina 33, exeggcute 23, nidoranm 24, parasect 25, kangaskhan 25, pinsir 28",
  },
  {
    name: "Safari North",
    badges: 5,
    map: "safari_zone_north",
    red: "nidoranm 22, rhyhorn 26, paras 23, exeggcute 25, nidorino 30, exeggcute 27, nidorina 30, venomoth 32, chansey 26, tauros 28",
    blue: "nidoranf 22, rhyhorn 26, paras 23, exeggcute 25, nidorina 30, exeggcute 27, nidorino 30, venomoth 32, chansey 26, tauros 28",
  },
  { name: "Safari lake", badges: 5, map: "safari_zone_center", red: "dratini 15, krabby 15, psyduck 15, slowpoke 15" },
  {
    name: "Power Plant",
    badges: 5,
    map: "power_plant",
    red: "voltorb 21, magnemite 21, pikachu 20, pikachu 24, magnemite 23, voltorb 23, magneton 32, magneton 35, electabuzz 33, electabuzz 36",
    blue: "voltorb 21, magnemite 21, pikachu 20, pikachu 24, magnemite 23, voltorb 23, magneton 32, magneton 35, raichu 33, raichu 36",
  },
  {
    name: "Seafoam Islands",
    badges: 6,
    map: "seafoam_islands_b1f",
    red: "staryu 30, horsea 30, shellder 32, horsea 32, slowpoke 28, seel 30, slowpoke 30, seel 28, dewgong 38, seadra 37",
    blue: "shellder 30, krabby 30, staryu 32, krabby 32, psyduck 28, seel 30, psyduck 30, seel 28, dewgong 38, kingler 37",
  },
  {
    name: "Route 21",
    badges: 6,
    map: "route_21",
    red: "rattata 21, pidgey 23, raticate 30, rattata 23, pidgey 21, pidgeotto 30, pidgeotto 32, tangela 28, tangela 30, tangela 32",
  },
  {
    name: "Cinnabar Mansion",
    badges: 6,
    map: "pokemon_mansion_b1f",
    red: "koffing 33, koffing 31, growlithe 35, ponyta 32, koffing 31, weezing 40, ponyta 34, grimer 35, weezing 42, muk 42",
    blue: "grimer 33, grimer 31, vulpix 35, ponyta 32, grimer 31, muk 40, ponyta 34, koffing 35, magmar 38, weezing 42",
  },
  {
    name: "Route 23",
    badges: 7,
    map: "route_23",
    red: "ekans 26, ditto 33, spearow 26, fearow 38, ditto 38, fearow 38, arbok 41, ditto 43, fearow 41, fearow 43",
    blue: "sandshrew 26, ditto 33, spearow 26, fearow 38, ditto 38, fearow 38, sandslash 41, ditto 43, fearow 41, fearow 43",
  },
  {
    name: "Victory Road",
    badges: 8,
    map: "victory_road_3f",
    red: "machop 24, geodude 26, zubat 22, onix 42, venomoth 40, onix 45, graveler 43, golbat 41, machoke 42, machoke 45",
  },
  {
    name: "Cerulean Cave",
    badges: 8,
    map: "cerulean_cave_2f",
    red: "dodrio 51, venomoth 51, kadabra 51, rhydon 52, marowak 52, electrode 52, chansey 56, wigglytuff 54, ditto 55, ditto 60",
  },
  { name: "Vermilion dock", badges: 3, map: "vermilion_dock", red: "krabby 15, shellder 15" },
  {
    name: "Route 12",
    badges: 4,
    map: "route_12",
    red: "oddish 24, pidgey 25, pidgey 23, venonat 24, oddish 22, venonat 26, oddish 26, pidgey 27, gloom 28, gloom 30",
    blue: "bellsprout 24, pidgey 25, pidgey 23, venonat 24, bellsprout 22, venonat 26, bellsprout 26, pidgey 27, weepinbell 28, weepinbell 30",
  },
  { name: "Celadon pond", badges: 4, map: "celadon_city", red: "poliwhirl 23, slowpoke 15" },
  {
    name: "Safari Center",
    badges: 5,
    map: "safari_zone_center",
    red: "nidoranm 22, rhyhorn 25, venonat 22, exeggcute 24, nidorino 31, exeggcute 25, nidorina 31, parasect 30, scyther 23, chansey 23",
    blue: "nidoranf 22, rhyhorn 25, venonat 22, exeggcute 24, nidorina 31, exeggcute 25, nidorino 31, parasect 30, pinsir 23, chansey 23",
  },
  {
    name: "Safari West",
    badges: 5,
    map: "safari_zone_west",
    red: "nidoranm 25, doduo 26, venonat 23, exeggcute 24, nidorino 33, exeggcute 26, nidoranf 25, venomoth 31, tauros 26, kangaskhan 28",
    blue: "nidoranf 25, doduo 26, venonat 23, exeggcute 24, nidorina 33, exeggcute 26, nidoranm 25, venomoth 31, tauros 26, kangaskhan 28",
  },
  {
    name: "Route 19 sea",
    badges: 5,
    map: "route_19",
    red: "tentacool 5, tentacool 10, tentacool 15, tentacool 5, tentacool 10, tentacool 15, tentacool 20, tentacool 30, tentacool 35, tentacool 40",
  },
  { name: "Cinnabar shore", badges: 6, map: "cinnabar_island", red: "staryu 15, horsea 15, shellder 15, goldeen 15" },
  { name: "Route 23 river", badges: 7, map: "route_23", red: "slowbro 23, seaking 23, kingler 23, seadra 23" },
  {
    name: "Cerulean depths",
    badges: 8,
    map: "cerulean_cave_b1f",
    red: "rhydon 55, marowak 55, electrode 55, chansey 64, parasect 64, raichu 64, arbok 57, ditto 65, ditto 63, ditto 67",
    blue: "rhydon 55, marowak 55, electrode 55, chansey 64, parasect 64, raichu 64, sandslash 57, ditto 65, ditto 63, ditto 67",
  },
];
