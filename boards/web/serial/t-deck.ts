// Reads and writes a T-Deck's flash through its ESP32-S3's own loader.
import { md5 } from "@noble/hashes/legacy.js";
import { bytesToHex } from "@noble/hashes/utils.js";
import { ESPLoader, Transport } from "esptool-js";
import { checkImage, FLASH_BYTES } from "../../t-deck/tools/image.ts";

type Progress = (share: number) => void;

/** esptool-js copies all that it has read for each 4 KiB more, so the flash is read in pieces. */
const PIECE_BYTES: number = 128 << 10;
const DIGEST_WAIT_MS = 3000;
/** The loader's own rate. Over the chip's USB port it means nothing, and a change would reopen the port. */
const BAUD_RATE = 115_200;

const digestOf = (bytes: Uint8Array): string => bytesToHex(md5(bytes));

export async function readImage(file: File): Promise<Uint8Array> {
  if (file.size > FLASH_BYTES) throw new Error(`${file.name} is larger than a T-Deck's 16 MiB of flash.`);
  const image = new Uint8Array(await file.arrayBuffer());
  checkImage(file.name, image);
  return image;
}

async function explained<Result>(work: Promise<Result>, advice: string): Promise<Result> {
  try {
    return await work;
  } catch (error) {
    throw new Error(`${advice} (${(error as Error).message})`);
  }
}

export class Deck {
  private readonly transport: Transport;
  private readonly loader: ESPLoader;

  constructor(private readonly port: SerialPort) {
    const terminal = { clean(): void {}, write(): void {}, writeLine(): void {} };
    this.transport = new Transport(port);
    this.loader = new ESPLoader({ transport: this.transport, baudrate: BAUD_RATE, terminal });
  }

  /** Returns the chip's address, as twelve digits. */
  async connect(): Promise<string> {
    const advice =
      "No T-Deck answered. Close what else uses its port, and hold the trackball down as you switch it on.";
    await explained(this.loader.main(), advice);
    const chip = this.loader.chip.CHIP_NAME;
    const size = await this.loader.detectFlashSize();
    if (chip !== "ESP32-S3" || size !== "16MB") {
      throw new Error(`This is an ${chip} with ${size ?? "unknown"} flash, not a T-Deck. Nothing was written.`);
    }
    return (await this.loader.chip.readMac(this.loader)).replaceAll(":", "");
  }

  async readAll(progress: Progress): Promise<Uint8Array<ArrayBuffer>[]> {
    const blank = new Uint8Array(PIECE_BYTES).fill(0xff);
    const blankDigest = digestOf(blank);
    const readPiece = async (address: number): Promise<Uint8Array<ArrayBuffer>> => {
      const digest = await this.loader.flashMd5sum(address, PIECE_BYTES);
      if (digest === blankDigest) return blank;
      const piece = await this.loader.readFlash(address, PIECE_BYTES);
      // The loader follows the bytes with a digest, which esptool-js leaves on the line.
      await this.transport.read(DIGEST_WAIT_MS);
      if (digestOf(piece) !== digest) throw new Error("The copy differs from the flash");
      return Uint8Array.from(piece);
    };
    const pieces: Uint8Array<ArrayBuffer>[] = [];
    for (let address = 0; address < FLASH_BYTES; address += PIECE_BYTES) {
      progress(address / FLASH_BYTES);
      pieces.push(await explained(readPiece(address), "The backup failed, so nothing was written."));
    }
    return pieces;
  }

  write(image: Uint8Array, progress: Progress): Promise<void> {
    const writing = this.loader.writeFlash({
      fileArray: [{ address: 0, data: image }],
      flashMode: "keep",
      flashFreq: "keep",
      flashSize: "keep",
      eraseAll: false,
      compress: true,
      calculateMD5Hash: digestOf,
      reportProgress: (_file, written, total) => progress(written / total),
    });
    return explained(writing, "Writing failed, and the T-Deck may not start until it is flashed again.");
  }

  /** A port that failed to open, as the radio's does, is not ours to close: esptool-js would wait for it for ever. */
  async close(): Promise<void> {
    if (this.transport.baudrate && this.port.readable) await this.transport.disconnect().catch(() => {});
  }
}
