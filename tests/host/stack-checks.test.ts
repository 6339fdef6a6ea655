import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { withStackChecks } from "../../tools/stack-checks.ts";
import { rootPath } from "../support/files.ts";
import { scratchFolder } from "../support/scratch.ts";

const MODULE = `(module
  (table funcref (elem $through))
  (func $outer (call $leaf) (call $ping) (call $itself) (call $leaf))
  (func $leaf)
  (func $itself (if (i32.const 1) (then (call $itself))))
  (func $ping (call $pong))
  (func $pong (call $pang) (call $ping))
  (func $pang (call $pong))
  (func $through (call_indirect (i32.const 0))))`;

test("the translated module checks its stack on every cycle of calls and at calls through the table, and nowhere else", () => {
  const cwd = scratchFolder();
  const run = (tool, ...words) => execFileSync(rootPath(`node_modules/.bin/${tool}`), words, { cwd });
  writeFileSync(join(cwd, "calls.wat"), MODULE);
  run("wat2wasm", "--debug-names", "calls.wat", "-o", "calls.wasm");
  run("wasm2c", "calls.wasm", "-o", "calls.c");
  const source = readFileSync(join(cwd, "calls.c"), "utf8");
  const checks = withStackChecks(source).matchAll(/w2c_(\w+)\(.*\{\s+FUNC_PROLOGUE; wasm_rt_check_stack/g);
  assert.deepEqual(
    [...checks].map(([, name]) => name),
    ["itself", "ping", "pong", "through"],
  );
  assert.throws(() => withStackChecks(source.replaceAll("static void w2c_", "void w2c_")), /not as the wasm2c/);
});
