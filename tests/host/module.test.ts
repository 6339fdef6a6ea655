import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { describe, it } from "node:test";
import { memoryUse } from "../../tools/memory-use.ts";
import { compiled, rootPath } from "../support/files.ts";

for (const name of ["tallgrass", "battle"]) {
  describe(`${name}.wasm`, () => {
    const text = execFileSync("wasm2wat", [rootPath(`build/${name}.wasm`)], { encoding: "utf8", maxBuffer: 1 << 28 });
    const code = text.split("\n").filter((line) => !line.startsWith("  (data"));
    const linesWith = (pattern) => code.filter((line) => pattern.test(line));

    it("has 64 KiB of memory, which cannot grow", () => {
      assert.deepEqual(linesWith(/^ {2}\(memory/), ["  (memory (;0;) 1 1)"]);
    });

    // Each of AssemblyScript's allocators asks for the memory's size and grows it.
    it("holds no allocator", () => assert.deepEqual(linesWith(/memory\.(grow|size)|"__new"/), []));

    it("has no floats", () => assert.deepEqual(linesWith(/\bf(32|64)\b/), []));

    it("leaves at least 24 KiB of its memory free", () => {
      const used = memoryUse(compiled(name));
      assert.ok(used > 1024 && used <= 40 * 1024, `it uses ${used} bytes`);
    });

    it("nests no function over 64 blocks", () => {
      const depths = linesWith(/;; label = @/).map((line) => Number(line.split("@")[1]));
      assert.ok(depths.length > 0 && Math.max(...depths) <= 64, `the deepest has ${Math.max(...depths)}`);
    });

    it("imports only from the platform", () => {
      assert.deepEqual(
        WebAssembly.Module.imports(compiled(name)).filter(({ module }) => module !== "platform"),
        [],
      );
    });
  });
}
