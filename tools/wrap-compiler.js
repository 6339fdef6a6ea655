import { Compiler } from "assemblyscript";

/**
 * Puts `wrapper` round a method of asc's compiler. It takes the compiler, a function that runs the method, and the
 * method's arguments.
 * @param {string} name
 * @param {(compiler: Compiler, proceed: () => number, ...values: any[]) => number} wrapper
 */
export function wrapCompiler(name, wrapper) {
  const method = Compiler.prototype[name];
  if (typeof method !== "function") throw new Error(`This AssemblyScript has no Compiler.${name} for tools/ to wrap`);
  Compiler.prototype[name] = function (...values) {
    return wrapper(this, () => method.apply(this, values), ...values);
  };
}
