// A stand-in for the T-Deck's firmware: it has the layout of a real image, and no code.
import { createHash } from "node:crypto";

function program(...segments) {
  const header = Buffer.alloc(24);
  header.set([0xe9, segments.length]);
  header[12] = 9;
  header[23] = 1;
  const headed = segments.flatMap((data) => [Buffer.from(Uint32Array.of(0x3fc90000, data.length).buffer), data]);
  const body = Buffer.concat([header, ...headed]);
  const checksum = Buffer.concat(segments).reduce((sum, byte) => sum ^ byte, 0xef);
  const whole = Buffer.concat([body, Buffer.alloc(15 - (body.length % 16)), Buffer.of(checksum)]);
  return Buffer.concat([whole, createHash("sha256").update(whole).digest()]);
}

export const DECK_APP = program(Buffer.alloc(256, "tallgrass"), Buffer.alloc(4000, 0xc0));

export const DECK_MERGED = Buffer.concat([Buffer.alloc(0x10000, 0xff), DECK_APP]);
DECK_MERGED.set(program(Buffer.alloc(400, "boot")));
const partition = Buffer.concat([Buffer.from("aa5000000000010000003000", "hex")], 32);
DECK_MERGED.set([...partition, 0xeb, 0xeb], 0x8000);
DECK_MERGED.set(createHash("md5").update(partition).digest(), 0x8030);
