// The battle without its secrets hidden, which no screen reads: its bytes to copy or hash, its members, and its dice.
export { currentSeed, reseed, rollsDrawn, useTape } from "../gen1/battle/dice";
export { refreshMember } from "../gen1/battle/level-up";
export { memberOf, STATE, STATE_BYTES } from "../gen1/battle/state";
