// How the files begin that people mistake for a save.
import { constant, type Output } from "../output.ts";

const SIGNATURE_BYTES = 12;

/** In the order of `Problem` in assembly/store/problem.ts. */
const KINDS: Record<string, string[]> = {
  // Gambatte, RetroArch, BGB, and mGBA's two forms.
  SaveState: ["\x00\x01\x00\x00\x00a\x00", "RASTATE", "BGB1.0", "\x89PNG", "\x03\x00\x40\x00", "\x02\x00\x40\x00"],
  // RetroArch, gzip, zip, 7-Zip, and Goomba on a flash cart.
  Compressed: ["#RZIPv", "\x1f\x8b\x08", "PK\x03\x04", "7z\xbc\xaf", "\xd8\x31\xa7\x57"],
  // The Switch's header holds a hash of the save, which a change would break.
  Wrapped: ["SRAM"],
};

export function generate(output: Output): void {
  const records = Object.values(KINDS).flatMap((starts, kind) =>
    starts.map((start) => [kind, start.length, ...Buffer.from(start.padEnd(SIGNATURE_BYTES - 2, "\0"), "latin1")]),
  );
  output.source(
    "signatures",
    constant("SIGNATURE_BYTES", SIGNATURE_BYTES),
    constant("SIGNATURE_COUNT", records.length),
    constant("SIGNATURES", output.pack(records.flat())),
  );
}
