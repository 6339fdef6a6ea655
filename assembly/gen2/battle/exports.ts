export { maxPp } from "../tables/moves";
export { genderOf, hiddenPowerType, isShiny } from "./stats";
