import type { Exports } from "../host/ts/generated/tallgrass.ts";
import { instantiate } from "../host/ts/module.ts";

/** Where a module's static data ends. It never touches its memory beyond that, so a C board allots it no more. */
export function memoryUse(module: WebAssembly.Module): number {
  return instantiate<Pick<Exports, "pageEnd">>(module, { pack: new Uint8Array() }).pageEnd.value;
}
