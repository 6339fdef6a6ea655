// What a move would take from the foe, found by making the real attack with every throw of the dice that matters.

import { useTape } from "../battle/dice";
import { CRITICAL, clearEvents, Event, EventKind, eventAt, eventCount } from "../battle/events";
import { STATE, STATE_BYTES } from "../gen1/battle/state";
import { tryAttack } from "../gen1/battle/trial";

/** In HP. `most` is 0 if no blow was seen. */
@unmanaged
export class DamageSpan {
  least: u16;
  most: u16;
}

const BEFORE: usize = memory.data(<i32>STATE_BYTES, 8);
const THROW_BYTES: i32 = 4;
const THROW: usize = memory.data(THROW_BYTES);
/** The rolls that give the lowest and the highest damage. */
const WEAKEST_ROLL: u8 = 0xb3;
const STRONGEST_ROLL: u8 = 0xff;
const span: DamageSpan = changetype<DamageSpan>(memory.data(offsetof<DamageSpan>(), 2));

function firstBlow(side: u32): Event | null {
  for (let index: u32 = 0; index < eventCount(); index++) {
    const event = eventAt(index);
    if (event.kind === <u8>EventKind.Damage && event.side !== side) return event;
  }
  return null;
}

function noteThrow(side: u32, move: u32, critical: bool): void {
  clearEvents();
  useTape(THROW, THROW_BYTES);
  tryAttack(side, move);
  useTape(0, 0);
  memory.copy(STATE, BEFORE, STATE_BYTES);
  const blow = firstBlow(side);
  if (!blow || ((blow.detail & CRITICAL) !== 0) !== critical) return;
  span.least = span.most === 0 ? blow.amount : min(span.least, blow.amount);
  span.most = max(span.most, blow.amount);
}

/** An attack rolls for a critical hit, then perhaps for its power, then for its damage. */
export function damageSpan(side: u32, move: u32, critical: bool): DamageSpan {
  memory.copy(BEFORE, STATE, STATE_BYTES);
  span.least = span.most = 0;
  for (let throws: u32 = 0; throws < 0x200; throws++) {
    memory.fill(THROW, throws > 0xff ? STRONGEST_ROLL : WEAKEST_ROLL, THROW_BYTES);
    store<u8>(THROW, critical ? 0 : 0xff);
    store<u8>(THROW + 1, throws);
    noteThrow(side, move, critical);
  }
  return span;
}
