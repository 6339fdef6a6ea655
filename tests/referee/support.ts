import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { on, once } from "node:events";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { text } from "node:stream/consumers";
import WebSocket from "ws";
import { startServer } from "../../host/ts/referee/server.ts";
import { rootPath } from "../support/files.ts";
import { buildSave } from "../support/saves.ts";
import { scratchFolder } from "../support/scratch.ts";

/** Far longer than any answer takes, and than the turn timers that tests wait out. */
const PATIENCE_MS = 30_000;
/** The real ones, for a test may mock them. */
const { setTimeout, clearTimeout } = globalThis;

export const move = (slot) => ({ kind: "move", slot });
export const newDatabase = () => join(scratchFolder(), "referee.db");

/** A team that can do no harm. */
export const IDLERS = "Magikarp\nLevel: 5\n- Splash\n- Harden";
/** The teams of these tests know whatever moves suit them. */
export const LAX = { anyMoves: true };
export const CHAMPION = { species: "mewtwo", level: 70, moves: ["swift", "teleport", "splash", "cut"] };

/** A referee in this process, which stops with the test. */
export async function referee(t, options = {}) {
  const defaults = { host: "127.0.0.1", port: 0, origins: [], turnSeconds: 60, messagesPerSecond: 100_000 };
  const server = await startServer({ database: newDatabase(), ...defaults, ...options });
  t.after(() => server.stop());
  return server;
}

/** `tallgrass serve` in a process of its own, whose files may grow to `diskBlocks`. */
export async function spawnReferee(t, database, diskBlocks = "unlimited") {
  const options = ["--database", database, "--port", "0", "--messages-per-second", "1000"];
  const command = [process.execPath, rootPath("dist/cli.js"), "serve", ...options];
  const child = spawn("sh", ["-c", `ulimit -f ${diskBlocks} && exec "$@"`, "sh", ...command]);
  const complaints = text(child.stderr);
  const exited = once(child, "exit");
  const kill = (signal = "SIGKILL") => child.kill(signal) && exited;
  t.after(() => kill());
  const [line] = await once(createInterface(child.stdout), "line");
  return { url: line.match(/http\S+/)[0], kill, exited, complaints };
}

class Tab {
  /** Every message so far. */
  log = [];
  /** The latest one with a view. */
  position;

  constructor(socket) {
    this.socket = socket;
    this.closed = new Promise((resolve) => socket.on("close", resolve));
    this.inbox = on(socket, "message", { close: ["close"] });
  }

  send(message) {
    this.socket.send(typeof message === "string" || Buffer.isBuffer(message) ? message : JSON.stringify(message));
  }

  /** The next message of one of these kinds. An error or refusal that was not asked for fails the test. */
  async next(...kinds) {
    const silence = setTimeout(() => this.socket.terminate(), PATIENCE_MS);
    const { value, done } = await this.inbox.next().finally(() => clearTimeout(silence));
    assert.ok(!done, `The connection closed or fell silent before ${kinds}`);
    const message = JSON.parse(value[0]);
    this.log.push(message);
    if (message.view) this.position = message;
    if (message.trainer) this.trainer = message.trainer;
    if (kinds.includes(message.t)) return message;
    assert.ok(!["error", "refused"].includes(message.t), `Waiting for ${kinds}, but got ${value[0]}`);
    return this.next(...kinds);
  }

  ask(message, ...kinds) {
    this.send(message);
    return this.next(...kinds);
  }

  async errorFor(message) {
    return (await this.ask(message, "error")).code;
  }

  action(action, changes = {}) {
    const { battleId, turn } = this.position;
    return { t: "battle-action", battleId, turn, action, ...changes };
  }

  choose(action) {
    return this.ask(this.action(action), "action-accepted");
  }

  outcome() {
    return this.next("battle-update", "battle-end");
  }

  async play(action) {
    await this.choose(action);
    return this.outcome();
  }

  /** Takes the first legal action until the battle ends. */
  async playOut() {
    while (this.position.t !== "battle-end") await this.play(this.position.view.legalActions[0]);
    return this.position;
  }
}

export async function connect({ url }, options) {
  const tab = new Tab(new WebSocket(url.replace("http", "ws"), options));
  await once(tab.socket, "open");
  return tab;
}

/** Registers with a save, or with one of Generation 1 that is made from `contents`. */
export async function register(server, name, contents = { party: [CHAMPION] }) {
  const tab = await connect(server);
  const save = Buffer.from(contents instanceof Uint8Array ? contents : buildSave(contents)).toString("base64");
  tab.token = (await tab.ask({ t: "register", name, save }, "welcome")).token;
  return tab;
}

export async function signIn(server, { token }) {
  const tab = Object.assign(await connect(server), { token });
  tab.welcome = await tab.ask({ t: "hello", token }, "welcome");
  return tab;
}

/** Two new trainers at the start of a duel: Ann is side 0. */
export async function duel(server, annsTeam = IDLERS, bobsTeam = IDLERS) {
  const [ann, bob] = [await register(server, "Ann"), await register(server, "Bob")];
  await ann.ask({ t: "queue", team: annsTeam, rules: LAX }, "lobby");
  await bob.ask({ t: "queue", team: bobsTeam, rules: LAX }, "battle-start");
  await ann.next("battle-start");
  return [ann, bob];
}

export async function playTurn(tabs, actions) {
  for (const [side, action] of actions.entries()) if (action) await tabs[side].choose(action);
  return Promise.all(tabs.map((tab) => tab.outcome()));
}
