// The door to a generation's save. Importing it also gives store/ that format.
import "../gen1/save/format";

export { addItem, amountOf, bagAmount, bagCount, bagItem, removeItem, roomFor } from "../gen1/save/bag";
export {
  addCatch,
  BoxRefusal,
  boxCount,
  deposit,
  explainBoxRefusal,
  isHmMove,
  openBox,
  refuseCatch,
  swapWithBox,
  withdraw,
} from "../gen1/save/boxes";
export { box, cartridge, party, wholeParty } from "../gen1/save/draft";
export { expForLevel, levelForExp } from "../gen1/save/experience";
export { showGlancedTrainer } from "../gen1/save/glance";
export {
  countBlankTrainers,
  evolve,
  isTraded,
  mendTrainers,
  swapMembers,
} from "../gen1/save/members";
export { showNickname, showPlayerName, showTrainerName } from "../gen1/save/names";
export { grownHp, Record } from "../gen1/save/record";
export { beginStarter } from "../gen1/save/starter";
export { explainHold, holdsItem, holdsSpecies, safeRoomFor } from "../gen1/save/story";
export {
  cartridgeBadges,
  hasOwned,
  hasSeen,
  MOST_MONEY,
  markSeen,
  money,
  ownedCount,
  seenCount,
  setMoney,
} from "../gen1/save/trainer";
