// To the module the radio is always a stock node. Behind it is either the page's serial port or the other tabs.
import { FrameRecord } from "../../../host/ts/generated/tallgrass.ts";
import { type Radio, SendResult } from "../../../host/ts/platform.ts";
import type { Route } from "../messages.ts";

/** Plus the card's number. These nodes are heard in this browser alone, where a card is in one tab. */
const TAB_NODES = 0x7ab00000;
const TAB_SNR = 10;

export class RoutedRadio implements Radio {
  route: Route = "tabs";
  private setup: { node?: number; frames: Uint8Array[] } = { frames: [] };
  private readonly tabs = new BroadcastChannel("tallgrass-air");

  constructor(
    hear: (frame: Uint8Array, snr: number) => void,
    private readonly toNode: (frame: Uint8Array) => void,
  ) {
    this.tabs.onmessage = ({ data }) => this.route === "tabs" && hear(data, TAB_SNR);
  }

  /** Keeps what a node says of its channels, for an edition that starts later. */
  note(frame: Uint8Array): void {
    const { from, to, id, channel } = new FrameRecord(new DataView(frame.buffer, frame.byteOffset), 0);
    if (id !== 0 || from !== to) return;
    if (channel === 0) this.setup = { node: from, frames: [] };
    this.setup.frames.push(frame);
  }

  /** The frames that tell the module its node's number and channels. */
  introduction(card: number): Uint8Array[] {
    const number = new Uint8Array(Uint32Array.of(this.route === "tabs" ? TAB_NODES + card : this.route).buffer);
    return [number, ...(this.route === this.setup.node ? this.setup.frames : [])];
  }

  tune(): boolean {
    return false;
  }

  send(frame: Uint8Array): SendResult {
    if (this.route === "tabs") this.tabs.postMessage(frame);
    else this.toNode(frame);
    return SendResult.Sent;
  }
}
