import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";

/** Runs the lines of a script on a program and returns the lines that it printed. */
const scripted =
  (name) =>
  (...script) =>
    execFileSync(fileURLToPath(new URL(`../../build/tests/${name}`, import.meta.url)), {
      input: `${script.flat().join("\n")}\n`,
      encoding: "utf8",
    })
      .split("\n")
      .slice(0, -1);

export const rig = scripted("rig");
export const deviceRig = scripted("device-rig");

export const LONG_FAST = "906875000 11 250 5 22";
export const LISTENING = ["start", `tune ${LONG_FAST}`, "run 10"];
