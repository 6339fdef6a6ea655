// `make play`: the terminal over the desktop board, which runs the game as a device does.
import { spawnSync } from "node:child_process";
import { Command } from "commander";
import { DesktopDriver } from "../drivers/desktop.ts";
import { builtPath } from "../drivers/driver.ts";
import { COLOUR_PANEL, MONOCHROME_PANEL } from "../handheld.ts";
import { hasTerminal, playLive } from "../terminal/live.ts";
import { LoopbackRadio, USUAL_AIR_PORT } from "../terminal/loopback-radio.ts";
import { playPiped } from "../terminal/piped.ts";
import { wholeNumber } from "./options.ts";
import { printable } from "./terminal-text.ts";

interface Options {
  card: string;
  monochrome?: boolean;
  air?: number;
  radio: boolean;
  cache?: number;
  script?: boolean;
  trace?: boolean;
  seed?: string;
}

const [engine, ...flags] = process.argv.slice(2) as ["wasm3" | "aot", ...string[]];

async function play({ card, monochrome, air = USUAL_AIR_PORT, cache, ...options }: Options): Promise<void> {
  if (options.script) {
    process.exit(spawnSync(builtPath(`desktop/${engine}/tallgrass`), flags, { stdio: "inherit" }).status ?? 1);
  }
  if (options.seed || options.trace) throw new Error("--seed and --trace need --script.");
  const hasRadio = options.radio && hasTerminal();
  const radio = hasRadio ? await LoopbackRadio.open(air) : undefined;
  if (hasRadio && !radio) throw new Error(`The radio cannot use port ${air}. Try --air or --no-radio.`);
  const panel = monochrome ? MONOCHROME_PANEL : COLOUR_PANEL;
  const board = await DesktopDriver.start({
    engine,
    card,
    panel,
    radio: hasRadio,
    cacheBytes: cache,
    seed: null,
    journey: false,
  });
  await (hasTerminal() ? playLive(board, radio) : playPiped(board));
  await board.close();
}

const program: Command = new Command("make play")
  .usage('[CARD=DIR] [ENGINE=aot] [OPTIONS="..."]')
  .description("Plays Tallgrass in a terminal, with a folder as the card.")
  .option("--card <dir>", "the folder, which is made if it is missing", "card")
  .option("--monochrome", "the small panel, without a keyboard")
  .option(
    "--air <port>",
    `boards with the same port hear each other (default: ${USUAL_AIR_PORT}; none for a script)`,
    wholeNumber(1, 65535),
  )
  .option("--no-radio", "a board without a radio")
  .option("--cache <bytes>", "the room for wasm3's translated code", wholeNumber(1, 2 ** 28))
  .option("--script", "obey commands on standard input, in virtual time: see docs/porting.md")
  .option("--trace", "with --script: print each new screen")
  .option("--seed <number>", "with --script: entropy that repeats")
  .showHelpAfterError()
  .action(play);
await program.parseAsync(flags, { from: "user" }).catch((error: Error) => {
  console.error(printable(error.message));
  process.exit(1);
});
