// A build as it crosses the air, and what else the link must know of this generation.

import { COMMON_BUILD_BYTES, readCommonBuild, writeCommonBuild } from "../../battle/build-codec";
import { knowsMove } from "../../battle/member";
import { Reader, Writer } from "../../core/wire";
import { MoveId } from "../../generated/rules";
import { Build } from "./stats";

/** Devices of different generations cannot read each other's builds. */
export const GENERATION: u32 = 2;
export const HAS_HELD_ITEMS: bool = true;
/** Whether a turn can stop for a replacement, and then go on. */
export const INTERRUPTS_TURNS: bool = true;
export const WRITTEN_BUILD_BYTES: u32 = COMMON_BUILD_BYTES + 2;
const MOST_HAPPINESS: u8 = 255;

export function writeBuild(writer: Writer, build: Build): Writer {
  return writeCommonBuild(writer, build).byte(build.item).byte(build.happiness);
}

/** False if it has more training than there is. */
export function readBuild(reader: Reader, build: Build): bool {
  const isTrainable = readCommonBuild(reader, build);
  build.item = <u8>reader.byte();
  build.happiness = <u8>reader.byte();
  return isTrainable;
}

export function itemOfBuild(build: Build): u32 {
  return build.item;
}

/** Gives one of a gym's team its item, and the happiness that suits its moves. */
export function equipBuild(build: Build, item: u32): void {
  build.item = <u8>item;
  build.happiness = knowsMove(build.packedMoves, MoveId.Frustration) ? 0 : MOST_HAPPINESS;
}
