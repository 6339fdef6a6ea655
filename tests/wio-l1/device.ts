// A Wio Tracker L1 on the rig: its flash, its bootloader's drive, and its processor in Unicorn.
import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Drive } from "../../boards/wio-l1/tools/drive.ts";
import { GLYPHS } from "../../data/display.ts";
import { ScriptedDriver } from "../../host/ts/drivers/scripted.ts";
import { rootPath } from "../support/files.ts";
import { seeded } from "../support/random.ts";
import { scratchFolder } from "../support/scratch.ts";

const FLASH_BYTES = 1 << 20;
const [DRIVE_START, DRIVE_END] = [0x1000, 0xea000];
const UF2_MAGIC = "5546320a57515d9e";

/** Each glyph by its five columns. Where two look alike, ASCII wins. */
const GLYPH_OF = new Map(
  JSON.parse(readFileSync(rootPath("build/font.json"), "utf8"))
    .small.map((rows, code) => [rows.map((row) => (row >> 3).toString(2).padStart(5, "0")).join(""), GLYPHS[code]])
    .reverse(),
);

/** Reads the panel's pixels as a person would. A cell that is no glyph, such as a part of a picture, is a space. */
function readCell(pixels, column, row) {
  const cell = pixels.slice(8 * row, 8 * row + 8).flatMap((line) => [...line.slice(2 + 5 * column, 7 + 5 * column)]);
  const [light, dark] = ["#", "."].map((ink) => GLYPH_OF.get(cell.map((pixel) => Number(pixel === ink)).join("")));
  return (dark === " " ? dark : (light ?? dark)) ?? " ";
}

class RunningDevice extends ScriptedDriver {
  /** The settings of the last frame that was sent. */
  channel = "";

  static async start(options) {
    const device = new RunningDevice(rootPath("build/tests/wio-l1"), options.map(String));
    await device.answer();
    return device;
  }

  async hold(key, milliseconds) {
    await this.command(`button ${key} 1`);
    await this.wait(milliseconds);
    await this.command(`button ${key} 0`);
    await this.wait(40);
  }

  async press(key) {
    if (!(await this.figures("state")).lit) await this.hold(key, 10);
    await this.hold(key, 10);
  }

  async receive(frame, snr = 0) {
    await this.command(`air ${Buffer.from(frame).toString("hex")} ${snr}`);
    await this.command("wait-for-air");
  }

  async text() {
    const pixels = await this.command("pixels");
    const line = (row) => Array.from({ length: 25 }, (_, column) => readCell(pixels, column, row)).join("");
    return Array.from({ length: 8 }, (_, row) => line(row).trimEnd()).join("\n");
  }

  async png() {
    return Buffer.from((await this.command("png"))[0], "hex");
  }

  takeEvent(kind, words) {
    if (kind === "rejected") throw new Error(`Rejected by the model of the ${words.join(" ")}`);
    if (kind === "sent") this.channel = words.slice(0, -1).join(" ");
    return super.takeEvent(kind, words.slice(-1));
  }
}

export class Device {
  readonly driveFolder = scratchFolder();
  private readonly file = join(scratchFolder(), "flash");

  /** As it is sold: a SoftDevice, and another firmware's code wherever ours will go. */
  constructor() {
    const flash = Buffer.concat([seeded("factory").bytes(FLASH_BYTES), Buffer.alloc(FLASH_BYTES / 4, 1)]);
    flash.writeUInt32LE(0x27000, 0x3008);
    writeFileSync(this.file, flash);
  }

  /** A device that has been flashed with build/wio-l1/IMAGE.uf2. */
  static with(image = "wasm3/tallgrass") {
    const device = new Device();
    device.copyToDrive(readFileSync(rootPath(`build/wio-l1/${image}.uf2`)));
    return device;
  }

  get flash() {
    return readFileSync(this.file).subarray(0, FLASH_BYTES);
  }

  poke(address, bytes) {
    const state = readFileSync(this.file);
    state.set(bytes, address);
    state.fill(1, FLASH_BYTES + address / 4, FLASH_BYTES + (address + bytes.length) / 4);
    writeFileSync(this.file, state);
  }

  /** Takes the blocks that Adafruit's bootloader would, and like it drops the rest without a word. */
  copyToDrive(uf2) {
    const state = readFileSync(this.file);
    for (let at = 0; at + 512 <= uf2.length; at += 512) {
      const [flags, address, length, , , family] = [8, 12, 16, 20, 24, 28].map((field) => uf2.readUInt32LE(at + field));
      const isBlock = uf2.toString("hex", at, at + 8) === UF2_MAGIC && uf2.readUInt32LE(at + 508) === 0x0ab16f30;
      if (!isBlock || flags !== 0x2000 || length !== 256 || address % 256) continue;
      if (![0xada52840, 0x28861667].includes(family) || address < DRIVE_START || address >= DRIVE_END) continue;
      uf2.copy(state, address, at + 32, at + 32 + 256);
      state.fill(1, FLASH_BYTES + address / 4, FLASH_BYTES + (address + 256) / 4);
    }
    writeFileSync(this.file, state);
  }

  /** Presses reset twice, and hands the drive to `use`. The bootloader then takes what was copied to it. */
  withDrive(use) {
    const { flash } = this;
    const count = (DRIVE_END - DRIVE_START) / 256;
    const current = Buffer.alloc(512 * count);
    for (let index = 0; index < count; index++) {
      const address = DRIVE_START + 256 * index;
      current.write(UF2_MAGIC, 512 * index, "hex");
      current.set(
        new Uint8Array(Uint32Array.of(0x2000, address, 256, index, count, 0x28861667).buffer),
        512 * index + 8,
      );
      flash.copy(current, 512 * index + 32, address, address + 256);
      current.writeUInt32LE(0x0ab16f30, 512 * index + 508);
    }
    writeFileSync(join(this.driveFolder, "CURRENT.UF2"), current);
    writeFileSync(join(this.driveFolder, "INFO_UF2.TXT"), "UF2 Bootloader 0.9.2\r\nBoard-ID: TRACKER L1\r\n");
    const result = use(Drive.find(this.driveFolder));
    const copied = join(this.driveFolder, "NEW.UF2");
    if (existsSync(copied)) this.copyToDrive(readFileSync(copied));
    rmSync(copied, { force: true });
    return result;
  }

  /** Switches on until the test ends. The power fails in flash operation number `cut`, if there is one. */
  async boot(test, { seed = 1, cut = 0, millivolts = 0 } = {}) {
    const running = await RunningDevice.start([this.file, seed, cut, millivolts]);
    test.after(() => running.close().catch(() => {}));
    return running;
  }
}
