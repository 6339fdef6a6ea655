// What any creature of a species knows and becomes.
export { canLearn, evolutionOf, grownForm, naturalMoves, trainedMoves } from "../gen1/tables/learnsets";
