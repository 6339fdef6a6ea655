import { SendResult, type Tuning } from "../../host/ts/platform.ts";
import { type Air, Antenna, slotMs } from "./air.ts";

const SENDER_AND_ID = [4, 12];
const FLAGS = 12;
const HOPS_LEFT = 7;

/** A stock Meshtastic node in its default role: it repeats each frame once, unless it hears another do so first. */
export class StockRelay {
  readonly antenna: Antenna;
  private readonly copiesHeard = new Map<string, number>();

  constructor(
    private readonly air: Air,
    private readonly tuning: Tuning,
  ) {
    this.antenna = new Antenna(air, (frame, snr) => this.hear(frame, snr));
    this.antenna.tune(tuning);
  }

  private hear(frame: Uint8Array, snr: number): void {
    const name = frame.subarray(...SENDER_AND_ID).join();
    const copies = (this.copiesHeard.get(name) ?? 0) + 1;
    this.copiesHeard.set(name, copies);
    if (copies === 1 && frame[FLAGS] & HOPS_LEFT) this.relayLater(name, frame.with(FLAGS, frame[FLAGS] - 1), snr);
  }

  private relayLater(name: string, frame: Uint8Array, snr: number): void {
    const window = 3 + Math.floor((Math.min(Math.max(snr, -20), 10) + 20) / 6);
    this.air.after((16 + this.air.random.below(2 ** window)) * slotMs(this.tuning), () => {
      if (this.copiesHeard.get(name) !== 1) return;
      if (this.antenna.send(frame) === SendResult.Busy) this.relayLater(name, frame, snr);
    });
  }
}
