// Members, the builds that they come from, and a build as it crosses the air. Sizes differ between generations.
export {
  equipBuild,
  GENERATION,
  HAS_HELD_ITEMS,
  INTERRUPTS_TURNS,
  itemOfBuild,
  readBuild,
  WRITTEN_BUILD_BYTES,
  writeBuild,
} from "../gen1/battle/codec";
export { Member } from "../gen1/battle/state";
export { Build, dvOf, STAT_COUNT, STAT_EXP_COUNT } from "../gen1/battle/stats";
export { hasTraits, setHappiness, TYPES_OF_HIDDEN_POWER } from "../gen1/battle/traits";
