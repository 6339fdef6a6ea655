// Where things lie in English Crystal. Revisions 1.0 and 1.1 agree on all of it. Each line ends with the label that
// pret's disassembly has for the place.

/** Offsets in the ROM's file. */
export const enum Rom {
  // Maps
  MapGroups = 0x94000, // MapGroupPointers
  MapScenes = 0x4d01e, // MapScenes
  Tilesets = 0x4d596, // Tilesets
  Permissions = 0x4ce1f, // CollisionPermissionTable
  Behaviours = 0x4273, // SpriteMovementData
  SpawnPoints = 0x152ab, // SpawnPoints
  EngineFlags = 0x80462, // EngineFlags
}
