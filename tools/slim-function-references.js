// An asc transform, in JavaScript because asc loads it by itself.
// AssemblyScript stores each function reference as a managed object of 32 bytes, of which a call reads only the first
// four: the function's place in the table. With no collector the rest is never used, and would fill a sixth of the memory.
import { Compiler } from "assemblyscript";
import { Transform } from "assemblyscript/transform";

if (typeof Compiler.prototype.ensureRuntimeFunction !== "function") {
  throw new Error(
    "This AssemblyScript has no Compiler.ensureRuntimeFunction for tools/slim-function-references.js to replace",
  );
}

/** @param {import("assemblyscript").Function} target */
Compiler.prototype.ensureRuntimeFunction = function (target) {
  if (!target.memorySegment) {
    // The table's first place is for null.
    const place = Uint32Array.of(this.functionTable.push(target));
    target.memorySegment = this.addAlignedMemorySegment(new Uint8Array(place.buffer), place.byteLength);
  }
  return target.memorySegment.offset;
};

export default class extends Transform {}
