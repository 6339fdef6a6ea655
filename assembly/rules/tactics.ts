// The Simple player, and what the search needs to know of a generation's battles.

export { appraiseView, imagineBattle, rollOut, stepsPlayed } from "../gen1/tactics/rollout";
export { pickAction } from "../gen1/tactics/simple";
