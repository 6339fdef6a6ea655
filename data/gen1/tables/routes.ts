import type { RivalBattle } from "../../league.ts";
import type { Trainer } from "./trainers.ts";

/** Against a player who began with Bulbasaur, Charmander and Squirtle. */
export const RIVAL_BATTLES: RivalBattle<Trainer>[] = [
  {
    area: "Route 1",
    badges: 0,
    lineUps: [
      ["Rival", 35, "charmander 5"],
      ["Rival", 35, "squirtle 5"],
      ["Rival", 35, "bulbasaur 5"],
    ],
  },
  {
    area: "Route 22",
    badges: 0,
    lineUps: [
      ["Rival", 35, "pidgey 9, charmander 8"],
      ["Rival", 35, "pidgey 9, squirtle 8"],
      ["Rival", 35, "pidgey 9, bulbasaur 8"],
    ],
  },
  {
    area: "Route 24",
    badges: 1,
    lineUps: [
      ["Rival", 35, "pidgeotto 18, abra 15, rattata 15, charmander 17"],
      ["Rival", 35, "pidgeotto 18, abra 15, rattata 15, squirtle 17"],
      ["Rival", 35, "pidgeotto 18, abra 15, rattata 15, bulbasaur 17"],
    ],
  },
  {
    area: "Route 11",
    badges: 2,
    lineUps: [
      ["Rival", 65, "pidgeotto 19, raticate 16, kadabra 18, charmeleon 20"],
      ["Rival", 65, "pidgeotto 19, raticate 16, kadabra 18, wartortle 20"],
      ["Rival", 65, "pidgeotto 19, raticate 16, kadabra 18, ivysaur 20"],
    ],
  },
  {
    area: "Lavender Tower",
    badges: 4,
    lineUps: [
      ["Rival", 65, "pidgeotto 25, exeggcute 23, gyarados 22, kadabra 20, charmeleon 25"],
      ["Rival", 65, "pidgeotto 25, growlithe 23, exeggcute 22, kadabra 20, wartortle 25"],
      ["Rival", 65, "pidgeotto 25, gyarados 23, growlithe 22, kadabra 20, ivysaur 25"],
    ],
  },
  {
    area: "Route 8",
    badges: 5,
    lineUps: [
      ["Rival", 65, "pidgeot 37, exeggcute 38, gyarados 35, alakazam 35, charizard 40"],
      ["Rival", 65, "pidgeot 37, growlithe 38, exeggcute 35, alakazam 35, blastoise 40"],
      ["Rival", 65, "pidgeot 37, gyarados 38, growlithe 35, alakazam 35, venusaur 40"],
    ],
  },
  {
    area: "Route 23",
    badges: 8,
    lineUps: [
      ["Rival", 65, "pidgeot 47, rhyhorn 45, exeggcute 45, gyarados 47, alakazam 50, charizard 53"],
      ["Rival", 65, "pidgeot 47, rhyhorn 45, growlithe 45, exeggcute 47, alakazam 50, blastoise 53"],
      ["Rival", 65, "pidgeot 47, rhyhorn 45, gyarados 45, growlithe 47, alakazam 50, venusaur 53"],
    ],
  },
];

/**
 * Some of Red and Blue's trainers from each place's map or the maps beside it. The progress file and the replays number
 * the rows in this order, so add a row only at the end.
 */
