import { statSync } from "node:fs";
import { builtModule } from "../../host/ts/built.ts";
import { builtPath } from "../../host/ts/drivers/driver.ts";
import { V8Driver } from "../../host/ts/drivers/v8.ts";
import { memoryUse } from "../../tools/memory-use.ts";
import { report, WORKLOAD } from "../workload.ts";

const sizeOf = (name: string): number => statSync(builtPath(name)).size;

export async function measure(): Promise<Record<string, number>> {
  return {
    "battle.stateBytes": (await report(new V8Driver({ module: WORKLOAD }))).stateBytes,
    "battle.moduleBytes": sizeOf("battle.wasm"),
    "game.moduleBytes": sizeOf("tallgrass.wasm"),
    "game.packBytes": sizeOf("pack.bin"),
    "game.monochromePackBytes": sizeOf("pack-monochrome.bin"),
    "game.pageBytes": memoryUse(builtModule("tallgrass")),
    "nrf.wasm3.flashBytes": sizeOf("wio-l1/wasm3/tallgrass.bin"),
    "nrf.aot.flashBytes": sizeOf("wio-l1/aot/tallgrass.bin"),
  };
}
