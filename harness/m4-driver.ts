import { type Card, MemoryCard } from "../host/ts/card.ts";
import { builtPath } from "../host/ts/drivers/driver.ts";
import { ScriptedDriver, type ScriptedOptions } from "../host/ts/drivers/scripted.ts";
import { COLOUR_PANEL, Feature } from "../host/ts/handheld.ts";
import { Listings } from "../host/ts/listings.ts";

export interface Cost {
  call: "boot" | "key" | "tick" | "frame";
  instructions: number;
}

const QEMU_OPTIONS: string[] =
  "-M mps2-an386 -nodefaults -display none -semihosting-config enable=on,target=native -icount shift=7".split(" ");

/** Returns a file call's result, and the bytes that go with it. */
function serve(card: Card, listings: Listings, [verb, name, at, size, data]: string[]): [number, Uint8Array?] {
  const [path, position, length] = [Buffer.from(name, "hex").toString(), Number(at), Number(size)];
  if (verb === "write") listings.noteWrite(path);
  if (verb === "remove") listings.noteRemoval(path);
  if (verb === "size") return [card.size(path)];
  if (verb === "write") return [card.write(path, position, Buffer.from(data, "hex"))];
  if (verb === "sync") return [card.sync()];
  if (verb === "remove") return [card.remove(path)];
  if (verb === "read") {
    const bytes = new Uint8Array(length);
    const result = card.read(path, position, bytes);
    return [result, bytes.subarray(0, Math.max(result, 0))];
  }
  const entry = listings.name(card, path, position);
  return typeof entry === "number" ? [entry] : [entry.length, entry.subarray(0, length)];
}

/** boards/qemu-m4. Needs `make build/m4/wasm3/tallgrass.elf`. */
export class M4Driver extends ScriptedDriver {
  /** Of every call so far. The card's own work is not in them. */
  readonly costs: Cost[] = [];
  private readonly listings = new Listings();

  private constructor(
    image: string,
    readonly card: Card,
  ) {
    super("qemu-system-arm", [...QEMU_OPTIONS, "-kernel", image]);
  }

  static async start(options: ScriptedOptions & { card?: Card } = {}): Promise<M4Driver> {
    const { engine = "wasm3", module = "tallgrass", panel = COLOUR_PANEL, seed = 1, cacheBytes = 0 } = options;
    const image = panel.features & Feature.Colour ? module : `${module}-monochrome`;
    const driver = new M4Driver(
      options.program ?? builtPath(`m4/${engine}/${image}.elf`),
      options.card ?? new MemoryCard(),
    );
    await driver.command(`${panel.features | (options.radio === false ? 0 : Feature.Radio)} ${cacheBytes} ${seed}`);
    return driver;
  }

  protected override takeEvent(kind: string, words: string[]): boolean {
    if (kind === "cost") this.costs.push({ call: words[0] as Cost["call"], instructions: Number(words[1]) });
    else if (kind === "card") {
      const [result, bytes = new Uint8Array()] = serve(this.card, this.listings, words);
      this.process.stdin.write(Buffer.concat([new Uint8Array(Int32Array.of(result, bytes.length).buffer), bytes]));
    } else return super.takeEvent(kind, words);
    return true;
  }
}
