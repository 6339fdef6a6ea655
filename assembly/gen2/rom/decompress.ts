// The cartridge's compression: commands that each give, fill or copy a run of bytes.

const enum Command {
  Literal,
  Fill,
  Alternate,
  Zero,
  Copy,
  /** Each byte's bits are copied in reverse. */
  CopyFlipped,
  CopyBackwards,
  /** The command follows, with a length of ten bits. */
  Long,
}

const END: u32 = 0xff;
/** In a copy's first byte: the rest counts back from here, and not with the next byte from the start. */
const RELATIVE: u32 = 0x80;

function flipped(byte: u32): u32 {
  byte = ((byte & 0x0f) << 4) | (byte >> 4);
  byte = ((byte & 0x33) << 2) | ((byte >> 2) & 0x33);
  return ((byte & 0x55) << 1) | ((byte >> 1) & 0x55);
}

/**
 * Unpacks the first `count` bytes, since Crystal's animation follows them. False for input that is cut short or copies
 * from outside what is unpacked. It may read three bytes after its input, though their value does not matter.
 */
export function unpackTiles(from: usize, length: u32, into: usize, count: u32): bool {
  const end = from + length;
  const full = into + count;
  let at = into;
  while (at < full) {
    const head: u32 = load<u8>(from++);
    if (from > end || head === END) return false;
    let command = head >> 5;
    let run = head & 0x1f;
    if (command === Command.Long) {
      command = run >> 2;
      run = ((run & 3) << 8) | load<u8>(from++);
    }
    run = min<u32>(run + 1, <u32>(full - at));
    let source = from;
    if (command >= <u32>Command.Copy) {
      const first: u32 = load<u8>(from++);
      source = first & RELATIVE ? at - 1 - (first - RELATIVE) : into + ((first << 8) | load<u8>(from++));
      if (source - into >= at - into || (command === Command.CopyBackwards && source - into < run - 1)) return false;
    } else if (command === Command.Literal) from += run;
    // A fill is followed by one byte and an alternation by two.
    else if (command !== Command.Zero) from += command;
    if (from > end) return false;
    if (command === Command.Literal) memory.copy(at, source, run);
    else if (command === Command.Fill) memory.fill(at, load<u8>(source), run);
    else if (command === Command.Zero) memory.fill(at, 0, run);
    else {
      for (let done: u32 = 0; done < run; done++) {
        const step = command === Command.Alternate ? done & 1 : done;
        const byte: u32 = load<u8>(command === Command.CopyBackwards ? source - step : source + step);
        store<u8>(at + done, command === Command.CopyFlipped ? flipped(byte) : byte);
      }
    }
    at += run;
  }
  return true;
}
