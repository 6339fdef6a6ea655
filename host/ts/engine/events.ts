// The events of assembly/gen1/battle/events.ts, which says what each kind's fields mean.

export const EVENT_KINDS = [
  "turn",
  "text",
  "send-out",
  "withdraw",
  "use-move",
  "miss",
  "damage",
  "heal",
  "status",
  "volatile",
  "stat-stage",
  "faint",
  "item",
  "ball-throw",
  "run",
  "transform",
  "end",
] as const;

export const DAMAGE_SOURCES = [
  "move",
  "status",
  "recoil",
  "confusion",
  "leech-seed",
  "trap",
  "struggle",
  "substitute",
] as const;

/** In a damage event's `detail`, above the effectiveness in quarters. */
export const CRITICAL = 0x80;

export interface RawEvent {
  kind: (typeof EVENT_KINDS)[number];
  side: number;
  slot: number;
  code: number;
  detail: number;
  amount: number;
  value: number;
}

export function decodeEvent(memory: ArrayBuffer, address: number): RawEvent {
  const [kind, who, code, detail] = new Uint8Array(memory, address, 4);
  const [amount, value] = new Uint16Array(memory, address + 4, 2);
  return { kind: EVENT_KINDS[kind], side: who >> 3, slot: who & 7, code, detail, amount, value };
}
