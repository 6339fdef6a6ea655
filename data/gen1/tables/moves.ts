/**
 * The cartridge's effect routines and the moves that run them; Showdown models many of these otherwise. The number
 * after a move is the effect's argument. The order matters: assembly/gen1/tables/moves.ts tests for ranges.
 */
export const EFFECTS: Record<string, string> = {
  // Attacks with nothing to do after the damage. Moves named nowhere here have no effect.
  None: "",
  Swift: "swift",
  Charge: "razorwind solarbeam dig skullbash skyattack fly",
  Thrash: "thrash petaldance",
  Trap: "bind wrap firespin clamp",
  Counter: "counter",
  OneHitKnockOut: "guillotine horndrill fissure",
  SuperFang: "superfang",
  FixedDamage: "sonicboom:20 dragonrage:40 seismictoss nightshade psywave",
  JumpKick: "jumpkick highjumpkick",
  // Attacks whose effect runs even if the target faints.
  Drain: "absorb megadrain leechlife",
  DreamEater: "dreameater",
  Explode: "selfdestruct explosion",
  PayDay: "payday",
  Recoil: "takedown:4 doubleedge:4 submission:4 struggle:2",
  Rage: "rage",
  MultiHit:
    "doubleslap cometpunch furyattack pinmissile spikecannon barrage furyswipes doublekick:2 bonemerang:2 twineedle:2",
  // Attacks whose effect needs the target standing. The argument is the chance out of 256, or else the stat.
  HyperBeam: "hyperbeam",
  PoisonChance: "poisonsting:52 smog:103 sludge:103",
  BurnChance: "firepunch:26 ember:26 flamethrower:26 fireblast:77",
  FreezeChance: "icepunch:26 icebeam:26 blizzard:26",
  ParalysisChance: "thunderpunch:26 thundershock:26 thunderbolt:26 thunder:26 bodyslam:77 lick:77",
  FlinchChance: "bite:26 boneclub:26 hyperfang:26 stomp:77 rollingkick:77 headbutt:77 lowkick:77",
  ConfusionChance: "psybeam:25 confusion:25",
  LowerChance: "aurorabeam:0 acid:1 bubblebeam:2 constrict:2 bubble:2 psychic:3",
  // Status moves that leave the last damage alone.
  Conversion: "conversion",
  Haze: "haze",
  Flee: "whirlwind roar teleport",
  Mist: "mist",
  FocusEnergy: "focusenergy",
  Confuse: "supersonic confuseray",
  Heal: "recover softboiled rest",
  Transform: "transform",
  LightScreen: "lightscreen",
  Reflect: "reflect",
  Poison: "poisonpowder toxic poisongas",
  Paralyze: "stunspore thunderwave glare",
  Substitute: "substitute",
  Mimic: "mimic",
  LeechSeed: "leechseed",
  Splash: "splash",
  // Status moves that zero it. Stats count from Attack: Defense, Speed, Special, accuracy, evasion.
  Raise: "meditate:0 sharpen:0 harden:1 withdraw:1 defensecurl:1 growth:3 doubleteam:5 minimize:5",
  RaiseSharply: "swordsdance:0 barrier:1 acidarmor:1 agility:2 amnesia:3",
  Lower: "growl:0 tailwhip:1 leer:1 stringshot:2 sandattack:4 smokescreen:4 kinesis:4 flash:4",
  LowerSharply: "screech:1",
  Sleep: "sing sleeppowder hypnosis lovelykiss spore",
  Bide: "bide",
  Disable: "disable",
  Metronome: "metronome",
  MirrorMove: "mirrormove",
};

/** Where the cartridge's table differs from Showdown's. Counter reads both power and type. */
export const CORRECTIONS: Record<string, { basePower?: number; type?: string }> = {
  guillotine: { basePower: 1 },
  horndrill: { basePower: 1 },
  fissure: { basePower: 1 },
  nightshade: { basePower: 0 },
  bide: { type: "Normal" },
};
