// Where things lie in English Crystal. Revisions 1.0 and 1.1 agree on all of it. Each line ends with the label that
// pret's disassembly has for the place.

/** Offsets in the ROM's file. */
export const enum Rom {
  // Colours
  EnvironmentPalettes = 0xb279, // EnvironmentColorsPointers
  GroundPalettes = 0xb319, // TilesetBGPalette
  PeoplePalettes = 0xb469, // MapObjectPals
  RoofPalettes = 0xb569, // RoofPals
  ComCentrePalettes = 0x49501, // PokeComPalette
  TowerPalettes = 0x49550, // BattleTowerInsidePalette
  IcePathPalettes = 0x4959f, // IcePathPalette
  HousePalettes = 0x495ee, // HousePalette
  RadioTowerPalettes = 0x4963d, // RadioTowerPalette
  MansionPalettes = 0x4967d, // MansionPalette1
  MansionYellow = 0x496fe, // MansionPalette2

  // Tiles and poses
  GroupRoofs = 0x1c021, // MapGroupRoofs
  Roofs = 0x1c03c, // Roofs
  Poses = 0x4049, // Facings
  Emotes = 0x1444d, // Emotes
  Sprites = 0x14736, // OverworldSprites
  SpriteSpecies = 0x14495, // SpriteMons
  SpeciesIcons = 0x8eac4, // MonMenuIcons
  Icons = 0x8ebbf, // IconPointers
  BoyFishing = 0xb84f2, // FishingGFX
  GirlFishing = 0xb8582, // KrisFishingGFX

  // The routines that a tileset's animation names, and their frames
  AnimationEnd = 0xfc2fb, // DoneTileAnimation
  CountToEight = 0xfc2ff, // StandingTileFrame8
  CountOn = 0xfc673, // StandingTileFrame
  SwayHeldTile = 0xfc309, // ScrollTileRightLeft
  SinkHeldTile = 0xfc36a, // ScrollTileDown
  HoldTile = 0xfc6a2, // ReadTileToAnimBuffer
  PutHeldTile = 0xfc696, // WriteTileFromAnimBuffer
  AnimateFountain = 0xfc387, // AnimateFountainTile
  FountainFrames = 0xfc3a2, // AnimateFountainTile.FountainTileFramePointers
  AnimateWater = 0xfc402, // AnimateWaterTile
  WaterFrames = 0xfc41c, // AnimateWaterTile.WaterTileFrames
  AnimateLeftTree = 0xfc45c, // ForestTreeLeftAnimation
  AnimateRightTree = 0xfc4c4, // ForestTreeRightAnimation
  AnimateLeftTreeAgain = 0xfc4f2, // ForestTreeLeftAnimation2
  AnimateRightTreeAgain = 0xfc51c, // ForestTreeRightAnimation2
  LeftTreeFrames = 0xfc484, // ForestTreeLeftFrames
  RightTreeFrames = 0xfc4a4, // ForestTreeRightFrames
  AnimateFlower = 0xfc56d, // AnimateFlowerTile
  FlowerFrames = 0xfc58c, // AnimateFlowerTile.FlowerTileFrames
  AnimateLateLava = 0xfc5cc, // AnimateLavaBubbleTile1
  AnimateLava = 0xfc5eb, // AnimateLavaBubbleTile2
  LavaFrames = 0xfc605, // LavaBubbleTileFrames
  AnimatePillar = 0xfc645, // AnimateTowerPillarTile
  AnimateWhirlpool = 0xfc678, // AnimateWhirlpoolTile
  AnimateWaterColour = 0xfc6d7, // AnimateWaterPalette
  FlickerEntrance = 0xfc71e, // FlickeringCaveEntrancePalette

  // The town map
  Landmarks = 0x1ca8c3, // Landmarks
  TownMapTiles = 0xf8ba0, // TownMapGFX
  TownMapColouring = 0x91f4b, // TownMapPals.PalMap
  JohtoMap = 0x91fff, // JohtoMap
  KantoMap = 0x92168, // KantoMap
  BoysGearPalettes = 0xb729, // MalePokegearPals
  GirlsGearPalettes = 0xb759, // FemalePokegearPals

  // Maps
  MapGroups = 0x94000, // MapGroupPointers
  MapScenes = 0x4d01e, // MapScenes
  Tilesets = 0x4d596, // Tilesets
  Permissions = 0x4ce1f, // CollisionPermissionTable
  Behaviours = 0x4273, // SpriteMovementData
  SpawnPoints = 0x152ab, // SpawnPoints
  EngineFlags = 0x80462, // EngineFlags
}
