// How packets say which generation their sender plays. Generation 1's say nothing, as they did before there was another,
// and the mark stands where a release that knows only Generation 1 takes it for something that it cannot play.

import { Reader, Writer } from "../core/wire";
import { GENERATION } from "../rules/party";

const SECOND_GENERATION: u32 = 0x80;
export const GENERATION_MARK: u32 = GENERATION === 1 ? 0 : SECOND_GENERATION;

/** Of a byte whose top bit is free for the mark. */
export function isOfOtherGeneration(marked: u32): bool {
  return (marked & SECOND_GENERATION) !== GENERATION_MARK;
}

/** The mark as a byte of its own, which Generation 1 leaves out. */
export function writeGeneration(writer: Writer): Writer {
  return GENERATION_MARK ? writer.byte(GENERATION_MARK) : writer;
}

/** Whether the sender plays our generation. */
export function readGeneration(reader: Reader): bool {
  if (GENERATION_MARK) return reader.byte() === GENERATION_MARK;
  return reader.left === 0 || !isOfOtherGeneration(load<u8>(reader.at));
}
