import { builtFile, builtModule, builtPack } from "../built.ts";
import { type Card, MemoryCard } from "../card.ts";
import { COLOUR_PANEL, Feature, Handheld, type Key, type LoadedEdition, type Picture } from "../handheld.ts";
import { decodeGlyphs } from "../module.ts";
import { type Parts, type Radio, SendResult } from "../platform.ts";
import { seeded } from "../seeded.ts";
import { Driver, type DriverOptions } from "./driver.ts";

function dumpPicture(picture: Picture): Uint8Array[] {
  const { column, row, columns, rows, width, height, mirrored, palette, pixels, mask } = picture;
  const head = Uint8Array.of(column, row, columns, rows, width, height, Number(mirrored), mask ? 1 : 0);
  return [head, new Uint8Array(Uint16Array.from(palette).buffer), pixels, mask ?? Uint8Array.of()];
}

export function dumpScreen({ panel, screen }: Handheld): Uint8Array {
  const head = Uint8Array.of(panel.columns, panel.rows, screen.pictures.length);
  return Buffer.concat([head, screen.cells, ...screen.pictures.flatMap(dumpPicture), screen.tiles ?? Uint8Array.of()]);
}

function secondEdition(): LoadedEdition {
  return { module: builtModule("gen2/tallgrass"), pack: builtPack(2) };
}

function journeyEdition(): LoadedEdition {
  return { module: builtModule("journey/tallgrass"), pack: builtFile("journey/pack.bin") };
}

export interface V8Options<Kept extends Card> extends DriverOptions {
  card?: Kept;
  /** In place of the one that was built. With `module`, it is the only edition. */
  journeyEdition?: LoadedEdition;
}

/** The game in this process. It has booted once it is made. */
export class V8Driver<Kept extends Card = MemoryCard> extends Driver {
  readonly handheld: Handheld;
  readonly card: Kept;
  now = 0;

  constructor(options: V8Options<Kept> = {}) {
    super();
    const { panel = COLOUR_PANEL, seed = 1, module } = options;
    const radio: Radio = {
      tune: (tuning) => {
        this.tuning = tuning;
        return true;
      },
      send: (frame) => {
        this.sent.push(frame);
        return SendResult.Sent;
      },
    };
    this.card = options.card ?? (new MemoryCard() as Card as Kept);
    const journey = (): LoadedEdition => options.journeyEdition ?? journeyEdition();
    const first: LoadedEdition = module?.startsWith("journey/")
      ? (options.journeyEdition ?? { module: builtModule(module), pack: builtFile("journey/pack.bin") })
      : { module: builtModule(module ?? "tallgrass"), pack: builtPack(module?.startsWith("gen2/") ? 2 : 1) };
    const hasJourney = !module && options.journey !== false && (panel.features & Feature.Colour) !== 0;
    const parts: Parts = {
      pack: first.pack,
      card: this.card,
      radio: options.radio === false ? undefined : radio,
      entropy: seed === null ? undefined : seeded(seed).fill,
      clock: () => this.now,
      log: (line) => this.logs.push(decodeGlyphs(line)),
    };
    this.handheld = new Handheld(
      first.module,
      panel,
      parts,
      module ? undefined : secondEdition,
      hasJourney ? journey : undefined,
    );
    this.schedule(this.handheld.boot());
  }

  async press(key: Key | string): Promise<void> {
    this.schedule(this.handheld.key(key));
  }

  async wait(milliseconds: number): Promise<void> {
    const end = this.now + milliseconds;
    while (this.now + this.delay <= end) {
      this.now += this.delay;
      this.schedule(this.handheld.tick());
    }
    this.delay -= end - this.now;
    this.now = end;
  }

  async receive(frame: Uint8Array, snr = 0): Promise<void> {
    this.schedule(this.handheld.frame(frame, snr));
  }

  async text(): Promise<string> {
    return this.handheld.text();
  }

  async close(): Promise<void> {}

  async dump(): Promise<Uint8Array> {
    return dumpScreen(this.handheld);
  }

  private schedule(delay: number): void {
    this.delay = Math.max(delay, 1);
  }
}
