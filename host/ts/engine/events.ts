// The module's events under their public names. Its `EventKind` says what each kind's fields mean.
import { inOrderOf } from "../../../data/boundary.ts";
import { DamageSource, EventKind, EventRecord } from "../generated/battle.ts";

export const EVENT_KINDS = inOrderOf(EventKind, {
  Turn: "turn",
  Text: "text",
  SendOut: "send-out",
  Withdraw: "withdraw",
  UseMove: "use-move",
  Miss: "miss",
  Damage: "damage",
  Heal: "heal",
  Status: "status",
  Volatile: "volatile",
  StatStage: "stat-stage",
  Faint: "faint",
  Item: "item",
  BallThrow: "ball-throw",
  Run: "run",
  Transform: "transform",
  End: "end",
  HeldItem: "held-item",
  Weather: "weather",
  SideCondition: "side-condition",
});

export const DAMAGE_SOURCES = inOrderOf(DamageSource, {
  Move: "move",
  Status: "status",
  Recoil: "recoil",
  Confusion: "confusion",
  LeechSeed: "leech-seed",
  Trap: "trap",
  Struggle: "struggle",
  Substitute: "substitute",
  Weather: "weather",
  Spikes: "spikes",
  Nightmare: "nightmare",
  Curse: "curse",
  PerishSong: "perish-song",
  DestinyBond: "destiny-bond",
  PainSplit: "pain-split",
  Sacrifice: "sacrifice",
});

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
  const { kind, side, slot, code, detail, amount, value } = new EventRecord(new DataView(memory), address);
  return { kind: EVENT_KINDS[kind], side, slot, code, detail, amount, value };
}
