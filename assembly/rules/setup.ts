// Setting a battle up. Only a module with a single user calls `newBattle` itself; the others have `newBattleFor`.
export {
  agreeOnClauses,
  enlist,
  enlistBuild,
  newBattle,
  refusalOfBuild,
  refusalOfMember,
  startBattle,
} from "./engine/setup";
