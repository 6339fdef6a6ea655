// What each side owes, what it may choose, and the step that plays both choices.
export { legalActions, owedBy } from "../gen1/battle/legal";
export { resolveTurn } from "../gen1/battle/turn";
export { commonActionsOf, playTurn, refusalOf } from "./engine/turn";
