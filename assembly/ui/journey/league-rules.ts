// What the league's screens ask of the world. The other editions drop an import from this folder, and so from the world.

export { foesAction, noteFightsTurn, settleFight } from "../../world/wild/fight";
