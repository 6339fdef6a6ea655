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

/** What the challenger proposes. */
@unmanaged
export class Rules {
  /** A `Levels`. */
  levels: u8;
  /** 0 for no timer. */
  turnSeconds: u8;
  /** 0 for no limit. */
  turnLimit: u8;

  copyFrom(other: Rules): void {
    memory.copy(changetype<usize>(this), changetype<usize>(other), offsetof<Rules>());
  }

  write(writer: Writer): Writer {
    return writer.bytes(changetype<usize>(this), offsetof<Rules>());
  }

  /** Whether they are rules that we can play by. */
  read(reader: Reader): bool {
    reader.copy(changetype<usize>(this), offsetof<Rules>());
    return this.levels < LEVELS_COUNT && (this.turnSeconds === 0 || this.turnSeconds >= SHORTEST_TIMER);
  }
}
if (offsetof<Rules>() !== 3) ERROR("A format depends on this size");
