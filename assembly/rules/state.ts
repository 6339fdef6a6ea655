// The battle without its secrets hidden, which no screen reads: its bytes to copy or hash, its members, and its dice.

export { rollsDrawn, useTape } from "../battle/dice";
export { refreshMember } from "../gen1/battle/level-up";
export { memberOf, STATE, STATE_BYTES } from "../gen1/battle/state";

export { currentSeed, reseed } from "./engine/seed";
