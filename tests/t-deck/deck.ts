// A T-Deck on the rig: its own code on the desktop, played by its keyboard and its trackball.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { PNG } from "pngjs";
import { ScriptedDriver } from "../../host/ts/drivers/scripted.ts";
import { Key } from "../../host/ts/handheld.ts";
import { rootPath } from "../support/files.ts";
import { scratchFolder } from "../support/scratch.ts";

const { ENGINE = "wasm3" } = process.env;
const CODES = { [Key.Confirm]: 0x0d, [Key.Back]: 0x08 };
const [WIDTH, HEIGHT] = [320, 240];
const SCAN_MS = 35;

export function cardWith(files) {
  const folder = scratchFolder();
  for (const [name, bytes] of Object.entries(files)) writeFileSync(join(folder, name), bytes);
  return folder;
}

/** A picture of the desktop board's, as RGB565 with the high byte first. */
export function pixelsOf(png) {
  const { data } = PNG.sync.read(png);
  const pixels = Buffer.alloc(2 * WIDTH * HEIGHT);
  for (let at = 0; at < WIDTH * HEIGHT; at++) {
    pixels.writeUInt16BE(
      ((data[4 * at] >> 3) << 11) | ((data[4 * at + 1] >> 2) << 5) | (data[4 * at + 2] >> 3),
      2 * at,
    );
  }
  return pixels;
}

export class Deck extends ScriptedDriver {
  /** The settings of the last frame that was sent. */
  channel = "";

  /** Switches on until the test ends. `slot` is "in", "out" or "exfat". */
  static async boot(test, card, { seed = 1, slot = "in", entropy = "desktop", hung = false, program } = {}) {
    const options = [card, String(seed), slot, entropy, ...(hung ? ["hung"] : [])];
    const deck = new Deck(program ?? rootPath(`build/tests/t-deck/${ENGINE}`), options);
    test.after(() => deck.close().catch(() => {}));
    await deck.answer();
    return deck;
  }

  state() {
    return this.figures("state");
  }

  async roll(key, changes) {
    for (let change = 0; change < changes; change++) {
      await this.command(`roll ${key}`);
      await this.wait(2);
    }
  }

  async type(key) {
    await this.command(`type ${CODES[key] ?? key.charCodeAt(0)}`);
    await this.wait(SCAN_MS);
  }

  async press(key) {
    if (!(await this.state()).lit) await this.type(" ");
    await (key >= Key.Up && key <= Key.Right && typeof key === "number" ? this.roll(key, 6) : this.type(key));
  }

  async receive(frame, snr = 0) {
    await this.command(`air ${Buffer.from(frame).toString("hex")} ${snr}`);
    await this.wait(3000);
  }

  /** What the glass shows, as RGB565 with the high byte first. */
  async pixels() {
    return Buffer.from((await this.command("pixels"))[0], "hex");
  }

  takeEvent(kind, words) {
    if (kind === "rejected") throw new Error(`Rejected by the model of the ${words.join(" ")}`);
    if (kind === "sent") this.channel = words.slice(0, -1).join(" ");
    return super.takeEvent(kind, words.slice(-1));
  }
}
