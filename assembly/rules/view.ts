// What a player may know. A `Volatile` is used by its name, since its number is the generation's own.
export { battleView, Marks, ownViewOf, viewOf } from "../gen1/battle/live-view";
export { STAGE_COUNT, Volatile } from "../gen1/battle/state";
export { writeView } from "../gen1/battle/view";
