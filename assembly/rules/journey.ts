// What a journey needs of Generation 2 beyond the other files of the door. Only the Journey edition reads this one.

export { callOffBattle, stageBattle } from "../gen2/battle/meeting";
export { Gender } from "../gen2/battle/stats";
export { unpackTiles } from "../gen2/rom/decompress";
export { ASIDE, DRAFT as WHOLE_COPY, DRAFT_BYTES, isJourneyOpen } from "../gen2/save/draft";
export { canBecomeJourney, openNewJourney, peekBox } from "../gen2/save/journey";
export { BOX_BYTES, BOX_RECORD_BYTES, Whole } from "../gen2/save/layout";
export { markOwned, unownLetterOf } from "../gen2/save/trainer";
export { firstFormOf } from "../gen2/tables/learnsets";
export { itemOfMachine, MACHINE_COUNT, machineOf, TM_COUNT } from "../gen2/tables/machines";
export { isMail } from "../gen2/tables/mail";
export { NO_HABIT, trainersItem, trainersReplacement, trainersSwitch, wildsAction } from "../gen2/tactics/trainers";
export { enrol } from "../save/members";
export { showName, spellSpecies } from "../save/names";
export { Pocket } from "../save/pocket";
export { EGG, Roster } from "../save/roster";
export { BOX } from "../save/rosters";
export { spellName } from "../save/spelling";
