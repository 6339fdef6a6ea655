import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { playThrough } from "../../harness/playthrough.ts";
import { readSave } from "../../host/ts/index.ts";
import { pipedBoard } from "../cli/piped-board.ts";
import { GOLD } from "../support/editions.ts";
import { needsShared, rootPath, sharedPath } from "../support/files.ts";
import { buildSave } from "../support/saves.ts";
import { scratchFolder } from "../support/scratch.ts";

/** Without what the test runner passes down, which a user's shell would not have. */
const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^NODE_(OPTIONS|TEST)/.test(name)));
const run = (cwd, program, ...args) => execFileSync(program, args, { cwd, env, encoding: "utf8", stdio: "pipe" });

const EXAMPLE = readFileSync(rootPath("README.md"), "utf8").match(/^## Library\n.*?^```\w+\n(.*?)^```/ms)[1];
const SAVE = needsShared.skip
  ? buildSave({ party: [{ species: "blastoise", level: 40, moves: ["surf"] }] })
  : readFileSync(sharedPath("saves/blue-en-mid.sav"));

function packed() {
  const folder = scratchFolder();
  return join(folder, run(rootPath(""), "npm", "pack", "--silent", "--pack-destination", folder).trim());
}

/** The working tree as a repository of its own, with nothing built. */
function repository() {
  const folder = scratchFolder();
  const isSource = (path) => !/^(node_modules|build|dist|card|\.git)$/.test(relative(rootPath(""), path));
  cpSync(rootPath(""), folder, { recursive: true, filter: isSource });
  const git = (...args) => run(folder, "git", "-c", "user.name=Test", "-c", "user.email=test@localhost", ...args);
  git("init");
  git("add", ".");
  git("commit", "--no-gpg-sign", "--no-verify", "-m", "All");
  return `git+${pathToFileURL(folder)}`;
}

async function winsGym(t, cwd, save, leader) {
  const file = join(cwd, leader, "game.sav");
  mkdirSync(join(cwd, leader));
  writeFileSync(file, save);
  const board = await pipedBoard(t, ["npx", "--no", "tallgrass", "play", leader], { cwd, env });
  const { battles } = await playThrough(board, { gyms: 1 });
  board.child.stdin.end();
  assert.deepEqual(await board.exited, [0, null]);
  assert.deepEqual([battles.at(-1).trainer, battles.at(-1).won], [leader, true]);
  const [before, after] = [save, readFileSync(file)].map((bytes) => readSave(bytes).save.party[0].exp);
  assert.ok(after > before);
}

function runsExample(cwd) {
  writeFileSync(join(cwd, "example.mjs"), EXAMPLE);
  assert.match(run(cwd, process.execPath, "example.mjs"), /Starmie.*winner: [01], reason: 'faint'/s);
  // The last line fails the check if the types have gone missing and everything is `any`.
  writeFileSync(join(cwd, "example.mts"), `${EXAMPLE}// @ts-expect-error\nbattle.view(0).sides[0].hidden;\n`);
  const options = ["--strict", "--noEmit", "--module", "nodenext", "--skipDefaultLibCheck"];
  run(cwd, rootPath("node_modules/.bin/tsc"), ...options, "example.mts");
}

for (const [source, locate] of Object.entries({ "npm pack": packed, "a git URL": repository })) {
  test(`installed in an empty folder from ${source}, it wins a gym in each generation and runs the README's example`, async (t) => {
    const cwd = scratchFolder();
    run(cwd, "npm", "install", "--prefix", cwd, "--prefer-offline", "--no-audit", "--no-fund", locate());
    assert.ok(!existsSync(join(cwd, "node_modules/assemblyscript")));
    await winsGym(t, cwd, SAVE, "Brock");
    await winsGym(t, cwd, GOLD, "Falkner");
    runsExample(cwd);
    writeFileSync(join(cwd, "team.txt"), "Mew\n- Pound");
    const simulated = run(cwd, "node_modules/.bin/tallgrass", "simulate", "team.txt", "team.txt", "-n", "2");
    assert.match(simulated, /2 battles/);
    for (const script of ["referee/page.js", "web/offline.js"])
      assert.ok(existsSync(join(cwd, "node_modules/tallgrass/build", script)));
  });
}
