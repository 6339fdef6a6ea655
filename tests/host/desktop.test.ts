import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { createSocket } from "node:dgram";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, it } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { V8Driver } from "../../host/ts/drivers/v8.ts";
import { Key } from "../../host/ts/handheld.ts";
import { rootPath } from "../support/files.ts";
import { scratchFolder } from "../support/scratch.ts";
import { remote } from "./remote.ts";

const PROGRAM = rootPath("build/sanitised/wasm3/tallgrass");
const PLAY = ["--import", "tsx", rootPath("host/ts/cli/desktop.ts"), "wasm3"];
const [ENTER_SCREEN, LEAVE_SCREEN] = ["\x1b[?1049h", "\x1b[?25h\x1b[?1049l"];

const run = (options, input = "") =>
  spawnSync(PROGRAM, ["--card", scratchFolder(), ...options], { input, encoding: "utf8" });

async function freePort() {
  const socket = createSocket("udp4").bind(0, "127.0.0.1");
  await once(socket, "listening");
  const { port } = socket.address();
  socket.close();
  return port;
}

/** Runs a program in a pseudo-terminal. The shell around it tells its pid, and the terminal's settings before and after. */
function inTerminal(t, size) {
  const game = `sh -c 'echo pid $$; exec node ${PLAY.join(" ")} --card ${scratchFolder()} --no-radio'`;
  const child = spawn(
    "script",
    ["-qec", `ulimit -c 0; trap : INT; stty ${size}; stty -g; ${game}; echo status $?; stty -g`, "/dev/null"],
    {
      env: { ...process.env, SHELL: "/bin/sh" },
    },
  );
  t.after(() => child.kill());
  const terminal = { output: "", type: (text) => child.stdin.write(text), closed: once(child, "close") };
  child.stdout.setEncoding("utf8").on("data", (text) => (terminal.output += text));
  terminal.shows = async (text) => {
    while (!terminal.output.includes(text)) {
      assert.equal(child.exitCode, null, terminal.output);
      await sleep(20, 0, { signal: t.signal });
    }
  };
  terminal.pid = () => Number(terminal.output.match(/pid (\d+)/)[1]);
  return terminal;
}

describe("the desktop board's script", () => {
  it("plays keys and time from a file as editors save it, and prints and draws the screen as V8 does", async () => {
    const png = join(scratchFolder(), "a shot.png");
    const script = `\ufeff# a comment\r\nwait 500\r\n\r\n  confirm \r\ndown\r\nwait\t500\r\nscreen\r\npng ${png}`;
    const { stdout, status } = run(["--script", "--seed", "5"], script);
    const expected = new V8Driver({ seed: 5, module: "tallgrass" });
    await expected.wait(500);
    await expected.press(Key.Confirm);
    await expected.press(Key.Down);
    await expected.wait(500);
    assert.equal(status, 0);
    assert.equal([...stdout.matchAll(/^\|(.*?) *\|$/gm)].map(([, row]) => row).join("\n"), await expected.text());
    assert.deepEqual(readFileSync(png), await expected.png());
  });

  it("prints each new screen with --trace", () => {
    const rows = (script) => run(["--script", "--trace", "--monochrome"], script).stdout.match(/^\|/gm).length;
    assert.equal(rows(""), 8);
    assert.ok(rows("confirm\n") >= 16);
  });

  it("names the line that it cannot carry out", () => {
    for (const line of [
      "jump",
      "wait soon",
      "wait -1",
      "key 256",
      "up 2",
      "frame 0g",
      `frame ${"00".repeat(256)}`,
      "x".repeat(999),
    ]) {
      const { status, stderr } = run(["--script"], `down\n${line}\n`);
      assert.deepEqual([status, stderr.slice(0, 20)], [1, "Line 2 of the script"], line);
    }
  });

  it("explains a card that is a file, a bad option and how to play", () => {
    const file = join(scratchFolder(), "red.sav");
    writeFileSync(file, "");
    assert.match(run(["--script", "--card", file]).stderr, /red\.sav cannot be the card, which is a folder/);
    assert.match(run(["--air", "70000"]).stderr, /A port is a number/);
    assert.match(run(["--no-radio"]).stderr, /run `make play`/);
  });
});

describe("the terminal over the desktop board", { timeout: 60_000 }, () => {
  const play = (options, input) =>
    spawnSync("node", [...PLAY, "--card", scratchFolder(), ...options], { input, encoding: "utf8" }).stdout;

  it("answers piped keys with screens, and hands a script to the board", () => {
    assert.equal(play(["--cache", "100000"], "\r").match(/\f/g).length, 2);
    const options = ["--script", "--seed", "5", "--monochrome"];
    assert.equal(play(options, "confirm\nscreen\n"), run(options, "confirm\nscreen\n").stdout);
  });

  const ways = { "Ctrl-C": (terminal) => terminal.type("\x03") };
  for (const signal of ["SIGTERM", "SIGQUIT"]) ways[signal] = (terminal) => process.kill(terminal.pid(), signal);
  for (const [name, end] of Object.entries(ways)) {
    it(`is given back as it was after ${name}`, async (t) => {
      const terminal = inTerminal(t, "cols 80 rows 24");
      await terminal.shows("Ctrl-C quits");
      end(terminal);
      await terminal.closed;
      const lines = terminal.output.trim().split("\r\n");
      assert.equal(lines.at(-1), lines[0]);
      assert.ok(terminal.output.lastIndexOf(LEAVE_SCREEN) > terminal.output.lastIndexOf(ENTER_SCREEN));
      assert.ok(lines.at(-2).endsWith("status 0"));
    });
  }

  it("says when it is too small", async (t) => {
    const terminal = inTerminal(t, "cols 39 rows 24");
    await terminal.shows("Tallgrass needs 40x15 characters, and this terminal has 39x24.");
    terminal.type("\x03");
    await terminal.closed;
    assert.ok(!terminal.output.includes(";48;"));
  });
});

describe("the air between desktop boards", { timeout: 60_000 }, () => {
  it("carries a frame to the others with the same tuning, and not back", async (t) => {
    const air = await freePort();
    const stations = [];
    for (const spreading of [11, 11, 11, 7]) {
      stations.push(await remote(t, "wasm3", { air }));
      await stations.at(-1).call("radioTune", 906_875_000, spreading, 250, 5, 22);
    }
    await stations[0].board.press("!");
    for (const { board } of stations.slice(1, 3))
      while (!board.logs.includes("!")) await sleep(5, 0, { signal: t.signal }).then(() => board.command("listen"));
    for (const { board } of stations) await board.command("listen");
    assert.deepEqual(
      stations.map(({ board }) => board.logs.filter((line) => line === "!").length),
      [0, 1, 1, 0],
    );
  });
});
