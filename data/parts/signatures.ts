// How the files begin that people mistake for a save.

import { SignatureRecord, StoreError } from "../../host/ts/generated/trainer.ts";
import { recordBytes } from "../boundary.ts";
import { constant, type Output } from "../output.ts";

const SIGNATURE_BYTES = 12;

const KINDS = {
  // Gambatte, RetroArch, BGB, and mGBA's two forms.
  [StoreError.SaveState]: [
    "\x00\x01\x00\x00\x00a\x00",
    "RASTATE",
    "BGB1.0",
    "\x89PNG",
    "\x03\x00\x40\x00",
    "\x02\x00\x40\x00",
  ],
  // RetroArch, gzip, zip, 7-Zip, and Goomba on a flash cart.
  [StoreError.Compressed]: ["#RZIPv", "\x1f\x8b\x08", "PK\x03\x04", "7z\xbc\xaf", "\xd8\x31\xa7\x57"],
  // The Switch's header holds a hash of the save, which a change would break.
  [StoreError.Wrapped]: ["SRAM"],
};

export function generate(output: Output): void {
  const records = Object.entries(KINDS).flatMap(([error, starts]) =>
    starts.map((start) => [
      ...recordBytes(SignatureRecord, { kind: Number(error) - StoreError.SaveState, length: start.length }),
      ...Buffer.from(start.padEnd(SIGNATURE_BYTES - SignatureRecord.BYTES, "\0"), "latin1"),
    ]),
  );
  output.source(
    "signatures",
    constant("SIGNATURE_BYTES", SIGNATURE_BYTES),
    constant("SIGNATURE_COUNT", records.length),
    constant("SIGNATURES", output.pack(records.flat())),
  );
}