export const ROUTES: Record<string, Trainer[]> = {
  "Viridian Forest": [
    ["Bug Catcher", 10, "weedle 6, caterpie 6"],
    ["Bug Catcher", 10, "weedle 7, kakuna 7, weedle 7"],
    ["Bug Catcher", 10, "weedle 9"],
  ],
  "Route 3": [
    ["Lass", 15, "pidgey 9, pidgey 9"],
    ["Lass", 15, "rattata 10, nidoranm 10"],
    ["Bug Catcher", 10, "caterpie 11, metapod 11"],
    ["Youngster", 15, "rattata 11, ekans 11"],
    ["Youngster", 15, "spearow 14"],
    ["Lass", 15, "jigglypuff 14"],
  ],
  "Mt. Moon": [
    ["Hiker", 35, "geodude 10, geodude 10, onix 10"],
    ["Lass", 15, "oddish 11, bellsprout 11"],
    ["Super Nerd", 25, "magnemite 11, voltorb 11"],
    ["Rocket", 30, "rattata 13, zubat 13"],
    ["Super Nerd", 25, "grimer 12, voltorb 12, koffing 12"],
    ["Lass", 15, "clefairy 14"],
    ["Rocket", 30, "raticate 16"],
  ],
  "Route 24": [
    ["Bug Catcher", 10, "caterpie 14, weedle 14"],
    ["Lass", 15, "pidgey 14, nidoranf 14"],
    ["Lass", 15, "pidgey 16, nidoranf 16"],
    ["Jr. Trainer♂", 20, "mankey 18"],
    ["Rocket", 30, "ekans 15, zubat 15"],
    ["Hiker", 35, "machop 15, geodude 15"],
    ["Youngster", 15, "slowpoke 17"],
    ["Hiker", 35, "onix 17"],
  ],
  "Route 6": [
    ["Jr. Trainer♀", 20, "rattata 16, pikachu 16"],
    ["Bug Catcher", 10, "weedle 16, caterpie 16, weedle 16"],
    ["Jr. Trainer♂", 20, "spearow 16, raticate 16"],
    ["Jr. Trainer♂", 20, "squirtle 20"],
    ["Bug Catcher", 10, "butterfree 20"],
  ],
  "Route 11": [
    ["Youngster", 15, "rattata 17, rattata 17, raticate 17"],
    ["Gambler", 70, "bellsprout 18, oddish 18"],
    ["Gambler", 70, "growlithe 18, vulpix 18"],
    ["Youngster", 15, "sandshrew 19, zubat 19"],
    ["Engineer", 50, "magnemite 21"],
  ],
  "Route 10": [
    ["Hiker", 35, "onix 19, graveler 19"],
    ["Pokémaniac", 50, "cubone 20, slowpoke 20"],
    ["Jr. Trainer♀", 20, "pikachu 20, clefairy 20"],
    ["Hiker", 35, "geodude 21, onix 21"],
    ["Jr. Trainer♀", 20, "pidgey 21, pidgeotto 21"],
  ],
  "Rock Tunnel": [
    ["Hiker", 35, "geodude 19, machop 19, geodude 19, geodude 19"],
    ["Pokémaniac", 50, "slowpoke 20, slowpoke 20, slowpoke 20"],
    ["Jr. Trainer♀", 20, "jigglypuff 21, pidgey 21, meowth 21"],
    ["Pokémaniac", 50, "charmander 22, cubone 22"],
    ["Pokémaniac", 50, "slowpoke 25"],
  ],
  "Route 8": [
    ["Lass", 15, "pidgey 19, rattata 19, nidoranm 19, meowth 19, pikachu 19"],
    ["Gambler", 70, "poliwag 22, poliwag 22, poliwhirl 22"],
    ["Lass", 15, "clefairy 22, clefairy 22"],
    ["Lass", 15, "meowth 24, meowth 24, meowth 24"],
    ["Super Nerd", 25, "koffing 26"],
  ],
  "Lavender Tower": [
    ["Channeler", 30, "gastly 22"],
    ["Channeler", 30, "haunter 23"],
    ["Rocket", 30, "zubat 23, rattata 23, raticate 23, zubat 23"],
    ["Channeler", 30, "gastly 24"],
    ["Rocket", 30, "koffing 26, drowzee 26"],
  ],
  "Route 15": [
    ["Biker", 20, "koffing 25, koffing 25, weezing 25, koffing 25, grimer 25"],
    ["Jr. Trainer♀", 20, "gloom 28, oddish 28, oddish 28"],
    ["Biker", 20, "koffing 28, grimer 28, weezing 28"],
    ["Beauty", 70, "bulbasaur 29, ivysaur 29"],
    ["Jr. Trainer♀", 20, "clefairy 33"],
  ],
  "Route 17": [
    ["Biker", 20, "koffing 25, weezing 25, koffing 25, koffing 25, weezing 25"],
    ["Biker", 20, "weezing 28, koffing 28, weezing 28"],
    ["Cue Ball", 25, "machop 29, machoke 29"],
    ["Biker", 20, "weezing 29, muk 29"],
    ["Cue Ball", 25, "machoke 33"],
  ],
  "Seafoam Islands": [
    ["Swimmer", 5, "horsea 28, horsea 28, seadra 28, horsea 28"],
    ["Jr. Trainer♀", 20, "tentacool 30, horsea 30, seel 30"],
    ["Beauty", 70, "shellder 30, shellder 30, cloyster 30"],
    ["Beauty", 70, "poliwag 31, seaking 31"],
    ["Swimmer", 5, "staryu 35"],
  ],
  "Route 21": [
    ["Cue Ball", 25, "tentacool 31, tentacool 31, tentacruel 31"],
    ["Swimmer", 5, "poliwhirl 32, tentacool 32, seadra 32"],
    ["Swimmer", 5, "staryu 33, wartortle 33"],
    ["Swimmer", 5, "starmie 37"],
  ],
  "Cinnabar Mansion": [
    ["Scientist", 50, "electrode 29, weezing 29"],
    ["Burglar", 90, "charmander 34, charmeleon 34"],
    ["Burglar", 90, "growlithe 34, ponyta 34"],
    ["Burglar", 90, "ninetales 38"],
  ],
  "Victory Road": [
    ["Pokémaniac", 50, "charmeleon 40, lapras 40, lickitung 40"],
    ["Cooltrainer♂", 35, "ivysaur 42, wartortle 42, charmeleon 42, charizard 42"],
    ["Cooltrainer♂", 35, "exeggutor 43, cloyster 43, arcanine 43"],
    ["Cooltrainer♂", 35, "kingler 43, tentacruel 43, blastoise 43"],
    ["Cooltrainer♀", 35, "persian 44, ninetales 44"],
    ["Juggler", 35, "mrmime 48"],
  ],
};
