// The asc transform of the guarded build, which only tests run. Beside every `assert`, it traps on
// - a write past a `memory.data` block, found after each exported call by guard bytes behind the block;
// - a screen's `draw` that sets a timer or uses the host for more than the pack, the clock and the battery;
// - a sum such as `Word.TypeNames + type` that leaves its list.
import { BinaryOp, CommonFlags, NodeKind, Token, Type, TypeRef } from "assemblyscript";
import { Transform } from "assemblyscript/transform";
import { wrapCompiler } from "./wrap-compiler.js";

const GUARD_WORDS = 8;
const GUARD_PATTERN = 0xa5c3e187 | 0;
const DRAWING = "assembly/ui/kit/menu/drawing";
const ALLOWED_IN_DRAW = ["packRead", "clock", "battery"];
const TIMER_CALLS = ["wakeIn", "cancelWake"];

/** @type {number[]} */
const guardChecks = [];
/** The left parts of sums that are checked as a whole. */
const partialSums = new WeakSet();

/** @type {(compiler: import("assemblyscript").Compiler, condition: number, message: string, node: object) => number} */
function trapIf(compiler, condition, message, node) {
  const { currentType } = compiler;
  const trap = compiler.makeStaticAbort(compiler.ensureStaticString(message), node);
  compiler.currentType = currentType;
  return compiler.module.if(condition, trap);
}

wrapCompiler("compileCallExpressionBuiltin", (compiler, proceed, builtin, call) => {
  const address = proceed();
  if (builtin.internalName !== "~lib/memory/memory.data") return address;
  const { module } = compiler;
  const guard = new Uint8Array(new Int32Array(GUARD_WORDS).fill(GUARD_PATTERN).buffer);
  const start = i64_low(compiler.addAlignedMemorySegment(guard, 1).offset);
  let damage = module.i32(0);
  for (let at = start; at < start + guard.length; at += 4) {
    const word = module.load(4, false, module.i32(at), TypeRef.I32, 0, 1);
    damage = module.binary(BinaryOp.OrI32, damage, module.binary(BinaryOp.XorI32, word, module.i32(GUARD_PATTERN)));
  }
  const before = call.range.source.text.slice(0, call.range.start);
  const name = [...before.matchAll(/\b(?:const|let) (\w+)/g)].at(-1)?.[1];
  guardChecks.push(trapIf(compiler, damage, `A write ran past ${name}`, call));
  return address;
});

wrapCompiler("makeCallDirect", (compiler, proceed, callee, _operands, node) => {
  const call = proceed();
  const isImport = callee.is(CommonFlags.Ambient) && callee.internalName.startsWith("assembly/platform/");
  const isForbidden = isImport ? !ALLOWED_IN_DRAW.includes(callee.name) : TIMER_CALLS.includes(callee.name);
  const drawing = compiler.program.elementsByName.get(DRAWING);
  if (!isForbidden || !drawing) return call;
  const type = compiler.currentType;
  compiler.compileGlobal(drawing);
  compiler.currentType = type;
  const check = trapIf(compiler, compiler.module.global_get(DRAWING, TypeRef.I32), `${callee.name} in a draw`, node);
  return compiler.module.block(null, [check, call], type.toRef());
});

/** @type {(node: object) => boolean} */
const isSum = (node) => node.kind === NodeKind.Binary && [Token.Plus, Token.Minus].includes(node.operator);

wrapCompiler("compileBinaryExpression", (compiler, proceed, sum) => {
  if (!isSum(sum) || partialSums.has(sum)) return proceed();
  let head = sum.left;
  for (; isSum(head); head = head.left) partialSums.add(head);
  if (head.kind !== NodeKind.PropertyAccess || head.expression.text !== "Word") return proceed();

  // A list ends where the next name begins.
  const { elementsByName } = compiler.program;
  const list = ["", "gen2/", "journey/"]
    .map((folder) => elementsByName.get(`assembly/generated/${folder}wording/Word`))
    .find(Boolean);
  const words = list.declaration.values;
  const place = words.findIndex(({ name }) => name.text === head.property.text);
  const [first, end] = words.slice(place, place + 2).map(({ initializer }) => i64_low(initializer.value));
  const { module, currentFlow } = compiler;
  const value = proceed();
  const { index } = currentFlow.getTempLocal(Type.i32);
  const offset = module.binary(BinaryOp.SubI32, module.local_tee(index, value, false), module.i32(first));
  const isOutside = module.binary(BinaryOp.GeU32, offset, module.i32(end - first));
  const check = trapIf(compiler, isOutside, `No such line in Word.${head.property.text}`, sum);
  return module.block(null, [check, module.local_get(index, TypeRef.I32)], TypeRef.I32);
});

export default class extends Transform {
  /** Brings back the `abort` that asconfig.json takes away, since it carries the messages. */
  afterParse() {
    this.program.options.globalAliases.delete("abort");
  }

  /** @param {import("binaryen").Module} module */
  afterCompile(module) {
    const { binaryen } = this;
    const { none } = binaryen;
    module.addFunction("checkGuards", none, none, [], module.block(null, guardChecks));
    const exports = Array.from({ length: module.getNumExports() }, (_, at) => module.getExportByIndex(at));
    for (const { kind, name, value } of exports.map(binaryen.getExportInfo)) {
      if (kind !== binaryen.ExternalFunction) continue;
      const { params, results } = binaryen.getFunctionInfo(module.getFunction(value));
      const values = binaryen.expandType(params).map((type, index) => module.local.get(index, type));
      const call = module.call(value, values, results);
      const check = module.call("checkGuards", [], none);
      const kept = values.length;
      const steps =
        results === none ? [call, check] : [module.local.set(kept, call), check, module.local.get(kept, results)];
      const locals = results === none ? [] : [results];
      module.addFunction(`guarded/${name}`, params, results, locals, module.block(null, steps, results));
      module.removeExport(name);
      module.addFunctionExport(`guarded/${name}`, name);
    }
  }
}
