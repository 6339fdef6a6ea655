// asc, in about half the time. Its own command starts Node a second time, to load source maps of the compiler. And V8
// would spend longer on optimising Binaryen, which is WebAssembly, than that saves on one module.
import { setFlagsFromString } from "node:v8";

setFlagsFromString("--no-wasm-dynamic-tiering --no-wasm-tier-up");
const { main } = await import("assemblyscript/asc");
const { error } = await main(process.argv.slice(2), { stdout: process.stdout, stderr: process.stderr });
if (error) process.exitCode = 1;
