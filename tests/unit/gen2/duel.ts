import { Fighter } from "../../../assembly/gen2/battle/state";

export * from "../duel";

export const one = Fighter.of(0);
export const two = Fighter.of(1);
