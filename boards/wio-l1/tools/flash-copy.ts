// CURRENT.UF2, the bootloader's copy of the whole flash: what it holds, and the UF2 that changes one of its files.
import { filesOf } from "./card-image.ts";
import { CARD_START, FIRMWARE_START, INBOX_START } from "./layout.ts";
import { makeParcel } from "./parcel.ts";
import { fromUf2, toUf2 } from "./uf2.ts";

export type Files = [path: string, bytes: Uint8Array<ArrayBuffer>][];

export interface Change {
  uf2: Uint8Array<ArrayBuffer>;
  /** Whether it replaces or removes a file, of which the computer must first have a copy. */
  losesFile: boolean;
}

/** The third word of the SoftDevice's own record says where it ends. */
const SOFTDEVICE_RECORD = 0x3000;

export class FlashCopy {
  constructor(readonly current: Uint8Array) {}

  /** With another SoftDevice, the bootloader would jump to the wrong address. */
  checkSoftDevice(): void {
    const record = new DataView(fromUf2(this.current, SOFTDEVICE_RECORD, SOFTDEVICE_RECORD + 256).buffer);
    if (record.getUint32(8, true) === FIRMWARE_START) return;
    throw new Error("This board lacks SoftDevice S140 7, so it would not start Tallgrass.");
  }

  runsTallgrass(): boolean {
    return String.fromCharCode(...fromUf2(this.current, FIRMWARE_START, FIRMWARE_START + 256)).includes("Tallgrass");
  }

  files(): Files {
    return [...filesOf(this.card())].map(([path, { whole }]) => [path, whole]);
  }

  /** Puts a file at a path, or without one removes what is there. */
  change(path: string, file: Uint8Array | undefined): Change {
    const card = this.card();
    const known = filesOf(card).get(path)?.stored;
    if (!file && !known) throw new Error(`The device has no file "${path}".`);
    const parcel = makeParcel(path, file, known);
    // A rehearsal, so that a refusal such as a full card shows here.
    filesOf(card, parcel);
    return { uf2: toUf2(INBOX_START, parcel), losesFile: known !== undefined };
  }

  private card(): Uint8Array {
    return fromUf2(this.current, CARD_START, INBOX_START);
  }
}
