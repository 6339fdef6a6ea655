// Meshtastic's serial framing. The makers' transport-web-serial 0.2.5 is not used: one stray 0x94 in a node's log text
// stops it for good, it drops a packet that holds 94 C3, and it cannot close its port.

const START: number[] = [0x94, 0xc3];
const HEAD_BYTES = 4;
const LONGEST_MESSAGE = 512;
const BAUD_RATE = 115_200;
/** Wakes a node, and ends any message that it was half-way through. */
const WAKE_UP: Uint8Array = new Uint8Array(32).fill(START[1]);

/** Takes the whole messages off the front of `bytes`, with the log text between them. */
export function takeMessages(bytes: number[]): Uint8Array[] {
  const messages: Uint8Array[] = [];
  let at = 0;
  while (at + HEAD_BYTES <= bytes.length) {
    const length = (bytes[at + 2] << 8) | bytes[at + 3];
    const end = at + HEAD_BYTES + length;
    const isHead = bytes[at] === START[0] && bytes[at + 1] === START[1] && length <= LONGEST_MESSAGE;
    if (isHead && end > bytes.length) break;
    if (isHead) messages.push(Uint8Array.from(bytes.slice(at + HEAD_BYTES, end)));
    at = isHead ? end : at + 1;
  }
  bytes.splice(0, at);
  return messages;
}

export class NodeTransport {
  onMessage?: (message: Uint8Array) => void;
  /** Settles when the port is closed again, whether by `disconnect` or by a pulled cable. */
  readonly closed: Promise<void>;
  private readonly writer: WritableStreamDefaultWriter<Uint8Array>;
  private reader?: ReadableStreamDefaultReader<Uint8Array>;
  private isClosing = false;

  private constructor(private readonly port: SerialPort) {
    this.writer = (port.writable as WritableStream<Uint8Array>).getWriter();
    this.closed = this.listen();
  }

  static async open(port: SerialPort): Promise<NodeTransport> {
    await port.open({ baudRate: BAUD_RATE, bufferSize: 16 * LONGEST_MESSAGE }).catch(() => {
      throw new Error("The port could not be opened. Another tab or program may be using the node.");
    });
    const transport = new NodeTransport(port);
    transport.write(WAKE_UP);
    return transport;
  }

  send(message: number[]): void {
    this.write(Uint8Array.of(...START, message.length >> 8, message.length, ...message));
  }

  async disconnect(): Promise<void> {
    this.isClosing = true;
    await this.reader?.cancel().catch(() => {});
    await this.closed;
  }

  private write(bytes: Uint8Array): void {
    this.writer.write(bytes).catch(() => this.disconnect());
  }

  private async listen(): Promise<void> {
    // After an error on the line the port has a new stream. After a pulled cable it has none.
    while (this.port.readable && !this.isClosing) {
      const reader = this.port.readable.getReader();
      const bytes: number[] = [];
      this.reader = reader;
      try {
        for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
          for (const byte of chunk.value) bytes.push(byte);
          for (const message of takeMessages(bytes)) this.onMessage?.(message);
        }
        this.isClosing = true;
      } catch {}
      reader.releaseLock();
    }
    await this.writer.abort().catch(() => {});
    this.writer.releaseLock();
    await this.port.close().catch(() => {});
  }
}
