// A build as it crosses the air, and what else the link must know of this generation.

import { COMMON_BUILD_BYTES, readCommonBuild, writeCommonBuild } from "../../battle/build-codec";
import { Reader, Writer } from "../../core/wire";
import { Build } from "./stats";

/** Devices of different generations cannot read each other's builds. */
export const GENERATION: u32 = 1;
export const HAS_HELD_ITEMS: bool = false;
/** Whether a turn can stop for a replacement, and then go on. */
export const INTERRUPTS_TURNS: bool = false;
export const WRITTEN_BUILD_BYTES: u32 = COMMON_BUILD_BYTES;

export function writeBuild(writer: Writer, build: Build): Writer {
  return writeCommonBuild(writer, build);
}

/** False if it has more training than there is. */
export function readBuild(reader: Reader, build: Build): bool {
  return readCommonBuild(reader, build);
}

export function itemOfBuild(_build: Build): u32 {
  return 0;
}

export function equipBuild(_build: Build, _item: u32): void {}
