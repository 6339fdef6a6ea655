// The gym that this device hosts, as it is stored. docs/formats.md has the layout.
import { MAX_LEVEL } from "../../battle/member";
import { TEXT_HEADER, Text } from "../../core/text";
import { cancelWake, millisUntil, wakeIn } from "../../core/timers";
import { FileName } from "../../generated/wording";
import { clock, entropy } from "../../platform";
import { HAS_HELD_ITEMS } from "../../rules/party";
import { addNumberToHash, addToHash, beginHash } from "../../session/hash";
import { TwinFile } from "../../store/twin-file";
import { PLEDGE_BYTES } from "./claim";
import { finishShortHash, GymLadder, LADDER_BYTES } from "./ladder";
import { GymHash } from "./packets";

const VERSION: u32 = 1;
const KEY_BYTES: u32 = 16;
export const LONGEST_WINNER: u32 = 12;
export const RECORD_COUNT: u32 = 5;
/** A seed stays good until this many other claims have been recorded. */
export const STUB_COUNT: u32 = 32;
/** Nothing that comes over the air makes us write to the card more often. */
const STORE_MILLIS: u32 = 30_000;

@unmanaged
export class Win {
  /** 0 for an empty place. */
  node: u32;
  turns: u16;
  topLevel: u8;
  /** Otherwise it is a MonsterMesh player's word, which gives neither turns nor a level. */
  isVerified: bool;

  get name(): Text {
    return Text.over(changetype<usize>(this) + offsetof<Win>(), LONGEST_WINNER);
  }

  copyFrom(other: Win): void {
    memory.copy(changetype<usize>(this), changetype<usize>(other), WIN_BYTES);
  }
}

const WIN_BYTES: u32 = (offsetof<Win>() + TEXT_HEADER + LONGEST_WINNER + 3) & ~3;
if (WIN_BYTES !== 24) ERROR("A format depends on this size");

/** What is left of a used ticket. */
@unmanaged
class Stub {
  seed: u32;
  /** The claim's digest, exclusive-or its sender. */
  mark: u32;
}
if (offsetof<Stub>() !== 8) ERROR("A format depends on this size");

const KEY: u32 = offsetof<Hosted>();
const STUBS: u32 = KEY + KEY_BYTES;
const WINS: u32 = STUBS + STUB_COUNT * offsetof<Stub>();
const LADDER: u32 = WINS + (1 + RECORD_COUNT) * WIN_BYTES;
const FILE_BYTES: u32 = LADDER + LADDER_BYTES;
if (FILE_BYTES !== (HAS_HELD_ITEMS ? 785 : 755)) ERROR("A format depends on this size");

@unmanaged
class Hosted extends TwinFile {
  /** Of the ladder last taken from gym.txt, so that later changes on the device stand. */
  importedId: u32;
  /** Claims recorded, ever. */
  claims: u32;
  challenges: u32;
  wins: u32;
  isOpen: bool;
  /** It has a ladder and a key. */
  isFounded: bool;
  /** A challenger's members battle at this level at most. 0 for no cap. */
  levelCap: u8;
  padding: u8;

  /** Of all that decides a climb. */
  get id(): u32 {
    return this.ladder.id + this.levelCap;
  }

  get key(): usize {
    return changetype<usize>(this) + KEY;
  }

  stub(claim: u32): Stub {
    return changetype<Stub>(changetype<usize>(this) + STUBS + (claim % STUB_COUNT) * offsetof<Stub>());
  }

  /** The latest winner. */
  get leader(): Win {
    return changetype<Win>(changetype<usize>(this) + WINS);
  }

  /** The best first. */
  record(place: u32): Win {
    return changetype<Win>(changetype<usize>(this.leader) + (1 + place) * WIN_BYTES);
  }

  get ladder(): GymLadder {
    return changetype<GymLadder>(changetype<usize>(this) + LADDER);
  }

  get isSound(): bool {
    for (let place: i32 = -1; place < <i32>RECORD_COUNT; place++) {
      if (this.record(place).name.length > LONGEST_WINNER) return false;
    }
    return this.isFounded && this.levelCap <= MAX_LEVEL && this.ladder.isWhole;
  }

  clearRecords(): void {
    this.challenges = this.wins = 0;
    memory.fill(changetype<usize>(this.leader), 0, LADDER - WINS);
  }
}

export const hosted: Hosted = changetype<Hosted>(memory.data(FILE_BYTES, 4));
/** The card refused the last write. */
export let isUnstored: bool = false;
let storedAt: u32 = 0;

export function loadGym(): void {
  hosted.load(FileName.GymPaths, FILE_BYTES);
  if (!hosted.isSound) hosted.clear(FILE_BYTES);
  storedAt = clock() - STORE_MILLIS;
}

/** Call it once the ladder is whole. */
export function foundGym(): void {
  if (!hosted.isFounded) entropy(hosted.key, KEY_BYTES);
  hosted.isFounded = true;
}

export function storeGym(): void {
  cancelWake(storeGym);
  isUnstored = !hosted.store(FileName.GymPaths, FILE_BYTES, VERSION);
  storedAt = clock();
}

/** How long a change that came over the air has to wait for the card. */
export function untilStorable(): u32 {
  return millisUntil(storedAt, STORE_MILLIS);
}

export function storeGymSoon(): void {
  wakeIn(untilStorable(), storeGym);
}

/** The host keeps nothing of a ticket: it works the seed out again when the claim comes. */
export function seedFor(challenger: u32, issue: u32, pledge: usize, ladderId: u32): u32 {
  beginHash(GymHash.Seed, 0, issue);
  addToHash(pledge, PLEDGE_BYTES);
  addNumberToHash(challenger);
  addNumberToHash(ladderId);
  addToHash(hosted.key, KEY_BYTES);
  return finishShortHash();
}
