// How the open save's party grows.
export { isStone, lessonsBetween, moveOfLesson, refusesStones } from "../gen1/growth/changes";
export { divideExperience, noteLevelUp } from "../gen1/growth/experience";
export { obedienceWord, obedientLevel } from "../gen1/growth/obedience";
