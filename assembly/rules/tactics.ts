// The Simple player, and what the search needs to know of a generation's battles.

export { MIDDLING_DVS } from "./tactics/estimate";
export { appraiseView, imagineBattle, rollOut, stepsPlayed } from "./tactics/rollout";
export { pickAction } from "./tactics/simple";
export { catchRateOf, expYieldOf, HP_UNIT_SHIFT, hardestHit, spar, sparringDamage } from "./tactics/sparring";
