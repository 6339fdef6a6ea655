// Takes the place of host/ts/built.ts in the worker, for the code that it shares with the commands.
import cardReader from "released:card-reader.wasm";
import secondPack from "#build/gen2/pack.bin";
import secondTrainer from "#build/gen2/trainer.wasm";
import pack from "#build/pack.bin";
import trainer from "#build/trainer.wasm";

const MODULES: Record<string, Uint8Array<ArrayBuffer>> = {
  trainer,
  "gen2/trainer": secondTrainer,
  "wio-l1/card-reader": cardReader,
};

export const builtModule = (name: string): WebAssembly.Module => new WebAssembly.Module(MODULES[name]);
export const builtPack = (generation: number): Uint8Array => (generation === 1 ? pack : secondPack);
export const inEdition = (generation: number, name: string): string => (generation === 1 ? name : `gen2/${name}`);
