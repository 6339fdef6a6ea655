import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { createInterface } from "node:readline";
import type { Key } from "../handheld.ts";
import { Driver, type DriverOptions } from "./driver.ts";

export interface ScriptedOptions extends DriverOptions {
  engine?: "wasm3" | "aot";
  /** The room for wasm3's translated code. */
  cacheBytes?: number;
  /** The path of a program to run in place of the one that was built. */
  program?: string;
}

/** A C board in a process of its own, which obeys the commands of host/c/scripted/script.c. */
export abstract class ScriptedDriver extends Driver {
  protected readonly process: ChildProcessWithoutNullStreams;
  private readonly lines: AsyncIterator<string>;
  private readonly exited: Promise<number | string>;
  private complaints = "";

  protected constructor(program: string, options: string[], detached: boolean = false) {
    super();
    this.process = spawn(program, options, { detached });
    this.lines = createInterface({ input: this.process.stdout })[Symbol.asyncIterator]();
    this.process.stderr.on("data", (text) => (this.complaints += text));
    // A board that has died is reported by the command that gets no answer.
    this.process.stdin.on("error", () => {});
    this.exited = new Promise((resolve) => {
      this.process.on("error", (error) => resolve(error.message));
      this.process.on("close", (code, signal) => resolve(code ?? String(signal)));
    });
  }

  async press(key: Key | string): Promise<void> {
    await this.command(`key ${typeof key === "string" ? key.charCodeAt(0) : key}`);
  }

  async wait(milliseconds: number): Promise<void> {
    await this.command(`wait ${Math.ceil(milliseconds)}`);
  }

  async receive(frame: Uint8Array, snr = 0): Promise<void> {
    await this.command(`frame ${Buffer.from(frame).toString("hex")} ${snr}`);
  }

  async text(): Promise<string> {
    return (await this.command("screen")).map((row) => row.slice(1, -1).trimEnd()).join("\n");
  }

  /** What a command such as `engine` reports. */
  async figures(command: string): Promise<Record<string, number>> {
    const lines = (await this.command(command)).map((line) => line.split(" "));
    return Object.fromEntries(lines.map(([, name, value]) => [name, Number(value)]));
  }

  async close(): Promise<void> {
    this.process.stdin.end();
    if ((await this.exited) !== 0) throw await this.failure();
  }

  /** Returns the lines of the answer that are not events. */
  command(line: string): Promise<string[]> {
    this.process.stdin.write(`${line}\n`);
    return this.answer();
  }

  async dump(): Promise<Uint8Array> {
    const [line] = await this.command("dump");
    return Buffer.from(line.split(" ")[1], "hex");
  }

  protected async answer(): Promise<string[]> {
    const answer: string[] = [];
    for (let line = await this.lines.next(); !line.done; line = await this.lines.next()) {
      const [kind, ...words] = line.value.split(" ");
      if (kind === "ok") {
        this.delay = Number(words[0] ?? Number.POSITIVE_INFINITY);
        return answer;
      }
      if (!this.takeEvent(kind, words)) answer.push(line.value);
    }
    throw await this.failure();
  }

  protected takeEvent(kind: string, words: string[]): boolean {
    if (kind === "sent") this.sent.push(Uint8Array.from(Buffer.from(words[0], "hex")));
    else if (kind === "log") this.logs.push(words.join(" "));
    else if (kind === "tune") {
      const [hertz, spreading, kilohertzWide, codingRate, dbm] = words.map(Number);
      this.tuning = { hertz, spreading, kilohertzWide, codingRate, dbm };
    } else return false;
    return true;
  }

  private async failure(): Promise<Error> {
    const status = await this.exited;
    return new Error(`${this.process.spawnfile} ended with ${status}. ${this.complaints}`.trim());
  }
}
