import assert from "node:assert/strict";
import { it } from "node:test";
import { Compiler } from "assemblyscript";

it("the transform for function references refuses a compiler that lacks the method it replaces", async () => {
  delete Compiler.prototype.ensureRuntimeFunction;
  await assert.rejects(import("../../tools/slim-function-references.js"), /no Compiler\.ensureRuntimeFunction/);
});
