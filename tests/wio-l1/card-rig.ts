import { execFileSync } from "node:child_process";
import { INBOX_START } from "../../boards/wio-l1/tools/layout.ts";
import { rootPath } from "../support/files.ts";

/** Runs the lines of a script on card_rig.c and returns the lines that it printed. */
export const cardRig = (...script) =>
  execFileSync(rootPath("build/tests/card-rig"), {
    input: `${script.flat(Number.POSITIVE_INFINITY).join("\n")}\n`,
    encoding: "utf8",
    maxBuffer: 1 << 28,
  })
    .split("\n")
    .slice(0, -1);

export const hex = (bytes) => Buffer.from(bytes).toString("hex");
export const write = (path, offset, bytes) => `write ${path} ${offset} ${hex(bytes)}`;
export const post = (parcel) => `poke ${INBOX_START} ${hex(parcel)}`;
