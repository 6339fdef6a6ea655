import { LONGEST_LINE, Placeholder, WORD_DIRECTORY, WORD_GLYPHS, Word } from "../generated/wording";
import { packRead } from "../platform";
import { Bytes } from "./arrays";

/** The bytes before a text's glyphs. A text is declared as `Text.over(memory.data(TEXT_HEADER + 20), 20)`. */
export const TEXT_HEADER: i32 = 2;

@unmanaged
class DirectoryEntry {
  /** From `WORD_GLYPHS`. */
  offset: u16;
  length: u8;
  hasPlaceholders: bool;

  static of(word: u32): DirectoryEntry {
    packRead(WORD_DIRECTORY + word * offsetof<DirectoryEntry>(), entry, offsetof<DirectoryEntry>());
    return changetype<DirectoryEntry>(entry);
  }
}

const entry: usize = memory.data(offsetof<DirectoryEntry>(), 4);
const template: usize = memory.data(LONGEST_LINE);

/** With assertions on: the text that `mayCut` was last called on. */
let cuttable: usize = 0;
const EXPIRED: u8 = 0xff;

/** Up to 255 glyphs (data/display.ts) in a fixed buffer. What does not fit is dropped, which is a bug without `mayCut`. */
@unmanaged
export class Text {
  length: u8;
  capacity: u8;

  static over(buffer: usize, capacity: u32): Text {
    const text = changetype<Text>(buffer);
    text.capacity = <u8>capacity;
    return text;
  }

  @inline
  get start(): usize {
    assert(!this.isExpired, "A text was used after its buffer was taken again");
    return changetype<usize>(this) + TEXT_HEADER;
  }

  @inline
  get glyphs(): Bytes {
    return changetype<Bytes>(this.start);
  }

  /** This text as an argument of `say`. */
  @inline
  get argument(): u32 {
    return changetype<u32>(this);
  }

  clear(): Text {
    if (!ASC_NO_ASSERT && cuttable === this.start) cuttable = 0;
    this.length = 0;
    return this;
  }

  /** What is appended next may be too long, and is meant to lose its end. */
  @inline
  mayCut(): Text {
    if (!ASC_NO_ASSERT) cuttable = this.start;
    return this;
  }

  /** Makes any further use fail an assertion. */
  expire(): void {
    this.length = EXPIRED;
    this.capacity = 0;
  }

  private get isExpired(): bool {
    return this.length === EXPIRED && this.capacity === 0;
  }

  private takes(length: u32): bool {
    return cuttable === this.start || this.length + length <= this.capacity;
  }

  glyph(glyph: u32): Text {
    assert(this.takes(1), "A text was cut");
    if (this.length < this.capacity) this.glyphs[this.length++] = glyph;
    return this;
  }

  bytes(from: usize, length: u32): Text {
    assert(this.takes(length), "A text was cut");
    const fitting = min<u32>(length, this.capacity - this.length);
    memory.copy(this.start + this.length, from, fitting);
    this.length += <u8>fitting;
    return this;
  }

  text(other: Text): Text {
    return this.bytes(other.start, other.length);
  }

  number(value: u32): Text {
    if (value >= 10) this.number(value / 10);
    return this.glyph(0x30 + (value % 10));
  }

  /** Appends a line of data/wording/ that has no placeholders. */
  word(word: u32): Text {
    return this.verbatim(DirectoryEntry.of(word));
  }

  @inline
  private verbatim(line: DirectoryEntry): Text {
    assert(this.takes(line.length), "A text was cut");
    const fitting = min<u32>(line.length, this.capacity - this.length);
    packRead(WORD_GLYPHS + line.offset, this.start + this.length, fitting);
    this.length += <u8>fitting;
    return this;
  }

  /** Appends a line of data/wording/, whose placeholders take the arguments in order. */
  say(word: u32, first: u32 = 0, second: u32 = 0, third: u32 = 0): Text {
    const line = DirectoryEntry.of(word);
    if (!line.hasPlaceholders) return this.verbatim(line);
    const end = template + line.length;
    packRead(WORD_GLYPHS + line.offset, template, line.length);
    for (let at = template; at < end; at++) {
      const code: i32 = load<u8>(at);
      if (code > Placeholder.Item) {
        this.glyph(code);
        continue;
      }
      this.fill(code, first);
      first = second;
      second = third;
    }
    return this;
  }

  private fill(placeholder: Placeholder, value: u32): void {
    if (placeholder === Placeholder.Number) this.number(value);
    else if (placeholder === Placeholder.Text) this.text(changetype<Text>(value));
    else if (placeholder === Placeholder.Species) this.word(Word.SpeciesNames + value);
    else if (placeholder === Placeholder.Move) this.word(Word.MoveNames + value);
    else if (placeholder === Placeholder.Item) this.word(Word.ItemNames + value);
    else this.word(value);
  }
}
