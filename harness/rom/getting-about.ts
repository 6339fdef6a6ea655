// The least of the game's own scripts and tables with which somebody can walk, go through doors and talk.
import { Rom, RomScript, Routine } from "../../assembly/world/addresses.ts";
import { SPRITES } from "./people.ts";

const WILD_LISTS: Rom[] = [
  ...[Rom.JohtoGrass, Rom.JohtoWater, Rom.KantoGrass, Rom.KantoWater],
  ...[Rom.SwarmGrass, Rom.SwarmWater, Rom.RoamingRoutes],
];
const [BY_DOOR, OVER_EDGE] = [0xf5, 0xf7];

/** On foot, on the bicycle and on water. */
const travelSprites = (first: number): string => `db 0, ${first}, 1, ${first + 1}, 4, ${SPRITES.rock}, 0xff`;

export const GETTING_ABOUT: Record<number, string> = {
  [RomScript.Turn]: `deactivatefacing 3; callasm ${Routine.EnableWildEncounters}; end`,
  [RomScript.Warp]: `newloadmap ${BY_DOOR}; end`,
  [RomScript.CrossEdge]: `reloadend ${OVER_EDGE}`,
  [RomScript.FaceAndTell]: "faceplayer",
  [RomScript.Tell]: "opentext; repeattext -1, -1; waitbutton; closetext; end",
  [RomScript.StartMenu]: `callasm ${Routine.StartMenu}; end`,
  [RomScript.UseRegisteredItem]: `callasm ${Routine.SelectMenu}; end`,
  [Rom.BoysSprites]: travelSprites(SPRITES.boy),
  [Rom.GirlsSprites]: travelSprites(SPRITES.girl),
  [Rom.BoysUsualName]: 'db "ROWAN@"',
  [Rom.GirlsUsualName]: 'db "HAZEL@"',
  ...Object.fromEntries(WILD_LISTS.map((list) => [list, "db 0xff"])),
};
