// A battle that only one of two devices plays, as in MonsterMesh.
export {
  disabledSlotOf,
  hasVolatile,
  mirrorActiveSlot,
  mirrorCondition,
  mirrorDisabled,
  mirrorPp,
  mirrorStage,
  mirrorTurn,
  mirrorVolatiles,
  movesWithPp,
  stageOf,
  substituteHpOf,
} from "../gen1/battle/mirror";
