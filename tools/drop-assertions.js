// An asc transform. Under `noAssert`, asc still works out each condition, and Binaryen keeps its loads because they
// might trap. This leaves nothing of an `assert` that stands as a statement.
import { Type } from "assemblyscript";
import { Transform } from "assemblyscript/transform";
import { wrapCompiler } from "./wrap-compiler.js";

wrapCompiler("compileCallExpressionBuiltin", (compiler, proceed, builtin, _call, wanted) => {
  if (!compiler.options.noAssert || builtin.name !== "assert" || wanted !== Type.void) return proceed();
  compiler.currentType = Type.void;
  return compiler.module.nop();
});

export default class extends Transform {}
