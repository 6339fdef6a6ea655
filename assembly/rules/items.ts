// What the bag can do, and the chances of a catch and of running.
export { catchChance, isBall } from "../gen1/battle/catching";
export { isBattleItem, needsMoveSlot, needsTarget, raisesStat, useItemAtRest } from "../gen1/battle/items";
export { runChance } from "../gen1/battle/running";
