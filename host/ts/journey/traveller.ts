// An instance of traveller.wasm: one journey, on a card of its own that also holds the ROM.

import { glyphOf } from "../../../data/display.ts";
import { FILE_NAMES, ownFileName } from "../../../data/tables/file-names.ts";
import { builtFile, builtModule } from "../built.ts";
import { MemoryCard } from "../card.ts";
import {
  ActorRecord,
  Break,
  DialogueRecord,
  EngagementRecord,
  type Exports,
  LoadedMapRecord,
  OutlookRecord,
  RequestRecord,
  Saved,
  StoreError,
  TextRecord,
  WorldRecord,
} from "../generated/journey/traveller.ts";
import { decodeGlyphs, instantiate, recordAt } from "../module.ts";
import type { Parts } from "../platform.ts";
import { offsetOf } from "./labels.ts";

export const JOURNEY_PATH: string = `${FILE_NAMES.JourneyFile}1${FILE_NAMES.JourneyExtension}`;

/** Changes to a save. `bytes` has hexadecimal by label, and the others 0 or 1 by number. */
export interface Edits {
  bytes?: Record<string, string>;
  events?: Record<string, number>;
  flags?: Record<string, number>;
}

const isInCopy = (offset: number): boolean => offset >= Saved.PlayerId && offset < Saved.End;

export class Traveller {
  readonly card: MemoryCard = new MemoryCard();
  readonly game: Exports;
  readonly world: WorldRecord;
  readonly encounter: EngagementRecord;
  readonly request: RequestRecord;
  readonly map: LoadedMapRecord;
  readonly hero: ActorRecord;
  readonly #outlook: OutlookRecord;

  constructor(
    readonly rom: Uint8Array,
    parts: Partial<Parts> = {},
  ) {
    this.card.files.set(ownFileName(2, FILE_NAMES.LastRomFile), rom);
    const pack = builtFile("journey/pack.bin");
    this.game = instantiate<Exports>(builtModule("journey/traveller"), { pack, card: this.card, ...parts });
    this.game.insertRom();
    this.#outlook = this.at(OutlookRecord, this.game.lookAround());
    this.world = this.at(WorldRecord, this.#outlook.world);
    this.encounter = this.at(EngagementRecord, this.#outlook.encounter);
    this.request = this.at(RequestRecord, this.#outlook.request);
    this.map = this.at(LoadedMapRecord, this.#outlook.map);
    this.hero = this.at(ActorRecord, this.#outlook.hero);
  }

  get outlook(): OutlookRecord {
    this.game.lookAround();
    return this.#outlook;
  }

  /** The journey's file as it was last committed. */
  get file(): Uint8Array {
    return this.card.files.get(JOURNEY_PATH) as Uint8Array;
  }

  /** What the text box holds, with a blank line between pages. */
  get dialogue(): string {
    const { length } = this.at(DialogueRecord, this.#outlook.dialogue);
    const breaks: Record<number, string> = { [Break.Line]: "\n", [Break.Page]: "\n\n" };
    return Array.from(this.bytes(this.#outlook.glyphs, length), (glyph) => breaks[glyph] ?? decodeGlyphs([glyph])).join(
      "",
    );
  }

  at<View>(type: new (view: DataView, address: number) => View, address: number): View {
    return recordAt(type, this.game.memory, address);
  }

  bytes(address: number, length: number): Uint8Array {
    return new Uint8Array(this.game.memory.buffer, address, length);
  }

  /** A view of the draft, from an offset of the save. */
  saved(offset: number, length: number = 1): Uint8Array {
    return this.bytes(isInCopy(offset) ? this.game.savedAt(offset) : this.game.asideAt(offset), length);
  }

  /** Opens a copy of a save, or else the journey's own file again. */
  open(save: Uint8Array = this.file, edits: Edits = {}): void {
    const file = Uint8Array.from(save);
    const fields = Object.entries(edits.bytes ?? {});
    for (const [label, hex] of fields)
      if (!isInCopy(offsetOf(label))) file.set(Buffer.from(hex, "hex"), offsetOf(label));
    this.card.files.set(JOURNEY_PATH, file);
    this.#check(this.game.openJourney(1));
    this.edit({ ...edits, bytes: Object.fromEntries(fields.filter(([label]) => isInCopy(offsetOf(label)))) });
  }

  /** Goes on from the journey's file, as after switching off. */
  resume(): void {
    this.open();
    this.game.continueJourney();
  }

  edit({ bytes = {}, events = {}, flags = {} }: Edits): void {
    for (const [label, hex] of Object.entries(bytes)) {
      if (!isInCopy(offsetOf(label)) || offsetOf(label) + hex.length / 2 > Saved.End)
        throw new Error(`the edit of ${label} does not lie within the checksummed part of the save`);
      this.saved(offsetOf(label), hex.length / 2).set(Buffer.from(hex, "hex"));
    }
    for (const [event, value] of Object.entries(events)) {
      // A few objects name an event that lies outside the save.
      if (!isInCopy(Saved.Events + (Number(event) >> 3))) continue;
      const [byte, bit] = [this.saved(Saved.Events + (Number(event) >> 3)), Number(event) & 7];
      byte[0] = (byte[0] & ~(1 << bit)) | (value << bit);
    }
    for (const [flag, value] of Object.entries(flags)) this.game.setFlag(Number(flag), value !== 0);
  }

  commit(): void {
    this.#check(this.game.commit());
  }

  /** Sets the name that `beginNamed` and `answerNamed` give. */
  spell(name: string): void {
    const text = this.at(TextRecord, this.game.nameToGive());
    text.length = Math.min(name.length, text.capacity);
    this.bytes(text.start, text.length).set(Array.from(name.slice(0, text.length), glyphOf));
  }

  #check(error: StoreError): void {
    if (error !== StoreError.None) throw new Error(`the journey's file gave the error ${StoreError[error]}`);
  }
}
