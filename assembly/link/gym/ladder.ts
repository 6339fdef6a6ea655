// Five trainers and their names. Its two parts are written as in MonsterMesh's NAMES and PARTIES packets.
import { TEXT_HEADER, Text } from "../../core/text";
import { Reader, Writer } from "../../core/wire";
import { HAS_HELD_ITEMS } from "../../rules/party";
import { addToHash, beginHash, endHash } from "../../session/hash";
import { GymHash } from "./packets";
import { TEAM_BYTES, Team } from "./team";

export const LADDER_TRAINERS: u32 = 5;
export const LONGEST_TITLE: u32 = 16;

/** The names after the trainers'. */
export const enum Title {
  Gym = 5,
  Badge,
}

export const NAME_COUNT: u32 = LADDER_TRAINERS + 2;
const NAME_BYTES: u32 = TEXT_HEADER + LONGEST_TITLE;
export const LADDER_BYTES: u32 = NAME_COUNT * NAME_BYTES + LADDER_TRAINERS * TEAM_BYTES;
if (LADDER_BYTES !== (HAS_HELD_ITEMS ? 341 : 311)) ERROR("A format depends on this size");

@unmanaged
export class GymLadder {
  /** A trainer's, or a `Title`. */
  name(index: u32): Text {
    return Text.over(changetype<usize>(this) + index * NAME_BYTES, LONGEST_TITLE);
  }

  team(trainer: u32): Team {
    return changetype<Team>(changetype<usize>(this) + NAME_COUNT * NAME_BYTES + trainer * TEAM_BYTES);
  }

  clear(): GymLadder {
    memory.fill(changetype<usize>(this), 0, LADDER_BYTES);
    return this;
  }

  /** The first trainer from this one on who has a team, or `LADDER_TRAINERS`. Only a ladder of ours is sure to be full. */
  nextTrainer(trainer: u32): u32 {
    while (trainer < LADDER_TRAINERS && this.team(trainer).size === 0) trainer++;
    return trainer;
  }

  /** Whether it can be hosted. */
  get isWhole(): bool {
    for (let index: u32 = 0; index < NAME_COUNT; index++) {
      if (this.name(index).length > LONGEST_TITLE) return false;
      if (index < LADDER_TRAINERS && !(this.team(index).makeReady() && this.team(index).size > 0)) return false;
    }
    return true;
  }

  /** The start of a hash of all that it holds. */
  get id(): u32 {
    beginHash(GymHash.Ladder);
    for (let index: u32 = 0; index < NAME_COUNT; index++) {
      const name = this.name(index);
      addToHash(changetype<usize>(name) + offsetof<Text>("length"), 1);
      addToHash(name.start, name.length);
    }
    for (let trainer: u32 = 0; trainer < LADDER_TRAINERS; trainer++) {
      addToHash(this.team(trainer).start, this.team(trainer).length);
    }
    return finishShortHash();
  }

  writeNames(writer: Writer): void {
    writer.byte(LADDER_TRAINERS);
    for (let index: u32 = 0; index < NAME_COUNT; index++) writer.text(this.name(index));
  }

  writeTeams(writer: Writer): void {
    writer.byte(LADDER_TRAINERS);
    for (let trainer: u32 = 0; trainer < LADDER_TRAINERS; trainer++) {
      writer.bytes(this.team(trainer).start, this.team(trainer).length);
    }
  }

  /** The gym's name and its badge may be missing. */
  readNames(reader: Reader): bool {
    const count = reader.byte();
    for (let index: u32 = 0; index < NAME_COUNT; index++) {
      const name = this.name(index).clear();
      if (index < LADDER_TRAINERS ? index < count : reader.left > 0) reader.text(name);
    }
    return count <= LADDER_TRAINERS && !reader.failed;
  }

  readTeams(reader: Reader): bool {
    const count = reader.byte();
    let isReady = count <= LADDER_TRAINERS;
    for (let trainer: u32 = 0; trainer < LADDER_TRAINERS; trainer++) {
      this.team(trainer).size = 0;
      if (trainer < count && !this.team(trainer).read(reader)) isReady = false;
    }
    return isReady && !reader.failed && this.nextTrainer(0) < LADDER_TRAINERS;
  }
}

/** The first four bytes of the hash under way, as a big-endian number. */
export function finishShortHash(): u32 {
  return bswap(load<u32>(endHash()));
}
