// The air of boards/desktop/air.c: UDP multicast that never leaves this machine.

import { randomBytes } from "node:crypto";
import { createSocket, type Socket } from "node:dgram";
import { once } from "node:events";
import { LONGEST_FRAME } from "../generated/tallgrass.ts";
import { type Radio, SendResult, type Tuning } from "../platform.ts";

export const USUAL_AIR_PORT = 47471;
const GROUP = "239.255.84.71";
const LOOPBACK = "127.0.0.1";
/** A datagram is the sender, then the channel, then the frame. */
const SENDER_BYTES = 4;
const HEADER_BYTES = 16;

export class LoopbackRadio implements Radio {
  onFrame?: (frame: Uint8Array) => void;
  private readonly sender = randomBytes(SENDER_BYTES);
  private channel?: Buffer;

  private constructor(
    private readonly socket: Socket,
    private readonly port: number,
  ) {
    socket.on("message", (datagram, { address }) => {
      const frame = datagram.subarray(HEADER_BYTES);
      const isAnother = address === LOOPBACK && !this.sender.equals(datagram.subarray(0, SENDER_BYTES));
      const isTunedIn = this.channel?.equals(datagram.subarray(SENDER_BYTES, HEADER_BYTES));
      if (isAnother && isTunedIn && frame.length > 0 && frame.length <= LONGEST_FRAME) this.onFrame?.(frame);
    });
  }

  /** Returns undefined on a system that cannot do it. */
  static async open(port: number): Promise<LoopbackRadio | undefined> {
    const socket = createSocket({ type: "udp4", reuseAddr: true }).unref();
    try {
      await once(socket.bind(port, GROUP), "listening");
      socket.setMulticastInterface(LOOPBACK);
      socket.setMulticastTTL(0);
      socket.addMembership(GROUP, LOOPBACK);
      return new LoopbackRadio(socket, port);
    } catch {
      socket.close();
      return undefined;
    }
  }

  tune({ hertz, spreading, kilohertzWide }: Tuning): boolean {
    this.channel = hertz ? Buffer.from(Uint32Array.of(hertz, spreading, kilohertzWide).buffer) : undefined;
    return true;
  }

  send(frame: Uint8Array): SendResult {
    if (!this.channel) return SendResult.Failed;
    // A datagram that fails is a frame lost on the air.
    this.socket.send([this.sender, this.channel, frame], this.port, GROUP, () => {});
    return SendResult.Sent;
  }
}
