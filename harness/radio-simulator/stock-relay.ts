import { SendResult, type Tuning } from "../../host/ts/platform.ts";
import { type Air, Antenna, slotMs } from "./air.ts";

const SENDER_AND_ID = [4, 12];
const [FLAGS, NEXT_HOP, RELAY_NODE] = [12, 14, 15];
const HOPS_LEFT = 7;
const VIA_MQTT = 0x10;
const HOP_START_SHIFT = 5;

interface Heard {
  /** The copy that is about to be relayed. */
  waiting?: Uint8Array;
  wasAskedOfUs?: boolean;
  /** Who transmitted it for another node to relay. */
  passedOverBy?: number;
}

/**
 * A stock Meshtastic node in its default role. It relays a frame unless it hears another do so first, and again when
 * the sender repeats it. One that names another relay is left alone until its transmitter's last try, which names none.
 */
export class StockRelay {
  readonly antenna: Antenna;
  /** The low byte of its number. */
  readonly shortNumber: number;
  /** As where there is a duty cycle. */
  ignoresMqtt = false;
  private readonly history = new Map<string, Heard>();

  constructor(
    private readonly air: Air,
    private readonly tuning: Tuning,
  ) {
    this.antenna = new Antenna(air, (frame, snr) => this.hear(frame, snr));
    this.antenna.tune(tuning);
    this.shortNumber = 1 + (air.antennas.length % 255);
  }

  private hear(frame: Uint8Array, snr: number): void {
    if (this.ignoresMqtt && frame[FLAGS] & VIA_MQTT) return;
    const name = frame.subarray(...SENDER_AND_ID).join();
    const [isNew, heard] = [!this.history.has(name), this.history.get(name) ?? {}];
    this.history.set(name, heard);
    const [hopsLeft, hopStart] = [frame[FLAGS] & HOPS_LEFT, frame[FLAGS] >> HOP_START_SHIFT];
    const named = hopStart === 0 ? 0 : frame[NEXT_HOP];
    if (heard.waiting) {
      if (hopsLeft - 1 > (heard.waiting[FLAGS] & HOPS_LEFT)) heard.waiting[FLAGS] = frame[FLAGS] - 1;
      else if (hopsLeft !== hopStart && !heard.wasAskedOfUs) heard.waiting = undefined;
    } else if (named !== 0 && named !== this.shortNumber) {
      heard.passedOverBy = frame[RELAY_NODE];
    } else if (hopsLeft > 0 && (isNew || hopsLeft === hopStart || heard.passedOverBy === frame[RELAY_NODE])) {
      const copy = Uint8Array.from(frame);
      [copy[FLAGS], copy[NEXT_HOP], copy[RELAY_NODE]] = [frame[FLAGS] - 1, 0, this.shortNumber];
      Object.assign(heard, { waiting: copy, wasAskedOfUs: named !== 0, passedOverBy: undefined });
      this.relayLater(heard, copy, snr);
    }
  }

  private relayLater(heard: Heard, copy: Uint8Array, snr: number): void {
    const window = 3 + Math.floor((Math.min(Math.max(snr, -20), 10) + 20) / 6);
    this.air.after((16 + this.air.random.below(2 ** window)) * slotMs(this.tuning), () => {
      if (heard.waiting !== copy) return;
      if (this.antenna.send(copy) === SendResult.Busy) this.relayLater(heard, copy, snr);
      else heard.waiting = undefined;
    });
  }
}
