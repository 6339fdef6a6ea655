/**
 * The prize is `pay` times the level of the last member. A member is its species, its level and perhaps a special move,
 * which takes the third slot.
 */
export type Trainer = [name: string, pay: number, party: string];

/** Red and Blue's line-ups, each gym's leader last. */
export const GYMS: Record<string, Trainer[]> = {
  Pewter: [
    ["Jr. Trainer♂", 20, "diglett 11, sandshrew 11"],
    ["Brock", 99, "geodude 12, onix 14 bide"],
  ],
  Cerulean: [
    ["Jr. Trainer♀", 20, "goldeen 19"],
    ["Swimmer", 5, "horsea 16, shellder 16"],
    ["Misty", 99, "staryu 18, starmie 21 bubblebeam"],
  ],
  Vermilion: [
    ["Gentleman", 70, "pikachu 23"],
    ["Rocker", 25, "voltorb 20, magnemite 20, voltorb 20"],
    ["Sailor", 30, "pikachu 21, pikachu 21"],
    ["Lt. Surge", 99, "voltorb 21, pikachu 18, raichu 24 thunderbolt"],
  ],
  Celadon: [
    ["Lass", 15, "bellsprout 23, weepinbell 23"],
    ["Beauty", 70, "oddish 21, bellsprout 21, oddish 21, bellsprout 21"],
    ["Jr. Trainer♀", 20, "bulbasaur 24, ivysaur 24"],
    ["Beauty", 70, "bellsprout 24, bellsprout 24"],
    ["Lass", 15, "oddish 23, gloom 23"],
    ["Beauty", 70, "exeggcute 26"],
    ["Cooltrainer♀", 35, "weepinbell 24, gloom 24, ivysaur 24"],
    ["Erika", 99, "victreebel 29, tangela 24, vileplume 29 megadrain"],
  ],
  Fuchsia: [
    ["Juggler", 35, "hypno 38"],
    ["Juggler", 35, "drowzee 31, drowzee 31, kadabra 31, drowzee 31"],
    ["Juggler", 35, "drowzee 34, kadabra 34"],
    ["Tamer", 40, "sandslash 34, arbok 34"],
    ["Tamer", 40, "arbok 33, sandslash 33, arbok 33"],
    ["Juggler", 35, "drowzee 34, hypno 34"],
    ["Koga", 99, "koffing 37, muk 39, koffing 37, weezing 43 toxic"],
  ],
  Saffron: [
    ["Channeler", 30, "gastly 34, haunter 34"],
    ["Psychic", 10, "kadabra 31, slowpoke 31, mrmime 31, kadabra 31"],
    ["Channeler", 30, "haunter 38"],
    ["Psychic", 10, "mrmime 34, kadabra 34"],
    ["Channeler", 30, "gastly 33, gastly 33, haunter 33"],
    ["Psychic", 10, "slowpoke 33, slowpoke 33, slowbro 33"],
    ["Psychic", 10, "slowbro 38"],
    ["Sabrina", 99, "kadabra 38, mrmime 37, venomoth 38, alakazam 43 psywave"],
  ],
  Cinnabar: [
    ["Super Nerd", 25, "vulpix 36, vulpix 36, ninetales 36"],
    ["Burglar", 90, "growlithe 36, vulpix 36, ninetales 36"],
    ["Super Nerd", 25, "ponyta 34, charmander 34, vulpix 34, growlithe 34"],
    ["Burglar", 90, "ponyta 41"],
    ["Super Nerd", 25, "rapidash 41"],
    ["Burglar", 90, "vulpix 37, growlithe 37"],
    ["Super Nerd", 25, "growlithe 37, vulpix 37"],
    ["Blaine", 99, "growlithe 42, ponyta 40, rapidash 42, arcanine 47 fireblast"],
  ],
  Viridian: [
    ["Cooltrainer♂", 35, "sandslash 39, dugtrio 39"],
    ["Blackbelt", 25, "machop 40, machoke 40"],
    ["Tamer", 40, "rhyhorn 43"],
    ["Blackbelt", 25, "machoke 43"],
    ["Cooltrainer♂", 35, "rhyhorn 43"],
    ["Blackbelt", 25, "machoke 38, machop 38, machoke 38"],
    ["Tamer", 40, "arbok 39, tauros 39"],
    ["Cooltrainer♂", 35, "nidorino 39, nidoking 39"],
    ["Giovanni", 99, "rhyhorn 45, dugtrio 42, nidoqueen 44, nidoking 45, rhydon 50 fissure"],
  ],
};

export const ELITE_FOUR: Trainer[] = [
  ["Lorelei", 99, "dewgong 54, cloyster 53, slowbro 54, jynx 56, lapras 56 blizzard"],
  ["Bruno", 99, "onix 53, hitmonchan 55, hitmonlee 55, onix 56, machamp 58 fissure"],
  ["Agatha", 99, "gengar 56, golbat 56, haunter 55, arbok 58, gengar 60 toxic"],
  ["Lance", 99, "gyarados 58, dragonair 56, dragonair 56, aerodactyl 60, dragonite 62 barrier"],
];

/** Against a player who began with Bulbasaur, Charmander and Squirtle. */
export const CHAMPIONS: Trainer[] = [
  ["Champion", 99, "pidgeot 61 skyattack, alakazam 59, rhydon 61, exeggutor 61, gyarados 63, charizard 65 fireblast"],
  ["Champion", 99, "pidgeot 61 skyattack, alakazam 59, rhydon 61, arcanine 61, exeggutor 63, blastoise 65 blizzard"],
  ["Champion", 99, "pidgeot 61 skyattack, alakazam 59, rhydon 61, gyarados 61, arcanine 63, venusaur 65 megadrain"],
];

/** In the order that numbers them. */
export const ALL_TRAINERS: Trainer[] = [...Object.values(GYMS).flat(), ...ELITE_FOUR, ...CHAMPIONS];
