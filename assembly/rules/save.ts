// The door to a generation's save. Importing it also gives store/ that format.
import "../save/format";

export {
  addItem,
  amountOf,
  bagAmount,
  bagCount,
  bagItem,
  MOST_BAG_SLOTS,
  pocketedMachines,
  removeItem,
  roomFor,
} from "../gen1/save/bag";
export { cartridge } from "../gen1/save/draft";
export { giveItem, heldItem, takeItem } from "../gen1/save/held-items";
export { Record } from "../gen1/save/record";
export { holdsItem, holdsSpecies, isHmMove, safeRoomFor } from "../gen1/save/story";
export { cartridgeBadges, markSeen, money, setMoney } from "../gen1/save/trainer";
export {
  addCatch,
  BoxRefusal,
  boxCount,
  deposit,
  explainBoxRefusal,
  makeBoxCurrent,
  openBox,
  openBoxWithRoom,
  placeCatch,
  refuseCatch,
  swapWithBox,
  withdraw,
} from "../save/boxes";
export { grownHp } from "../save/common-record";
export { expForLevel, levelForExp } from "../save/curves";
export { showGlancedTrainer } from "../save/glance";
export { explainHold, holdIf } from "../save/holds";
export { countBlankTrainers, evolve, isTraded, mendTrainers, swapMembers } from "../save/members";
export { isUnnamed, showNickname, showPlayerName, showTrainerName } from "../save/names";
export { canRenameTrainer, giveNickname, refuseNickname, renameTrainer } from "../save/naming";
export { hasOwned, hasSeen, MOST_MONEY, ownedCount, seenCount } from "../save/player";
export { askAboutRelease, refuseRelease, releaseCreature } from "../save/release";
export { Roster } from "../save/roster";
export { box, party, wholeParty } from "../save/rosters";
export { isSpellable, NameRefusal, NICKNAME_LETTERS, PERSONS_NAME_LETTERS, refuseName } from "../save/spelling";
export { beginStarter } from "../save/starter";
