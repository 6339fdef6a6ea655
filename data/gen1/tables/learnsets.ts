// Showdown merges the learnsets of Red, Blue and Yellow, and keeps no order. These tables part them again.

/** Red and Blue's first moves, where they are not Showdown's in the order that data/gen1/parts/learnsets.ts gives them. */
export const START_MOVES: Record<string, string> = {
  nidoranf: "growl tackle",
  nidorina: "growl tackle scratch",
  nidoqueen: "tackle scratch tailwhip bodyslam",
  nidoranm: "leer tackle",
  nidorino: "leer tackle hornattack",
  clefable: "sing doubleslap minimize metronome",
  ninetales: "ember tailwhip quickattack roar",
  wigglytuff: "sing disable defensecurl doubleslap",
  vileplume: "stunspore sleeppowder acid petaldance",
  venomoth: "tackle disable poisonpowder leechlife",
  primeape: "scratch leer karatechop furyswipes",
  arcanine: "roar ember leer takedown",
  poliwrath: "hypnosis watergun doubleslap bodyslam",
  kadabra: "teleport confusion disable",
  alakazam: "teleport confusion disable",
  victreebel: "sleeppowder stunspore acid razorleaf",
  cloyster: "withdraw supersonic clamp aurorabeam",
  gastly: "lick confuseray nightshade",
  haunter: "lick confuseray nightshade",
  gengar: "lick confuseray nightshade",
  marowak: "boneclub growl leer focusenergy",
  rhyhorn: "hornattack",
  chansey: "pound doubleslap",
  tangela: "constrict bind",
  mrmime: "confusion barrier",
  gyarados: "bite dragonrage leer hydropump",
  eevee: "tackle sandattack",
  vaporeon: "tackle sandattack quickattack watergun",
  jolteon: "tackle sandattack quickattack thundershock",
  flareon: "tackle sandattack quickattack ember",
  articuno: "peck icebeam",
  zapdos: "thundershock drillpeck",
  mewtwo: "confusion disable swift psychic",
};

/** As level:move. */
export const NOT_IN_RED: Record<string, string> = {
  metapod: "7:harden",
  butterfree: "10:confusion 13:poisonpowder 14:stunspore 15:sleeppowder 18:supersonic 23:whirlwind 28:gust 34:psybeam",
  pikachu: "6:tailwhip 8:thunderwave 11:quickattack 15:doubleteam 20:slam 26:thunderbolt 41:thunder 50:lightscreen",
  nidoranf: "12:doublekick 17:poisonsting 23:tailwhip 30:bite 38:furyswipes",
  nidorina: "12:doublekick 19:poisonsting 27:tailwhip 36:bite 46:furyswipes",
  nidoqueen: "12:doublekick",
  nidoranm: "12:doublekick 17:poisonsting 23:focusenergy 30:furyattack 38:horndrill",
  nidorino: "12:doublekick 19:poisonsting 27:focusenergy 36:furyattack 46:horndrill",
  nidoking: "12:doublekick",
  venonat: "11:supersonic 19:confusion 22:poisonpowder",
  venomoth: "22:poisonpowder",
  mankey: "9:lowkick 45:screech",
  primeape: "9:lowkick 28:rage 45:screech",
  cubone: "10:boneclub 13:tailwhip 18:headbutt",
  marowak: "10:boneclub 13:tailwhip 18:headbutt",
  chansey: "12:doubleslap",
  tangela: "24:bind 27:absorb 29:vinewhip 48:growth",
  scyther: "50:wingattack",
  pinsir: "21:bind",
  eevee: "8:sandattack 16:growl 23:quickattack 30:bite 36:focusenergy 42:takedown",
  vaporeon: "8:sandattack 16:watergun 23:quickattack 30:bite 36:aurorabeam 42:haze 42:mist 47:acidarmor 52:hydropump",
  jolteon:
    "8:sandattack 16:thundershock 23:quickattack 30:doublekick 36:pinmissile 42:thunderwave 47:agility 52:thunder",
  flareon: "8:sandattack 16:ember 23:quickattack 30:bite 36:firespin 42:smog 47:leer 52:flamethrower",
};

export const NOT_IN_YELLOW: Record<string, string> = {
  butterfree: "12:confusion 15:poisonpowder 16:stunspore 17:sleeppowder 21:supersonic 26:whirlwind 32:psybeam",
  pikachu: "9:thunderwave 16:quickattack 26:swift 43:thunder",
  nidoranf: "14:poisonsting 21:tailwhip 29:bite 36:furyswipes 43:doublekick",
  nidorina: "14:poisonsting 23:tailwhip 32:bite 41:furyswipes 50:doublekick",
  nidoqueen: "14:poisonsting",
  nidoranm: "14:poisonsting 21:focusenergy 29:furyattack 36:horndrill 43:doublekick",
  nidorino: "14:poisonsting 23:focusenergy 32:furyattack 41:horndrill 50:doublekick",
  nidoking: "14:poisonsting",
  venonat: "24:poisonpowder",
  venomoth: "24:poisonpowder",
  tangela: "29:absorb 49:growth",
  eevee: "27:quickattack 31:tailwhip 37:bite 45:takedown",
  vaporeon: "27:quickattack 31:watergun 37:tailwhip 40:bite 42:acidarmor 44:haze 48:mist 54:hydropump",
  jolteon:
    "27:quickattack 31:thundershock 37:tailwhip 40:thunderwave 42:doublekick 44:agility 48:pinmissile 54:thunder",
  flareon: "27:quickattack 31:ember 37:tailwhip 40:bite 42:leer 44:firespin 48:rage 54:flamethrower",
};

/** By a TM or an HM, as species:move. */
export const TAUGHT_ONLY_IN_RED: string[] = ["mewtwo:payday"];
export const TAUGHT_ONLY_IN_YELLOW: string[] =
  "charizard:fly butterfree:flash venonat:flash venomoth:flash diglett:cut dugtrio:cut kabutops:cut".split(" ");

/** The machine moves that a strong opponent may have been taught, best first. */
export const TAUGHT_MOVES: string[] =
  "psychic surf earthquake thunderbolt icebeam fireblast rockslide bodyslam megadrain submission doubleedge".split(" ");
