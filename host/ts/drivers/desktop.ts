import { COLOUR_PANEL, Feature } from "../handheld.ts";
import { builtPath } from "./driver.ts";
import { ScriptedDriver, type ScriptedOptions } from "./scripted.ts";

export interface DesktopOptions extends ScriptedOptions {
  /** The folder that is the card. */
  card: string;
  /** Another build of the board, such as "sanitised". */
  build?: string;
  /** The port of the air to join. The command `listen` then takes in what other boards have sent. */
  air?: number;
}

/** boards/desktop. Needs `make build/desktop/wasm3/tallgrass`. */
export class DesktopDriver extends ScriptedDriver {
  static async start(options: DesktopOptions): Promise<DesktopDriver> {
    const { build = "desktop", engine = "wasm3", module = "tallgrass", panel = COLOUR_PANEL, seed = 1 } = options;
    const flags = ["--script", `--card=${options.card}`];
    if (seed !== null) flags.push(`--seed=${seed}`);
    if (!(panel.features & Feature.Colour)) flags.push("--monochrome");
    if (options.radio === false) flags.push("--no-radio");
    if (options.journey === false) flags.push("--no-journey");
    if (options.air) flags.push(`--air=${options.air}`);
    if (options.cacheBytes) flags.push(`--cache=${options.cacheBytes}`);
    // It ends with its input, so a signal to the terminal's job does not cut off what it is writing.
    const driver = new DesktopDriver(options.program ?? builtPath(`${build}/${engine}/${module}`), flags, true);
    await driver.answer();
    return driver;
  }
}
