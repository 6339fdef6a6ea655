// Stands in for the game in a board's own tests. It shows the keys that it got and the battery, and answers each frame
// with the same bytes and the frame's SNR. Left tunes outside the band, Right switches off, and Back sets a timer.
// A frame of one byte writes a file of random bytes, and one of two calls the player.
import { TEXT_HEADER, Text } from "../../assembly/core/text";
import {
  Brightness,
  battery,
  entropy,
  fileSync,
  fileWrite,
  Key,
  NEVER,
  radioSend,
  radioTune,
  screenLight,
  screenShow,
} from "../../assembly/platform";

const COLUMNS: u32 = 25;
const LIGHT_ON_DARK: u32 = 0x100;
const TIMER_MS: u32 = 600000;
const cells: usize = memory.data(2 * 25 * 8, 2);
const air: usize = memory.data(256);
const line: Text = Text.over(memory.data(TEXT_HEADER + 25), 25);
const keys: Text = Text.over(memory.data(TEXT_HEADER + 25), 25);

function show(row: u32, text: Text): u32 {
  for (let column: u32 = 0; column < COLUMNS; column++) {
    const glyph = column < text.length ? <u32>load<u8>(text.start + column) : 0x20;
    store<u16>(cells + 2 * (row * COLUMNS + column), LIGHT_ON_DARK | glyph);
  }
  screenShow(cells, 0, 0);
  return NEVER;
}

function tune(hertz: u32): u32 {
  return show(2, line.clear().number(<u32>radioTune(hertz, 11, 250, 5, 22)));
}

export function boot(_columns: u32, _rows: u32, _features: u32): u32 {
  return tune(906875000);
}

export function key(code: u32): u32 {
  show(0, keys.number(code));
  show(1, line.clear().number(battery()));
  if (code === Key.Left) tune(433875000);
  if (code === Key.Right) tune(0);
  return code === Key.Back ? TIMER_MS : NEVER;
}

export function tick(): u32 {
  return show(3, line.clear().number(0xffffffff).number(0xffffffff));
}

export function frameBuffer(): usize {
  return air;
}

function writeNoise(): void {
  const path = line.clear().number(1);
  entropy(air + 2, 16);
  fileWrite(path.start, path.length, 0, air + 2, 16);
  fileSync();
}

export function frame(length: u32, snr: i32): u32 {
  if (length === 1) writeNoise();
  if (length === 2) {
    screenLight(Brightness.Medium, true);
    screenShow(cells, 0, 0);
  }
  store<i8>(air + length, snr);
  radioSend(air, length + 1);
  return NEVER;
}
