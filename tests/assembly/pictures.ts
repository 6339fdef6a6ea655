import { TEXT_HEADER, Text } from "../../assembly/core/text";
import { explainPictures } from "../../assembly/pictures/rom-search";

export { runDueTask } from "../../assembly/core/timers";
export { unpackTiles } from "../../assembly/gen2/rom/decompress";
export { searchForRom } from "../../assembly/pictures/rom-search";
export { loadSprite } from "../../assembly/pictures/sprite";
export { appearanceOf } from "../../assembly/rules/pictures";

export function explanation(): Text {
  return explainPictures(Text.over(memory.data(TEXT_HEADER + 255), 255).clear());
}

export function unpackingRoom(): usize {
  return memory.data(4096);
}
