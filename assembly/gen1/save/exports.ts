// What host/ts/save/ asks only of this generation.

import { cartridge } from "./draft";

export * from "../../save/exports";
export { friendship as saveFriendship } from "./trainer";

export function saveIsYellow(): bool {
  return cartridge.isYellow;
}

export function saveBoxesInitialised(): bool {
  return cartridge.boxesInitialised;
}
