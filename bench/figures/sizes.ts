import { statSync } from "node:fs";
import { builtModule, inEdition } from "../../host/ts/built.ts";
import { builtPath } from "../../host/ts/drivers/driver.ts";
import { V8Driver } from "../../host/ts/drivers/v8.ts";
import { memoryUse } from "../../tools/memory-use.ts";
import { type Figures, inBothGenerations } from "../generations.ts";
import { report, WORKLOAD } from "../workload.ts";

function flashBytes(engine: string, generation: number): number {
  return statSync(builtPath(`wio-l1/${engine}/${inEdition(generation, "tallgrass.bin")}`)).size;
}

async function measureEdition(generation: number): Promise<Figures> {
  const sizeOf = (name: string): number => statSync(builtPath(inEdition(generation, name))).size;
  return {
    "battle.stateBytes": (await report(new V8Driver({ module: inEdition(generation, WORKLOAD) }))).stateBytes,
    "battle.moduleBytes": sizeOf("battle.wasm"),
    "game.moduleBytes": sizeOf("tallgrass.wasm"),
    "game.packBytes": sizeOf("pack.bin"),
    "game.monochromePackBytes": sizeOf("pack-monochrome.bin"),
    "game.pageBytes": memoryUse(builtModule(inEdition(generation, "tallgrass"))),
    "nrf.wasm3.flashBytes": flashBytes("wasm3", generation),
    "nrf.aot.flashBytes": flashBytes("aot", generation),
  };
}

export function measure(): Promise<Figures> {
  return inBothGenerations(measureEdition);
}
