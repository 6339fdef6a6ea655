// What each side owes, what it may choose, and the step that plays both choices.
export { commonActionsOf, legalActions, owedBy, refusalOf } from "../gen1/battle/legal";
export { playTurn, resolveTurn } from "../gen1/battle/turn";
