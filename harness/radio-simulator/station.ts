import { MemoryCard } from "../../host/ts/card.ts";
import type { Handheld, Key } from "../../host/ts/handheld.ts";
import type { Parts } from "../../host/ts/platform.ts";
import { seeded } from "../../host/ts/seeded.ts";
import type { Playable } from "../player.ts";
import { type Air, Antenna, type Transmission } from "./air.ts";

/** A module with the handheld's entry points. Each returns the milliseconds until `tick` is due. */
export type Firmware = Pick<Handheld, "boot" | "tick" | "frame">;
export type BoardParts = Required<Pick<Parts, "card" | "radio" | "entropy" | "clock">>;

const SETTLING_MS = 100;

/** Forgets at a power cut whatever was not synced. */
class CachingCard extends MemoryCard {
  private synced = new Map(this.files);

  override sync(): number {
    this.synced = new Map(this.files);
    return 0;
  }

  losePower(): void {
    this.files.clear();
    for (const [path, bytes] of this.synced) this.files.set(path, bytes);
  }
}

/** A real module on the air, with a card and a power switch. */
export class Station<Module extends Firmware> {
  readonly card: CachingCard;
  readonly antenna: Antenna;
  firmware!: Module;
  isOn = false;
  /** Runs after every call into the module. */
  onCalled?: () => void;
  /** A test may replace it. */
  entropy: (into: Uint8Array) => void;
  private tickAt = Number.POSITIVE_INFINITY;

  constructor(
    readonly air: Air,
    private readonly load: (parts: BoardParts) => Module,
    files: Record<string, Uint8Array> = {},
  ) {
    this.card = new CachingCard(files);
    this.antenna = new Antenna(air, (frame, snr) => this.call((firmware) => firmware.frame(frame, snr)));
    this.entropy = seeded(air.random.below(2 ** 40)).fill;
    this.switchOn();
  }

  get sent(): Transmission[] {
    return this.air.transmissions.filter(({ sender }) => sender === this.antenna);
  }

  /** The clock starts anywhere, so that some wrap. */
  switchOn(): void {
    const { air, card, antenna: radio } = this;
    const entropy = (into: Uint8Array): void => this.entropy(into);
    const epoch = air.random.pick([0, -air.random.below(600_000), air.random.below(2 ** 32)]) - air.now;
    this.firmware = this.load({ card, radio, entropy, clock: () => (air.now + epoch) | 0 });
    this.isOn = true;
    this.call((firmware) => firmware.boot());
  }

  switchOff(): void {
    this.isOn = false;
    this.antenna.tuning = undefined;
    this.card.losePower();
  }

  reboot(): void {
    this.switchOff();
    this.switchOn();
  }

  /** Runs an entry point, unless the power is off, and books the tick that it asks for. */
  call(entryPoint: (firmware: Module) => number): void {
    if (!this.isOn) return;
    const delay = entryPoint(this.firmware);
    const due = this.air.now + delay;
    if (due !== this.tickAt && Number.isFinite(delay)) this.air.after(delay, () => this.tick(due));
    this.tickAt = due;
    this.onCalled?.();
  }

  private tick(due: number): void {
    if (due !== this.tickAt) return;
    this.tickAt = Number.POSITIVE_INFINITY;
    this.call((firmware) => firmware.tick());
  }
}

/** A whole handheld on the air, for a `Player` to hold. While it waits, time passes for everybody. */
export class HandheldStation extends Station<Handheld> implements Playable {
  async press(key: Key | string): Promise<void> {
    this.call((handheld) => handheld.key(key));
    this.air.run(0);
  }

  async wait(milliseconds: number): Promise<void> {
    this.air.run(milliseconds);
  }

  /** Long enough for the work that a key has cut into ticks. */
  async settle(): Promise<void> {
    this.air.run(SETTLING_MS);
  }

  async text(): Promise<string> {
    return this.firmware.text();
  }
}
