// The picker, and what the search needs to know of a generation's battles.
export { pickAction } from "../gen1/tactics/picker";
export { appraiseView, imagineBattle, rollOut, stepsPlayed } from "../gen1/tactics/rollout";
