// Showdown merges the learnsets of Gold, Silver and Crystal, and keeps no order. These tables part them again.

/** The order of moves that share a level, where it is not the one that data/gen2/parts/learnsets.ts gives them. */
export const TIED_MOVES: Record<string, string> = {
  raichu: "thundershock tailwhip quickattack thunderbolt",
  nidoranf: "growl tackle",
  nidorina: "growl tackle",
  nidoqueen: "tackle scratch doublekick tailwhip",
  nidoranm: "leer tackle",
  nidorino: "leer tackle",
  nidoking: "tackle hornattack doublekick poisonsting",
  clefable: "sing doubleslap metronome moonlight",
  wigglytuff: "sing disable defensecurl doubleslap",
  golbat: "screech leechlife supersonic",
  vileplume: "absorb sweetscent stunspore petaldance",
  dugtrio: "triattack scratch growl magnitude",
  arcanine: "roar leer takedown flamewheel",
  poliwrath: "watergun hypnosis doubleslap submission",
  victreebel: "vinewhip sleeppowder sweetscent razorleaf",
  slowpoke: "curse tackle",
  slowbro: "curse tackle growl watergun",
  grimer: "poisongas pound",
  cloyster: "withdraw supersonic aurorabeam protect",
  gastly: "hypnosis lick",
  haunter: "hypnosis lick spite",
  gengar: "hypnosis lick spite",
  exeggutor: "barrage hypnosis confusion",
  hitmonchan: "thunderpunch icepunch firepunch",
  koffing: "poisongas tackle",
  weezing: "poisongas tackle smog selfdestruct",
  starmie: "tackle rapidspin recover bubblebeam",
  crobat: "screech leechlife supersonic",
  bellossom: "absorb sweetscent stunspore petaldance",
  politoed: "watergun hypnosis doubleslap perishsong",
  hoppip: "synthesis tailwhip",
  skiploom: "splash synthesis tailwhip tackle synthesis tailwhip",
  jumpluff: "splash synthesis tailwhip tackle synthesis tailwhip",
  sunflora: "absorb pound",
  slowking: "curse tackle",
  misdreavus: "growl psywave",
  wobbuffet: "counter mirrorcoat safeguard destinybond",
  qwilfish: "spikes tackle poisonsting",
  remoraid: "psybeam aurorabeam bubblebeam",
  octillery: "psybeam aurorabeam bubblebeam",
  skarmory: "leer peck",
  houndour: "leer ember",
  houndoom: "leer ember",
  celebi: "leechseed confusion recover healbell",
};

/** As level:move. Showdown lacks a move of two of these, and the cartridge lists Muk's out of order. */
export const WHOLE_LEARNSETS: Record<string, string> = {
  muk: "1:poisongas 1:pound 1:harden 33:harden 37:disable 45:sludge 23:minimize 31:screech 45:acidarmor 60:sludgebomb",
  porygon:
    "1:conversion2 1:tackle 1:conversion 9:agility 12:psybeam 20:recover 24:sharpen 32:lockon 36:triattack 44:zapcannon",
  porygon2:
    "1:conversion2 1:tackle 1:conversion 9:agility 12:psybeam 20:recover 24:defensecurl 32:lockon 36:triattack 44:zapcannon",
};

export const NOT_IN_CRYSTAL: Record<string, string> = {
  magneton: "35:swift",
  eevee: "36:focusenergy",
  spinarak: "45:screech",
  ariados: "53:screech",
  hoppip: "1:synthesis",
  yanma: "37:swift",
  suicune: "11:watergun 21:roar 41:bubblebeam",
};

export const NOT_IN_GOLD: Record<string, string> = {
  dugtrio: "1:triattack",
  magneton: "35:triattack",
  cloyster: "33:spikes",
  eevee: "36:batonpass",
  spinarak: "45:agility",
  ariados: "53:agility",
  hoppip: "5:synthesis",
  skiploom: "5:synthesis",
  jumpluff: "5:synthesis",
  yanma: "37:wingattack",
  qwilfish: "1:spikes",
  sneasel: "65:metalclaw",
  swinub: "55:amnesia",
  piloswine: "70:amnesia",
  suicune: "11:bubblebeam 21:raindance 41:aurorabeam",
};

/** The machine moves that a strong opponent may have been taught, best first. */
export const TAUGHT_MOVES: string[] =
  "psychic surf earthquake thunderbolt icebeam fireblast sludgebomb shadowball gigadrain irontail steelwing strength".split(
    " ",
  );
