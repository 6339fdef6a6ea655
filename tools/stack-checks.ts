// wasm2c counts the depth of calls in every function, which costs a sixth of the code. Calls can only nest without end
// through a cycle, so one check of the stack on each cycle does the same.

/** A function's name and body, in wasm2c's output. */
const FUNCTION = /^static \w+ (w2c_\w+)\([^;{]*\{$.*?^\}$/gms;
const CALL = /\b(w2c_\w+)\(instance\b/g;

/** Those that call through the table, and so may reach any other, and one on every cycle of direct calls. */
function functionsToCheck(bodies: Map<string, string>): Set<string> {
  const [checked, entered, left] = [new Set<string>(), new Set<string>(), new Set<string>()];
  function visit(name: string): void {
    const body = bodies.get(name);
    if (body === undefined) throw new Error(`${name} is not as the wasm2c of wabt 1.0.32 writes a function`);
    if (body.includes("CALL_INDIRECT(") || (entered.has(name) && !left.has(name))) checked.add(name);
    if (entered.has(name)) return;
    entered.add(name);
    for (const [, callee] of body.matchAll(CALL)) visit(callee);
    left.add(name);
  }
  for (const name of bodies.keys()) visit(name);
  return checked;
}

export function withStackChecks(source: string): string {
  const bodies = new Map([...source.matchAll(FUNCTION)].map(([body, name]) => [name, body]));
  if (bodies.size !== source.split("  FUNC_PROLOGUE;").length - 1)
    throw new Error("Some functions are not as the wasm2c of wabt 1.0.32 writes them");
  const checked = functionsToCheck(bodies);
  return source.replace(FUNCTION, (body, name) =>
    checked.has(name) ? body.replace("FUNC_PROLOGUE;", "$& wasm_rt_check_stack();") : body,
  );
}
