import assert from "node:assert/strict";
import { describe, it } from "node:test";
import loadWabt from "wabt";
import { builtFile } from "../../host/ts/built.ts";
import { compiled } from "../support/files.ts";

const { readWasm } = await loadWabt();

for (const name of ["tallgrass", "battle", "gen2/tallgrass", "gen2/battle"]) {
  describe(`${name}.wasm`, () => {
    const text = readWasm(builtFile(`${name}.wasm`), {}).toText({});
    const code = text.split("\n").filter((line) => !line.startsWith("  (data"));
    const linesWith = (pattern) => code.filter((line) => pattern.test(line));

    it("has 64 KiB of memory, which cannot grow", () => {
      assert.deepEqual(linesWith(/^ {2}\(memory/), ["  (memory (;0;) 1 1)"]);
    });

    // Each of AssemblyScript's allocators asks for the memory's size and grows it.
    it("holds no allocator", () => assert.deepEqual(linesWith(/memory\.(grow|size)|"__new"/), []));

    it("has no floats", () => assert.deepEqual(linesWith(/\bf(32|64)\b/), []));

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
