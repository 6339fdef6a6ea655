/**
 * The cartridge's effect scripts and the moves that run them; Showdown models many of these otherwise. The number after
 * a move is the stat that it changes, counted from Attack: Defense, Speed, Sp. Atk, Sp. Def, accuracy, evasion.
 * The order matters: assembly/gen2/battle/ tests for ranges.
 */
export const EFFECTS: Record<string, string> = {
  // Attacks that take the usual steps and no more. Moves named nowhere here have no effect.
  None: "",
  AlwaysHits: "swift feintattack vitalthrow",
  JumpKick: "jumpkick highjumpkick",
  Explode: "selfdestruct explosion",
  // Attacks whose power is worked out.
  Return: "return",
  Frustration: "frustration",
  HiddenPower: "hiddenpower",
  Magnitude: "magnitude",
  // Attacks whose damage depends on the target's state, as Magnitude's does. The last three roll for a side effect.
  FalseSwipe: "falseswipe",
  Pursuit: "pursuit",
  Gust: "gust",
  Earthquake: "earthquake",
  Twister: "twister",
  Stomp: "stomp",
  // Attacks with a chance of a side effect.
  FlinchChance: "rollingkick headbutt bite lowkick boneclub rockslide hyperfang",
  PoisonChance: "poisonsting smog sludge sludgebomb",
  BurnChance: "firepunch ember flamethrower fireblast",
  FreezeChance: "icepunch icebeam blizzard powdersnow",
  ParalysisChance: "thunderpunch bodyslam thundershock thunderbolt lick zapcannon spark dragonbreath",
  ConfusionChance: "psybeam confusion dizzypunch dynamicpunch",
  LowerChance:
    "aurorabeam:0 acid:1 irontail:1 rocksmash:1 bubblebeam:2 constrict:2 bubble:2 icywind:2 psychic:4 crunch:4 shadowball:4 mudslap:5 octazooka:5",
  RaiseChance: "metalclaw:0 steelwing:1",
  RaiseAllChance: "ancientpower",
  Snore: "snore",
  SkyAttack: "skyattack",
  FlameWheel: "flamewheel sacredfire",
  Thief: "thief",
  // Attacks whose effect runs even if the target faints, as the two above do.
  Drain: "absorb megadrain leechlife gigadrain",
  DreamEater: "dreameater",
  Recoil: "takedown doubleedge submission struggle",
  PayDay: "payday",
  HyperBeam: "hyperbeam",
  RapidSpin: "rapidspin",
  // An attack that rolls for its side effect only after the blow.
  TriAttack: "triattack",
  // Attacks that take the usual steps after a turn of charging, as Sky Attack does.
  Charge: "razorwind fly dig",
  SkullBash: "skullbash",
  SolarBeam: "solarbeam",
  // Attacks that take the steps in another order, or take others.
  Thrash: "thrash petaldance outrage",
  Rollout: "rollout",
  Bide: "bide",
  Wrap: "bind wrap firespin clamp whirlpool",
  Rage: "rage",
  FuryCutter: "furycutter",
  Thunder: "thunder",
  Present: "present",
  MultiHit: "doubleslap cometpunch furyattack pinmissile spikecannon barrage furyswipes bonerush",
  DoubleHit: "doublekick bonemerang",
  Twineedle: "twineedle",
  TripleKick: "triplekick",
  BeatUp: "beatup",
  FixedDamage: "sonicboom dragonrage",
  LevelDamage: "seismictoss nightshade",
  Psywave: "psywave",
  SuperFang: "superfang",
  Reversal: "flail reversal",
  OneHitKnockOut: "guillotine horndrill fissure",
  Counter: "counter",
  MirrorCoat: "mirrorcoat",
  FutureSight: "futuresight",
  // Status moves that test their accuracy.
  Sleep: "sing sleeppowder hypnosis lovelykiss spore",
  Poison: "poisonpowder poisongas toxic",
  Paralyze: "stunspore thunderwave glare",
  Confuse: "supersonic confuseray sweetkiss",
  Swagger: "swagger",
  Lower: "growl:0 tailwhip:1 leer:1 stringshot:2 sandattack:5 smokescreen:5 kinesis:5 flash:5 sweetscent:6",
  LowerSharply: "charm:0 screech:1 cottonspore:2 scaryface:2",
  ForceSwitch: "whirlwind roar",
  LeechSeed: "leechseed",
  Disable: "disable",
  Encore: "encore",
  Spite: "spite",
  Mimic: "mimic",
  Conversion2: "conversion2",
  LockOn: "mindreader lockon",
  Foresight: "foresight",
  Attract: "attract",
  PainSplit: "painsplit",
  // Status moves that do not.
  Raise: "meditate:0 sharpen:0 harden:1 withdraw:1 defensecurl:1 growth:3 doubleteam:6 minimize:6",
  RaiseSharply: "swordsdance:0 barrier:1 acidarmor:1 agility:2 amnesia:4",
  BellyDrum: "bellydrum",
  Curse: "curse",
  PsychUp: "psychup",
  Haze: "haze",
  Heal: "recover softboiled milkdrink",
  SunHeal: "morningsun synthesis moonlight",
  Rest: "rest",
  HealBell: "healbell",
  Substitute: "substitute",
  Protect: "protect detect",
  Endure: "endure",
  DestinyBond: "destinybond",
  Mist: "mist",
  FocusEnergy: "focusenergy",
  MeanLook: "spiderweb meanlook",
  Nightmare: "nightmare",
  PerishSong: "perishsong",
  Spikes: "spikes",
  Safeguard: "safeguard",
  LightScreen: "lightscreen",
  Reflect: "reflect",
  RainDance: "raindance",
  SunnyDay: "sunnyday",
  Sandstorm: "sandstorm",
  Transform: "transform",
  Sketch: "sketch",
  Conversion: "conversion",
  Metronome: "metronome",
  MirrorMove: "mirrormove",
  SleepTalk: "sleeptalk",
  BatonPass: "batonpass",
  Teleport: "teleport",
  Splash: "splash",
};

/** The attacks whose scripts leave King's Rock out. It adds a chance of flinching to every other. */
export const WITHOUT_KINGS_ROCK: string[] = [
  "Gust Earthquake Twister Stomp FlameWheel DreamEater HyperBeam TriAttack Wrap Thunder OneHitKnockOut FutureSight",
  "FlinchChance PoisonChance BurnChance FreezeChance ParalysisChance ConfusionChance",
  "LowerChance RaiseChance RaiseAllChance",
].flatMap((names) => names.split(" "));

export interface Correction {
  basePower?: number;
  /** In percent, as `chance` is. */
  accuracy?: number;
  chance?: number;
  type?: string;
}

/** Counter returns only a move that has power, so the cartridge gives 1 to most of those that work theirs out. */
const TOKEN_POWER: string[] = [
  "horndrill fissure counter mirrorcoat seismictoss nightshade psywave superfang",
  "flail reversal return frustration present magnitude hiddenpower",
].flatMap((names) => names.split(" "));

/** Where the cartridge's table differs from Showdown's. */
export const CORRECTIONS: Record<string, Correction> = {
  ...Object.fromEntries(TOKEN_POWER.map((id) => [id, { basePower: 1 }])),
  sonicboom: { basePower: 20 },
  dragonrage: { basePower: 40 },
  waterfall: { chance: 0 },
  skyattack: { chance: 0 },
  rapidspin: { chance: 0 },
  swagger: { chance: 100 },
  raindance: { accuracy: 90 },
  sunnyday: { accuracy: 90 },
  curse: { type: "Curse" },
};
