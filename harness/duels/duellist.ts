// bench/assembly/duellist.ts on the simulated air, with a player who takes a set time to choose.

import { builtModule, builtPack, inEdition } from "../../host/ts/built.ts";
import {
  Cause,
  CLAUSES_SHIFT,
  DuelOutcome,
  DuelResultRecord,
  DuelState,
  Levels,
  type Exports as Link,
  PARTY_LIMIT,
  RulesRecord,
  USUAL_TURN_LIMIT,
  Who,
} from "../../host/ts/generated/bench/duellist.ts";
import { untilTick } from "../../host/ts/handheld.ts";
import { instantiate, readText, recordAt } from "../../host/ts/module.ts";
import type { Air } from "../radio-simulator/air.ts";
import { type BoardParts, type Firmware, Station } from "../radio-simulator/station.ts";
import { randomParty } from "./parties.ts";

/** LongFast in the US. */
export const ON_AIR = { "channel.txt": Buffer.from("https://meshtastic.org/e/#CgMSAQESCDgBQANIAVAe") };

export interface Result {
  outcome: string;
  cause: string;
  caller: string;
  debtor: string;
  turns: number;
  /** Ours, then the peer's. */
  hp: number[];
}

export interface Rules {
  levels?: number;
  /** Bits of `Clause`. */
  clauses?: number;
  turnSeconds?: number;
  turnLimit?: number;
}

function load(parts: BoardParts, generation: number): Firmware & { link: Link } {
  const module = builtModule(inEdition(generation, "bench/duellist"));
  const link: Link = instantiate(module, { ...parts, pack: builtPack(generation) });
  return {
    link,
    boot: () => untilTick(link.boot()),
    tick: () => untilTick(link.tick()),
    frame(bytes, snr = 0) {
      new Uint8Array(link.memory.buffer).set(bytes, link.frameBuffer());
      return untilTick(link.frame(bytes.length, snr));
    },
  };
}

export class Duellist extends Station<ReturnType<typeof load>> {
  party: Uint8Array;
  /** How long the player reads a step's text, and thinks before each choice; Infinity for one who has left. */
  readingMs: () => number = () => 0;
  thoughtMs: () => number = () => 0;
  choose: () => number = () => this.link.pick();
  /** Whether the player goes on with an unfinished duel that is offered. */
  goesOn = true;
  /** What the player has been asked and has yet to answer. */
  private question?: string;

  constructor(air: Air, files: Record<string, Uint8Array> = ON_AIR, generation = 1) {
    super(air, (parts) => load(parts, generation), files);
    this.party = randomParty(air.random, generation);
    this.onCalled = () => this.react();
  }

  get link(): Link {
    return this.firmware.link;
  }

  get node(): number {
    return this.link.ownNode.value >>> 0;
  }

  get state(): string {
    return DuelState[this.link.duelState.value];
  }

  get isDuelling(): boolean {
    return this.link.duelState.value > DuelState.Over;
  }

  get battleState(): Uint8Array {
    return new Uint8Array(this.link.memory.buffer, this.link.STATE.value, this.link.STATE_BYTES.value);
  }

  get partyRefusal(): string {
    return readText(this.link.memory, this.link.partyRefusal.value);
  }

  /** A stored result, or without a serial how the last duel or challenge since the start ended. */
  result(serial = 0): Result | undefined {
    const address = this.link.result(serial);
    if (!address) return undefined;
    const record = recordAt(DuelResultRecord, this.link.memory, address);
    const [outcome, cause] = [DuelOutcome[record.outcome], Cause[record.cause]];
    const hp = Array.from({ length: 2 * PARTY_LIMIT }, (_, slot) => record.hp.at(slot));
    return { outcome, cause, caller: Who[record.caller], debtor: Who[record.debtor], turns: record.turns, hp };
  }

  /** Does what a key would, and returns the result. */
  act(action: (link: Link) => unknown): number {
    let result = 0;
    this.call(({ link }) => {
      new Uint8Array(link.memory.buffer).set([this.party.length, ...this.party], link.PARTY.value);
      result = Number(action(link));
      return untilTick(link.untilNextWake());
    });
    return result;
  }

  /** Brings a rental team. */
  rent(index: number): void {
    const { rent, memory, PARTY } = this.link;
    rent(index);
    const [length] = new Uint8Array(memory.buffer, PARTY.value);
    this.party = new Uint8Array(memory.buffer, PARTY.value + 1, length).slice();
  }

  challenge(
    node: number,
    { levels = Levels.Own, clauses = 0, turnSeconds = 60, turnLimit = USUAL_TURN_LIMIT }: Rules = {},
  ): boolean {
    const packed = levels | (clauses << CLAUSES_SHIFT);
    Object.assign(recordAt(RulesRecord, this.link.memory, this.link.RULES.value), { packed, turnSeconds, turnLimit });
    return this.act((link) => link.sendChallenge(node)) !== 0;
  }

  override switchOff(): void {
    this.question = undefined;
    super.switchOff();
  }

  private react(): void {
    const { state, link } = this;
    const question = `${link.isInvited.value} ${link.offeredSerial.value} ${state} ${link.step()}`;
    if (question === this.question) return;
    this.question = question;
    const answer = (delay: number, action: () => unknown): void => {
      if (!Number.isFinite(delay)) return;
      this.air.after(delay, () => this.question === question && this.link === link && this.act(action));
    };
    if (link.isInvited.value) answer(this.thoughtMs(), () => link.accept());
    else if (link.offeredSerial.value && this.goesOn && !this.isDuelling)
      answer(this.readingMs(), () => link.goOn(link.offeredSerial.value));
    else if (state === "Showing") answer(this.readingMs(), () => link.stepShown());
    else if (state === "Choosing") answer(this.thoughtMs(), () => link.chooseInDuel(this.choose()));
  }
}
