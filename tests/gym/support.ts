import { readFileSync } from "node:fs";
import { Player } from "../../harness/player.ts";
import { reachMainMenu } from "../../harness/playthrough.ts";
import { Antenna } from "../../harness/radio-simulator/air.ts";
import { HandheldStation } from "../../harness/radio-simulator/station.ts";
import { builtModule, builtPack, inEdition } from "../../host/ts/built.ts";
import { COLOUR_PANEL, Handheld, Key } from "../../host/ts/handheld.ts";
import { SendResult } from "../../host/ts/platform.ts";
import { BROADCAST, named, onAir, openFrame, sealFrame, US_LONG_FAST } from "../support/meshtastic.ts";
import { buildSave } from "../support/saves.ts";

export const GYM_TEXT = readFileSync(new URL("gym.txt", import.meta.url), "utf8");
export const MINUTE = 60_000;
export const STORM = { loss: 0.3, duplicates: 0.1, reordering: 0.1 };

export const STRONG_PARTY = [
  { species: "raichu", level: 40, moves: ["thunderbolt", "bodyslam"] },
  { species: "venusaur", level: 38, moves: ["razorleaf", "sleeppowder"] },
];

export const bytes = (...parts) =>
  Buffer.concat(parts.map((part) => Buffer.from(typeof part === "number" ? [part] : part)));
export const short = (value) => bytes(value >> 8, value);
export const long = (value) => bytes(short(value >>> 16), short(value));
export const str = (text) => bytes(text.length, Buffer.from(text, "latin1"));

/** A whole handheld on the simulator, with a player. In Generation 2 it has no save, and so gets a starter. */
export class Device extends Player<HandheldStation> {
  constructor(
    air,
    { name = "RED", party = STRONG_PARTY, gym, panel = COLOUR_PANEL, files, region, generation = 1 } = {},
  ) {
    const save = generation === 1 ? { "red.sav": buildSave({ name, party }) } : {};
    const card = { ...onAir({ region }), ...(generation === 1 && named(name)), ...save, ...files };
    if (gym) card["gym.txt"] = Buffer.from(gym);
    const module = builtModule(inEdition(generation, "guarded/tallgrass"));
    const load = (parts) => new Handheld(module, panel, { ...parts, pack: builtPack(generation) });
    super(new HandheldStation(air, load, card));
  }

  /** At the main menu. */
  static async start(air, options) {
    const device = new Device(air, options);
    await reachMainMenu(device);
    if (options?.generation === 2 && options.name) await device.rename(options.name);
    return device;
  }

  async rename(name) {
    await this.goTo("Radio settings", "Name");
    while (!/^\s*_\s*$/m.test(await this.text())) await this.press(Key.Back);
    await this.type(name);
    await this.press(Key.Confirm);
    await this.goHome();
  }

  async restart() {
    this.board.reboot();
    await reachMainMenu(this);
  }

  get files() {
    return this.board.card.files;
  }

  get node() {
    return Buffer.from(this.files.get("tallgrass/settings.bin")).readUInt32LE(32);
  }

  /** What it has sent of its own, of one type. */
  packets(type) {
    const frames = this.board.sent.map(({ frame }) => openFrame(frame));
    return frames
      .filter(({ from, payload }) => from === this.node && payload[0] === type)
      .map(({ payload }) => payload);
  }

  /** Hands it a packet at once, with nothing on the air. */
  hear(from, payload, to = BROADCAST) {
    this.board.call((handheld) => handheld.frame(sealFrame({ from, to, payload })));
  }

  /** From the main menu. */
  async goTo(...labels) {
    await this.choose("Who's near", ...labels);
  }

  async goHome() {
    await this.press(...Array(6).fill(Key.Back));
  }

  async findGym(name) {
    await this.goTo("Find gyms");
    for (let searches = 0; !(await this.sees(name)); searches++) {
      if (searches === 50) throw new Error(`${name} is not found. The screen is:\n${await this.text()}`);
      await this.waitFor(new RegExp(`${name}|Search again`));
      if (!(await this.sees(name))) await this.choose("Search again");
    }
    await this.choose(name);
    await this.waitFor("Begin", 10 * MINUTE);
  }

  /** Leaves every battle to auto-battle, until the screen says something. */
  async battleUntil(label, patienceMs = 60 * MINUTE) {
    for (let waited = 0; !(await this.sees(label)); waited += 2000) {
      if (waited > patienceMs) throw new Error(`"${label}" never showed. The screen is:\n${await this.text()}`);
      if (await this.sees(/▶ ?Fight /)) await this.choose("Auto");
      await this.board.wait(2000);
    }
  }
}

/** A node that a test scripts. It listens before it talks. */
export class Stranger {
  heard = [];
  private waiting = [];
  private seen = new Set();

  constructor(
    readonly air,
    readonly node = 0x11111111,
  ) {
    this.antenna = new Antenna(air, (frame) => this.receive(frame));
    this.antenna.tune(US_LONG_FAST);
  }

  isNew({ from, id }) {
    const key = `${from} ${id}`;
    return from !== this.node && !this.seen.has(key) && Boolean(this.seen.add(key));
  }

  receive(frame) {
    const packet = openFrame(frame);
    if (packet.portnum !== 256 || ![BROADCAST, this.node].includes(packet.to) || !this.isNew(packet)) return;
    this.heard.push(packet);
    this.hear(packet);
  }

  hear(_packet) {}

  send(payload, to = BROADCAST) {
    this.transmit(sealFrame({ from: this.node, to, payload }));
  }

  transmit(frame) {
    if (this.waiting.push(frame) === 1) this.backOff();
  }

  private backOff() {
    this.air.after(28 * (1 + this.air.random.below(16)), () => {
      if (this.antenna.send(this.waiting[0]) === SendResult.Sent) this.waiting.shift();
      if (this.waiting.length > 0) this.backOff();
    });
  }

  /** Sends a packet, again if it collides, and returns the first answer of a type. */
  ask(payload, type, to = BROADCAST) {
    const from = this.heard.length;
    const answer = () => this.heard.slice(from).find((packet) => packet.payload[0] === type)?.payload;
    for (let tries = 0; tries < 3 && !answer(); tries++) {
      this.send(payload, to);
      this.air.run(MINUTE, answer);
    }
    return answer();
  }
}

/** The ladder in gym.bin, by the layout in docs/formats.md. */
export function storedGym(device) {
  const file = Buffer.from(device.files.get("tallgrass/gym.bin"));
  const text = (at) => file.toString("latin1", at + 2, at + 2 + file[at]);
  const win = (at) => ({ name: text(at + 8), turns: file.readUInt16LE(at + 4), isVerified: file[at + 7] === 1 });
  const member = (at) => [...file.subarray(at, at + 6)];
  const team = (at) => Array.from({ length: file[at] }, (_, slot) => member(at + 1 + 6 * slot));
  const run = (count, read, at, step) => Array.from({ length: count }, (_, index) => read(at + index * step));
  const [leader, ...records] = run(6, win, 300, 24);
  return {
    tally: [file.readUInt32LE(20), file.readUInt32LE(16)],
    leader,
    records: records.filter(({ name }) => name),
    names: run(7, text, 444, 18),
    teams: run(5, team, 570, 37),
  };
}
