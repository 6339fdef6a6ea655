import { EVENT_LIMIT } from "../generated/rules";

/** Beside each kind, the fields of `Event` that it fills. `side` and `slot` always name the member concerned. */
export const enum EventKind {
  /** value: the turn's number, from 1. */
  Turn,
  /** value: a `Word`; amount: its argument. `narrate` makes the sentence. */
  Text,
  /** code: species; detail: level; amount: max HP; value: HP. A `Status` follows if it has one. */
  SendOut,
  Withdraw,
  /** code: the move. From Generation 2, detail: its listed type; amount: its type as only the user's player knows it. */
  UseMove,
  Miss,
  /** code: a `DamageSource`; detail: effectiveness in quarters, plus `CRITICAL`; amount: HP lost; value: HP left. */
  Damage,
  /** amount: HP gained; value: HP now. */
  Heal,
  /** code: the `Status` now, with all of `Status.Sleep` set for any sleep. */
  Status,
  /** code: the number of the `Volatile`'s bit; detail: 1 if it began, 0 if it ended. */
  Volatile,
  /** code: a `Stat`; value: the new stage, 0 to 12. */
  StatStage,
  Faint,
  /** code: the item. */
  Item,
  /** code: the ball; detail: 1 if caught; amount: shakes; value: the chance in ten-thousandths. */
  BallThrow,
  /** detail: 1 if it got away; amount: attempts, this one included; value: the chance in ten-thousandths. */
  Run,
  /** code: the species taken on. */
  Transform,
  /** code: an `EndReason`; value: the winning side, or `NOBODY`. */
  End,

  // From Generation 2.
  /** code: the item; detail: an `ItemChange`. Both players know of the item from then on. */
  HeldItem,
  /** code: the `Weather` now; value: the turns that it has left. It concerns no member. */
  Weather,
  /** code: a `SideCondition`; detail: 1 if it began, 0 if it ended; value: the turns that it has left. */
  SideCondition,
}

export const enum ItemChange {
  /** It acted, and is still held. */
  Shown,
  UsedUp,
  /** The foe stole it. */
  Lost,
  Gained,
}

export const enum DamageSource {
  Move,
  Status,
  Recoil,
  Confusion,
  LeechSeed,
  Trap,
  Struggle,
  /** The HP given up to make one. */
  Substitute,

  // From Generation 2.
  Weather,
  Spikes,
  Nightmare,
  Curse,
  PerishSong,
  DestinyBond,
  PainSplit,
  /** The HP given up for Belly Drum, a ghost's Curse or an explosion. */
  Sacrifice,
}

export const CRITICAL: u32 = 0x80;

/** Chances are given in ten-thousandths. */
export const CERTAIN: u32 = 10000;

@unmanaged
export class Event {
  kind: u8;
  /** The side above the party slot. */
  who: u8;
  code: u8;
  detail: u8;
  amount: u16;
  value: u16;

  @inline
  get side(): u32 {
    return this.who >> 3;
  }

  @inline
  get slot(): u32 {
    return this.who & 7;
  }

  set slot(slot: u32) {
    this.who = <u8>((this.who & ~7) | slot);
  }
}

const EVENTS: usize = memory.data(EVENT_LIMIT * offsetof<Event>(), 4);
const EVENTS_END: usize = EVENTS + EVENT_LIMIT * offsetof<Event>();
let nextEvent: usize = EVENTS;

/** Whether events are kept. The rules test this before they work out an event's fields. */
export let recording: bool = true;

export function recordEvents(on: bool): void {
  recording = on;
}

/** How many events the last call of `startBattle` or `playTurn` made. */
export function eventCount(): u32 {
  return <u32>((nextEvent - EVENTS) / offsetof<Event>());
}

export function eventAt(index: u32): Event {
  return changetype<Event>(EVENTS + index * offsetof<Event>());
}

export function clearEvents(): void {
  nextEvent = EVENTS;
}

/** Undoes a `clearEvents` after which nothing was recorded. */
export function restoreEvents(kept: u32): void {
  nextEvent = changetype<usize>(eventAt(kept));
}

export class Events {
  /** `pushEvent`, inlined for the events of every turn. It writes two words, which constant fields make cheap. */
  @inline
  static push<Side>(kind: EventKind, fighter: Side, code: u32, detail: u32, amount: u32, value: u32): Event {
    const event = nextEvent;
    if (event === EVENTS_END) unreachable();
    nextEvent = event + offsetof<Event>();
    // The slot is in the second byte already, and the product puts the side above it.
    const who = (fighter.packedPlace * 0x801) & 0xff00;
    store<u32>(event, who | kind | (code << 16) | (detail << 24));
    store<u32>(event, amount | (value << 16), offsetof<Event>("amount"));
    return changetype<Event>(event);
  }
}

/** `Side` is a generation's own record of a side, with a `packedPlace`. Each field must fit its place in `Event`. */
export function pushEvent<Side>(
  kind: EventKind,
  fighter: Side,
  code: u32,
  detail: u32,
  amount: u32,
  value: u32,
): Event {
  return Events.push<Side>(kind, fighter, code, detail, amount, value);
}
