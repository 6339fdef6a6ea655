// A thin binding of assembly/battle.ts, in the module's own numbers.

import { REFUSALS } from "../../../data/wording/refusals.ts";
import { builtNames } from "../built.ts";
import { type Exports, Refusal } from "../generated/battle.ts";
import { readText, writeText } from "../module.ts";
import { actionsIn } from "./actions.ts";
import { decodeEvent, type RawEvent } from "./events.ts";
import { GEN1 } from "./gen1.ts";
import {
  BATTLE_KINDS,
  type Build,
  type Edition,
  type EngineBattleKind,
  type EngineMember,
  type State,
} from "./layout.ts";

/** The core declined to do something, and the state is as it was. */
export class EngineRefusal extends Error {
  constructor(
    /** A name in `REFUSALS`. */
    readonly reason: string,
    readonly factor: number,
    message: string,
  ) {
    super(message);
  }
}

/** Wraps any instance that exports what assembly/battle.ts does. It holds one battle at a time. */
export class Engine<Read extends State = State> {
  private readonly memory: DataView;
  private readonly bytes: Uint8Array;
  private readonly stateBytes: Uint8Array;

  constructor(
    readonly exports: Exports,
    readonly edition: Edition<Read> = GEN1 as Edition as Edition<Read>,
  ) {
    this.memory = new DataView(exports.memory.buffer);
    this.bytes = new Uint8Array(exports.memory.buffer);
    this.stateBytes = this.bytes.subarray(exports.STATE.value, exports.STATE.value + exports.STATE_BYTES.value);
  }

  begin(kind: EngineBattleKind, seed: number, turnLimit = 0, clauses = 0): void {
    this.exports.newBattle(BATTLE_KINDS.indexOf(kind), seed, turnLimit);
    if (clauses) this.exports.agreeOnClauses(clauses);
  }

  enlist(side: number, member: EngineMember): void {
    this.edition.writeMember(this.memory, this.exports.EXCHANGE.value, member);
    this.check(this.exports.enlistExchanged(side));
  }

  enlistBuild(side: number, build: Build): void {
    this.edition.writeBuild(this.memory, this.exports.EXCHANGE.value, build);
    this.check(this.exports.enlistExchangedBuild(side));
  }

  /** The name is cut to fit, and a letter without a glyph becomes a question mark. */
  setNickname(side: number, slot: number, name: string): void {
    writeText(this.exports.memory, this.exports.nicknameOf(side, slot), name, "?");
  }

  start(): void {
    this.check(this.exports.startBattle());
  }

  legalActions(side: number): number[] {
    return actionsIn(this.exports.legalActions(side));
  }

  play(first: number, second: number): void {
    this.check(this.exports.playTurn(first, second));
  }

  /** Plays a step on supplied random bytes, and returns how many it asked for. */
  playOnTape(first: number, second: number, tape: number[]): number {
    const { TAPE, TAPE_BYTES, useTape, rollsDrawn } = this.exports;
    if (tape.length > TAPE_BYTES.value) throw new RangeError(`A step takes at most ${TAPE_BYTES.value} random bytes`);
    this.bytes.set(tape, TAPE.value);
    useTape(TAPE.value, tape.length);
    try {
      this.play(first, second);
      return rollsDrawn();
    } finally {
      useTape(0, 0);
    }
  }

  /** The events of the last step. */
  events(): RawEvent[] {
    const { eventCount, eventAt, memory } = this.exports;
    return Array.from({ length: eventCount() }, (_, index) => decodeEvent(memory.buffer, eventAt(index)));
  }

  /** The sentence of the text event at `index`. */
  narrate(index: number, viewer: number): string {
    return readText(this.exports.memory, this.exports.narrateEvent(index, viewer));
  }

  /** A text event's name in the edition's wording. */
  lineName({ value }: RawEvent): string {
    return builtNames(this.edition.generation).words[value];
  }

  state(): Read {
    return this.edition.readState(this.memory, this.exports.STATE.value);
  }

  view(viewer: number): Read {
    this.exports.writeView(viewer, this.exports.EXCHANGE.value);
    return this.edition.readState(this.memory, this.exports.EXCHANGE.value);
  }

  snapshot(): Uint8Array {
    return this.stateBytes.slice();
  }

  restore(snapshot: Uint8Array): void {
    this.stateBytes.set(snapshot);
  }

  /** Throws if a call into the module returned a refusal. */
  check(refusal: Refusal): void {
    if (refusal === Refusal.None) return;
    const { refusalFactor, refusalText, memory } = this.exports;
    throw new EngineRefusal(REFUSALS[refusal][0], refusalFactor(), readText(memory, refusalText()));
  }
}
