// Lays runs of bytes out in a ROM's banks, and fills in the addresses by which they name each other.

export const BANK_BYTES = 0x4000;
const ROM_BYTES: number = 128 * BANK_BYTES;

/** A byte, the name of this place, or a byte that is worked out from where labels have landed. */
export type Item = number | { label: string } | ((placeOf: (label: string) => number) => number);

const bankOf = (place: number): number => Math.floor(place / BANK_BYTES);
export const addressOf = (place: number): number => (place < BANK_BYTES ? place : BANK_BYTES + (place % BANK_BYTES));

export const word = (value: number): number[] => [value & 0xff, (value >> 8) & 0xff];
export const bankByte =
  (label: string): Item =>
  (placeOf) =>
    bankOf(placeOf(label));
export const near = (label: string, plus: number = 0): Item[] =>
  [0, 1].map((half) => (placeOf) => word(addressOf(placeOf(label)) + plus)[half]);
export const far = (label: string): Item[] => [bankByte(label), ...near(label)];

/** An offset in the file, or a bank in which any free place will do. */
export type Where = number | { bank: number };

export function bankWhere(where: Where): { bank: number } {
  return typeof where === "number" ? { bank: bankOf(where) } : where;
}

export class Linker {
  private readonly runs: { where: Where; items: Item[] }[] = [];
  private unnamed = 0;

  /** Of two runs at one offset, the later takes the place of the earlier. */
  put(where: Where, items: Item[]): void {
    const earlier = this.runs.findIndex((run) => typeof where === "number" && run.where === where);
    if (earlier >= 0) this.runs.splice(earlier, 1);
    this.runs.push({ where, items });
  }

  /** Puts a run somewhere in the bank of `where`, and returns its label. */
  beside(where: Where, items: Item[]): string {
    const label = `unnamed ${this.unnamed++}`;
    this.put(bankWhere(where), [{ label }, ...items]);
    return label;
  }

  link(): { bytes: Uint8Array; labels: Map<string, number> } {
    const [bytes, labels] = [new Uint8Array(ROM_BYTES), new Map<string, number>()];
    const taken = new Uint8Array(ROM_BYTES);
    // The cartridge's tables lie low in their banks, so what may lie anywhere fills a bank from its end.
    const freePlace = (bank: number, length: number): number => {
      for (let at = (bank + 1) * BANK_BYTES - 1, free = 0; at >= bank * BANK_BYTES; at--) {
        free = taken[at] ? 0 : free + 1;
        if (free >= length) return at;
      }
      throw new Error(`Bank ${bank} has no room for ${length} bytes`);
    };
    const fixedFirst = this.runs.toSorted(
      (a, b) => Number(typeof b.where === "number") - Number(typeof a.where === "number"),
    );
    const placed = fixedFirst.flatMap(({ where, items }) => {
      const length = items.filter((item) => typeof item !== "object").length;
      let at = typeof where === "number" ? where : freePlace(where.bank, length);
      if (taken.subarray(at, at + length).includes(1)) throw new Error(`Two runs meet after 0x${at.toString(16)}`);
      taken.fill(1, at, at + length);
      return items.flatMap((item) => {
        if (typeof item !== "object") return [{ at: at++, item }];
        if (labels.has(item.label)) throw new Error(`Two places are called ${item.label}`);
        labels.set(item.label, at);
        return [];
      });
    });
    const placeOf = (label: string): number => {
      const place = labels.get(label);
      if (place === undefined) throw new Error(`No place is called ${label}`);
      return place;
    };
    for (const { at, item } of placed) bytes[at] = typeof item === "number" ? item : item(placeOf);
    return { bytes, labels };
  }
}
