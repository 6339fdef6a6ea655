export { maxPp } from "../tables/moves";
