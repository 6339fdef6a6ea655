// Handhelds whose stored bytes depend on what their players do, and on nothing else.
import { createHash } from "node:crypto";
import { Player } from "../../harness/player.ts";
import { isMainMenu, reachMainMenu } from "../../harness/playthrough.ts";
import { Air } from "../../harness/radio-simulator/air.ts";
import { HandheldStation } from "../../harness/radio-simulator/station.ts";
import { builtPack, inEdition } from "../../host/ts/built.ts";
import { COLOUR_PANEL, Handheld, Key } from "../../host/ts/handheld.ts";
import { SendResult } from "../../host/ts/platform.ts";
import { compiled } from "../support/files.ts";
import { openFrame, sealFrame } from "../support/meshtastic.ts";

const LONGEST_MENU = 40;

/** An air without collisions. It gives each frame a new id, since a device here draws the same one every time. */
export class Room extends Air {
  devices = [];
  /** As they were sent. */
  frames = [];
  isDeaf = false;

  /** Its devices play one generation. */
  constructor(readonly generation = 1) {
    super(1);
  }

  carry(sender, frame) {
    this.frames.push(frame);
    if (this.isDeaf) return;
    const { from, to, portnum, payload } = openFrame(frame);
    if (portnum !== 256) return;
    for (const device of this.devices.filter((other) => other !== sender)) {
      this.after(500, () => device.hear(sealFrame({ from, to, payload })));
    }
  }

  /** Each payload once, among those whose type is in a range. */
  payloads(first, last) {
    const all = this.frames.map((frame) => openFrame(frame).payload).filter(([type]) => type >= first && type <= last);
    return [...new Map(all.map((payload) => [payload.toString("hex"), payload])).values()];
  }
}

export class Device extends Player {
  /** Each draw of entropy gives the same bytes until `luck` changes, so one draw more elsewhere changes no file. */
  constructor(files, luck = "Alex", room = Object.assign(new Room(), { isDeaf: true })) {
    super(undefined);
    this.luck = luck;
    const entropy = (into) =>
      into.set(createHash("shake256", { outputLength: into.length }).update(this.luck).digest());
    const send = (frame) => room.carry(this, frame) ?? SendResult.Sent;
    const radio = { tune: () => true, send };
    const [module, pack] = [compiled(inEdition(room.generation, "tallgrass")), builtPack(room.generation)];
    const load = (parts) => new Handheld(module, COLOUR_PANEL, { ...parts, pack, entropy, radio });
    this.board = new HandheldStation(room, load, files);
    room.devices.push(this);
  }

  /** At the main menu. */
  static async start(...options) {
    const device = new Device(...options);
    await reachMainMenu(device);
    return device;
  }

  get files() {
    return Object.fromEntries(this.board.card.files);
  }

  hear(frame) {
    this.board.call((handheld) => handheld.frame(frame));
  }

  async goHome() {
    for (let presses = 0; presses < LONGEST_MENU && !isMainMenu(await this.text()); presses++) {
      await this.press(Key.Back);
      await this.board.settle();
    }
  }

  async retype(label, text) {
    await this.choose(label);
    while (!/^\s*_$/m.test(await this.text())) await this.press(Key.Back);
    await this.type(text);
    await this.press(Key.Confirm);
  }

  /** Goes from the main menu to another, and reads it to its end, without the hint below it. */
  async read(labels, wanted = /\w/) {
    await this.goHome();
    await this.choose(...labels);
    const rows = new Set();
    for (let presses = 0; presses < LONGEST_MENU; presses++) {
      for (const row of (await this.text()).split("\n").slice(0, -1)) rows.add(row.replace(/[▶▲▼\s]+/g, " ").trim());
      await this.press(Key.Down);
    }
    return { rows: [...rows].filter((row) => wanted.test(row)) };
  }
}
