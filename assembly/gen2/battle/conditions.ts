// The names of what can hold for a fighter, a side or the whole battle.

export const enum Stat {
  Attack,
  Defense,
  Speed,
  SpecialAttack,
  SpecialDefense,
  Accuracy,
  Evasion,
}

/** What ends when a fighter leaves the field, unless Baton Pass hands it on. Both players know of these. */
export const enum Volatile {
  Bide = 1 << 0,
  Thrashing = 1 << 1,
  Rollout = 1 << 2,
  Charging = 1 << 3,
  Flying = 1 << 4,
  Underground = 1 << 5,
  Confused = 1 << 6,
  Recharging = 1 << 7,
  Rage = 1 << 8,
  Disabled = 1 << 9,
  XAccuracy = 1 << 10,
  Mist = 1 << 11,
  FocusEnergy = 1 << 12,
  Substitute = 1 << 13,
  Seeded = 1 << 14,
  Toxic = 1 << 15,
  Transformed = 1 << 16,
  InLove = 1 << 17,
  Nightmare = 1 << 18,
  Cursed = 1 << 19,
  /** By the foe's Foresight. */
  Identified = 1 << 20,
  /** The foe's next move cannot miss it. */
  LockedOn = 1 << 21,
  /** It keeps the foe from leaving. */
  MeanLook = 1 << 22,
  Protect = 1 << 23,
  Endure = 1 << 24,
  DestinyBond = 1 << 25,
  Curled = 1 << 26,
  Minimized = 1 << 27,
  Encored = 1 << 28,
  Wrapped = 1 << 29,
  Perishing = 1 << 30,
}

/** The cartridge's own bookkeeping about a side, of which no event tells. */
export const enum Memo {
  Flinched = 1 << 0,
  /** It cannot thaw in this turn. */
  JustFrozen = 1 << 1,
  /** A missed Beat Up never finished counting its blows. */
  OpenLoop = 1 << 2,
  /** Metronome, Mirror Move or Sleep Talk began the selected move. */
  Called = 1 << 3,
  /** It is being called back, or came in by a switch in this turn, so Pursuit hits it twice as hard. */
  Switched = 1 << 4,
}

/** What holds for a side whoever is on the field. Each is a place in `Fighter.conditions`. */
export const enum SideCondition {
  /** They lie on this side. */
  Spikes,
  Safeguard,
  LightScreen,
  Reflect,
  /** This side has foreseen a blow on the other. */
  FutureSight,
}

export const enum Weather {
  None,
  Rain,
  Sun,
  Sandstorm,
}

/** What Morning Sun, Synthesis and Moonlight go by. */
export const enum Daylight {
  /** As in a link battle: each heals as at its own time. */
  Ignored,
  Morning,
  Day,
  Night,
}

/** Where the next step takes a turn up. */
export const enum Phase {
  /** Between turns. */
  Choose,
  /** The side that moves first has used Baton Pass, and must name who comes in. */
  BatonPassFirst,
  BatonPassSecond,
  /** Plus the number of the test that found a faint: 0 during the actions, and 1 to 10 at the turn's end. */
  Faint,
}
