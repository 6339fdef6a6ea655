// How the open save's party grows.
export { evolutionOfMember, isStone, lessonsBetween, moveOfLesson, refusesStones } from "../gen1/growth/changes";
export { divideExperience } from "../gen1/growth/experience";
export { gainHappiness } from "../gen1/growth/happiness";
