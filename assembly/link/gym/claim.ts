// A challenger's account of a climb: ticket, name, party, an action in every four bits, and the secret of its pledge.
import { TEXT_HEADER, Text } from "../../core/text";
import { CURSOR_BYTES, Reader, Writer } from "../../core/wire";
import { LONGEST_NODE_NAME } from "../../mesh/settings";
import { entropy } from "../../platform";
import { addToHash, beginHash, endHash } from "../../session/hash";
import { DUEL_PARTY_BYTES, Party } from "../duel/party";
import { ownName } from "../owner";
import { MOST_STEPS } from "./climb";
import { finishShortHash } from "./ladder";
import { GymHash } from "./packets";

export const PLEDGE_BYTES: u32 = 12;
const TICKET_BYTES: u32 = 8;
const SECRET_BYTES: u32 = 8;
export const LONGEST_CLAIM: u32 =
  TICKET_BYTES + 1 + LONGEST_NODE_NAME + DUEL_PARTY_BYTES + (MOST_STEPS + 1) / 2 + SECRET_BYTES;

const reader = changetype<Reader>(memory.data(CURSOR_BYTES, 4));
const writer = changetype<Writer>(memory.data(CURSOR_BYTES, 4));

@unmanaged
export class Claim {
  /** How many claims the host had recorded when it gave the seed. */
  issue: u32;
  seed: u32;
  length: u32;
  party: Party;
  /** The address of the first. */
  actions: usize;
  /** Of a claim that was read, there may be one more than were played. */
  steps: u32;
  secret: u64;

  get name(): Text {
    return Text.over(changetype<usize>(this) + offsetof<Claim>(), LONGEST_NODE_NAME);
  }

  get start(): usize {
    return this.name.start + LONGEST_NODE_NAME;
  }

  private get secretBytes(): usize {
    return changetype<usize>(this) + offsetof<Claim>("secret");
  }

  /** Binds the name and the party before the seed is known. It is good until the next hash. */
  get pledge(): usize {
    beginHash(GymHash.Pledge);
    addToHash(this.start + TICKET_BYTES, <u32>(this.actions - this.start) - TICKET_BYTES);
    addToHash(this.secretBytes, SECRET_BYTES);
    return endHash();
  }

  get digest(): u32 {
    beginHash(GymHash.Claim);
    addToHash(this.start, this.length);
    return finishShortHash();
  }

  /** Begins our own, which has yet to get its ticket. */
  begin(): void {
    const nameEnd = writer.open(this.start, LONGEST_CLAIM).long(0).long(0).text(ownName()).length;
    this.party = changetype<Party>(this.start + nameEnd);
    this.party.takeOwn();
    this.actions = this.party.start + this.party.length;
    this.steps = 0;
    entropy(this.secretBytes, SECRET_BYTES);
  }

  action(step: u32): u32 {
    return (<u32>load<u8>(this.actions + (step >> 1)) >> (step & 1 ? 0 : 4)) & 15;
  }

  addAction(action: u32): void {
    const step = this.steps++;
    store<u8>(this.actions + (step >> 1), step & 1 ? (this.action(step - 1) << 4) | action : action << 4);
  }

  finish(): void {
    const end = this.actions + (this.steps + 1) / 2;
    writer.open(this.start, TICKET_BYTES).long(this.issue).long(this.seed);
    memory.copy(end, this.secretBytes, SECRET_BYTES);
    this.length = <u32>(end - this.start) + SECRET_BYTES;
  }

  /** Finds the fields in the `length` bytes at `start`. */
  read(): bool {
    reader.open(this.start, this.length);
    this.issue = reader.long();
    this.seed = reader.long();
    reader.text(this.name);
    this.party = changetype<Party>(reader.at);
    const partyLength = reader.byte();
    reader.take(partyLength);
    if (reader.failed || partyLength === 0 || reader.left < SECRET_BYTES) return false;
    this.steps = 2 * (reader.left - SECRET_BYTES);
    this.actions = reader.take(this.steps / 2);
    reader.copy(this.secretBytes, SECRET_BYTES);
    return true;
  }
}

export const CLAIM_BYTES: u32 = offsetof<Claim>() + TEXT_HEADER + LONGEST_NODE_NAME + LONGEST_CLAIM;
