// bench/assembly/duellist.ts on the simulated air, with a player who takes a set time to choose.
import { builtModule, builtPack } from "../../host/ts/built.ts";
import { untilTick } from "../../host/ts/handheld.ts";
import { type Instance, instantiate, readText } from "../../host/ts/module.ts";
import type { Air } from "../radio-simulator/air.ts";
import { type BoardParts, type Firmware, Station } from "../radio-simulator/station.ts";
import { randomParty } from "./parties.ts";

// As in assembly/link/duel/.
const STATES = "Idle Over Challenging Accepted Resuming Showing Choosing Committed Opened Waiting".split(" ");
const OUTCOMES = "Won Lost Drawn WonByTimeOut Void".split(" ");
const CAUSES =
  "Played Forfeit Mismatch Foul Refused Silence Withheld Unopened Unanswered Withdrawn Declined Busy Incompatible".split(
    " ",
  );
const WHO = "Nobody We Peer".split(" ");

/** LongFast in the US. */
export const ON_AIR = { "channel.txt": Buffer.from("https://meshtastic.org/e/#CgMSAQESCDgBQANIAVAe") };

type Globals = "duelState" | "isInvited" | "lastSerial" | "neighbourCount" | "ownNode" | "partyFault";
type Addresses = "STATE" | "STATE_BYTES" | "PARTY" | "RULES";
type Calls =
  | ("boot" | "tick" | "frameBuffer" | "frame" | "untilNextWake" | "callNeighbours" | "rent" | "sendChallenge")
  | ("accept" | "declineInvitation" | "stepShown" | "chooseInDuel" | "leaveDuel" | "step" | "turn" | "actions")
  | ("pick" | "result" | "shortCode" | "watch" | "watchNextStep");
type Link = Instance<Record<Globals | Addresses, WebAssembly.Global> & Record<Calls, (...values: number[]) => number>>;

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
  turnSeconds?: number;
  turnLimit?: number;
}

const module: WebAssembly.Module = builtModule("bench/duellist");
const pack: Uint8Array = builtPack();

function load(parts: BoardParts): Firmware & { link: Link } {
  const link: Link = instantiate(module, { ...parts, pack });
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
  party: Uint8Array = randomParty(this.air.random);
  /** How long the player reads a step's text, and thinks before each choice; Infinity for one who has left. */
  readingMs: () => number = () => 0;
  thoughtMs: () => number = () => 0;
  choose: () => number = () => this.link.pick();
  /** What the player has been asked and has yet to answer. */
  private question?: string;

  constructor(air: Air, files: Record<string, Uint8Array> = ON_AIR) {
    super(air, load, files);
    this.onCalled = () => this.react();
  }

  get link(): Link {
    return this.firmware.link;
  }

  get node(): number {
    return this.link.ownNode.value >>> 0;
  }

  get state(): string {
    return STATES[this.link.duelState.value];
  }

  get isDuelling(): boolean {
    return this.link.duelState.value > STATES.indexOf("Over");
  }

  get board(): Uint8Array {
    return new Uint8Array(this.link.memory.buffer, this.link.STATE.value, this.link.STATE_BYTES.value);
  }

  get partyFault(): string {
    return readText(this.link.memory, this.link.partyFault.value);
  }

  /** A stored result, or without a serial how the last duel or challenge since the start ended. */
  result(serial = 0): Result | undefined {
    const address = this.link.result(serial);
    if (!address) return undefined;
    const record = Buffer.from(this.link.memory.buffer, address);
    const [outcome, cause, caller, debtor] = [OUTCOMES, CAUSES, WHO, WHO].map((names, at) => names[record[13 + at]]);
    const hp = Array.from({ length: 12 }, (_, slot) => record.readUInt16LE(32 + 2 * slot));
    return { outcome, cause, caller, debtor, turns: record.readUInt16LE(20), hp };
  }

  /** Does what a key would, and returns the result. */
  act(action: (link: Link) => number): number {
    let result = 0;
    this.call(({ link }) => {
      new Uint8Array(link.memory.buffer).set([this.party.length, ...this.party], link.PARTY.value);
      result = action(link);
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

  challenge(node: number, { levels = 0, turnSeconds = 60, turnLimit = 60 }: Rules = {}): boolean {
    new Uint8Array(this.link.memory.buffer).set([levels, turnSeconds, turnLimit], this.link.RULES.value);
    return this.act((link) => link.sendChallenge(node)) !== 0;
  }

  override switchOff(): void {
    this.question = undefined;
    super.switchOff();
  }

  private react(): void {
    const { state, link } = this;
    const question = `${link.isInvited.value} ${state} ${link.step()}`;
    if (question === this.question) return;
    this.question = question;
    const answer = (delay: number, action: () => number): void => {
      if (!Number.isFinite(delay)) return;
      this.air.after(delay, () => this.question === question && this.link === link && this.act(action));
    };
    if (link.isInvited.value) answer(this.thoughtMs(), () => link.accept());
    else if (state === "Showing") answer(this.readingMs(), () => link.stepShown());
    else if (state === "Choosing") answer(this.thoughtMs(), () => link.chooseInDuel(this.choose()));
  }
}
