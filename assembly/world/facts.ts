// Numbers that the cartridge's code has built in, and not in a table.

export const enum MapId {
  Route35Gate = 0x0a0f,
  Route36Gate = 0x0a11,
  Route36 = 0x0a03,
  Route37 = 0x0a04,
  Route42 = 0x0205,
  LakeOfRage = 0x0906,
  MountMoonSquare = 0x0f0a,
  TinTowerRoof = 0x0f0c,
  UpstairsInCenter = 0x1401,
  GoldenrodUnderground = 0x0335,
  RadioTowerThirdFloor = 0x0313,
  AerodactylChamber = 0x031a,
  KabutoChamber = 0x0318,
  Nowhere = 0xffff,
}

export const enum EventId {
  TogepiHatched = 0x0054,
  HoOhWallOpened = 0x0326,
  KabutoWallOpened = 0x0327,
  OmanyteWallOpened = 0x0328,
  AerodactylWallOpened = 0x0329,
  PosterHangs = 0x02cc,
  /** Followed by those for the two ornaments and the big doll. */
  NoConsole = 0x0741,
  Count = 2048,
}

export const enum Landmark {
  None = 0,
  RuinsOfAlph = 9,
  RadioTower = 17,
  NationalPark = 19,
  Mahogany = 36,
  LakeOfRage = 38,
  FirstInKanto = 47,
  UndergroundPath = 59,
  PowerPlant = 68,
  LavenderRadioTower = 70,
  IndigoPlateau = 90,
  FastShip = 95,
  /** These two are only where creatures were met. */
  Gift = 126,
  Event = 127,
}

/** Rows of `Rom.SpawnPoints`. */
export const enum Spawn {
  Home = 0,
  IndigoPlateau = 13,
  NewBark = 14,
  MountSilver = 26,
  None = 0xff,
}

/** The values of `Saved.Travel`. */
export const enum Travel {
  Foot = 0,
  Bike = 1,
  Skates = 2,
  Surf = 4,
  SurfOnPikachu = 8,
}

/** Bits from `Saved.StatusFlags` on. */
export const enum StatusBit {
  Pokedex = 0,
  Flash = 2,
  RocketSignal = 4,
  NoEncounters = 5,
  Champion = 6,
  RocketsInTower = 8,
  Safari = 9,
  InContest = 10,
  BikeShopWillCall = 12,
  ReachedGoldenrod = 14,
}

/** Bits of `Saved.GearFlags`. */
export const enum GearBit {
  Map,
  Radio,
  Phone,
  Expansion,
  Owned = 7,
}

/** Bits of `Saved.BikeFlags`. */
export const enum BikeBit {
  Strength = 0,
  MustRide = 1,
  Downhill = 2,
}

/** Bits from `Saved.DailyFlags1` on. */
export const enum DailyBit {
  FishSwarm = 2,
  FruitHasGrown = 4,
  GotShuckle = 5,
  Bargained = 6,
  DunsparceSwarm = 18,
  YanmaSwarm = 19,
}

/** Bits of `Saved.JohtoBadges`. */
export const enum JohtoBadge {
  Zephyr = 0,
  Hive = 1,
  Plain = 2,
  Fog = 3,
  Storm = 5,
  Glacier = 6,
  Rising = 7,
}

export const enum SpriteId {
  BigSnorlax = 51,
  BigLapras = 71,
  FirstSpecies = 128,
  MansBoarder = 224,
  LadysBoarder = 225,
  /** From here on `Saved.VariableSprites` says which. The first four are the bedroom's console, ornaments and doll. */
  FirstVariable = 240,
  BigDoll = 243,
}

export const enum CentreTileset {
  Center = 7,
  GoldenrodCenter = 21,
}

export const enum Contact {
  Mother = 1,
  Bill = 3,
  Elm = 4,
}

export const enum BattleType {
  Normal = 0,
  /** Losing it does not send the player home. */
  CanLose = 1,
  Tutorial = 3,
  Fish = 4,
  /** It flees at the first chance. */
  Roaming = 5,
  Contest = 6,
  /** There is no running from these last ones, but for `HeldItem` and `Tree`. */
  Shiny = 7,
  Tree = 8,
  Trap = 9,
  HeldItem = 10,
  Celebi = 11,
  Suicune = 12,
}

/** Rows of `Rom.HappinessChanges`, from 1. */
export const enum Mood {
  Fainted = 6,
  FaintedOfPoison = 7,
  Outclassed = 8,
}
