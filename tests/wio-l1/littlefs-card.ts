import { execFileSync, spawn } from "node:child_process";
import { openSync, readSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { makeParcel } from "../../boards/wio-l1/tools/parcel.ts";
import { rootPath } from "../support/files.ts";
import { scratchFolder } from "../support/scratch.ts";
import { post, write } from "./card-rig.ts";

const LONGEST_FILE = 1 << 17;

/** The board's own card and inbox, on card_rig.c, as a `Card`. Close it. */
export class LittlefsCard {
  /** What has been read since the last change to it. */
  known = new Map();
  buffer = Buffer.alloc(1 << 16);

  constructor() {
    const pipes = ["in", "out"].map((name) => join(scratchFolder(), name));
    execFileSync("mkfifo", pipes);
    [this.input, this.output] = pipes.map((pipe) => openSync(pipe, "r+"));
    this.rig = spawn(rootPath("build/tests/card-rig"), { stdio: [this.input, this.output, "inherit"] });
    this.ask("boot\nsync");
  }

  close() {
    this.rig.kill();
  }

  /** Sends lines, and returns those printed up to the first that starts with a number. */
  ask(lines) {
    writeFileSync(this.input, `${lines}\n`);
    let answer = "";
    while (!/^-?\d/m.test(answer) || !answer.endsWith("\n")) {
      answer += this.buffer.toString("latin1", 0, readSync(this.output, this.buffer));
    }
    return answer.trim();
  }

  fetch(call) {
    const [length, digits = ""] = this.ask(call).split(" ");
    return length < 0 ? Number(length) : Buffer.from(digits, "hex");
  }

  /** Its bytes, or a `FileError`. */
  file(path) {
    if (!this.known.has(path)) this.known.set(path, this.fetch(`read ${path} 0 ${LONGEST_FILE}`));
    return this.known.get(path);
  }

  size(path) {
    return this.file(path).length ?? this.file(path);
  }

  read(path, offset, into) {
    const bytes = this.file(path);
    return typeof bytes === "number" ? bytes : bytes.copy(into, 0, Math.min(offset, bytes.length));
  }

  write(path, offset, bytes) {
    this.known.delete(path);
    return Number(this.ask(write(path, offset, bytes)));
  }

  remove(path) {
    this.known.delete(path);
    return Number(this.ask(`remove ${path}`));
  }

  sync() {
    return Number(this.ask("sync"));
  }

  list(folder) {
    for (const names = []; ; ) {
      const name = this.fetch(`list ${folder || "/"} ${names.length} 255`);
      if (typeof name === "number") return names;
      names.push(name.toString());
    }
  }

  /** Whether the device took it. */
  carryIn(path, bytes) {
    const present = this.size(path) < 0 ? undefined : this.file(path);
    this.known.clear();
    return this.ask(`${post(makeParcel(path, bytes && Buffer.from(bytes), present))}\nboot\nsync`) === "0";
  }
}
