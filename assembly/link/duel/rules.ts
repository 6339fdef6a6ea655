import { CLAUSE_COUNT } from "../../battle/clauses";
import { Reader, Writer } from "../../core/wire";

export const enum Levels {
  Own,
  Fifty,
  /** Each side brings one of the rental teams. */
  Rentals,
}
export const LEVELS_COUNT: u32 = 3;

export const USUAL_TURN_LIMIT: u32 = 60;
const SHORTEST_TIMER: u32 = 10;
export const CLAUSES_SHIFT: u32 = 4;

/** What the challenger proposes. */
@unmanaged
export class Rules {
  /** `levels`, under `clauses`. Release 0.1.0 takes any clause for unknown levels, and so declines. */
  packed: u8;
  /** 0 for no timer. */
  turnSeconds: u8;
  /** 0 for no limit. */
  turnLimit: u8;

  get levels(): Levels {
    return <u32>this.packed & ((1 << CLAUSES_SHIFT) - 1);
  }

  /** Bits of `Clause`. */
  get clauses(): u32 {
    return <u32>this.packed >> CLAUSES_SHIFT;
  }

  set(levels: u32, clauses: u32): void {
    this.packed = <u8>(levels | (clauses << CLAUSES_SHIFT));
  }

  equals(other: Rules): bool {
    return memory.compare(changetype<usize>(this), changetype<usize>(other), offsetof<Rules>()) === 0;
  }

  copyFrom(other: Rules): void {
    memory.copy(changetype<usize>(this), changetype<usize>(other), offsetof<Rules>());
  }

  write(writer: Writer): Writer {
    return writer.bytes(changetype<usize>(this), offsetof<Rules>());
  }

  /** Whether they are rules that we can play by. */
  read(reader: Reader): bool {
    reader.copy(changetype<usize>(this), offsetof<Rules>());
    const isKnown = <u32>this.levels < LEVELS_COUNT && this.clauses >> CLAUSE_COUNT === 0;
    return isKnown && (this.turnSeconds === 0 || this.turnSeconds >= SHORTEST_TIMER);
  }
}
if (offsetof<Rules>() !== 3) ERROR("A format depends on this size");
