import { FIRST_HAPPINESS, MOVE_SLOTS } from "../../battle/member";
import { CommonRecord } from "../../save/common-record";
import { Member } from "../battle/state";
import { Build, Gender, genderOf, isShiny } from "../battle/stats";
import { refilledPp } from "../tables/moves";
import { RecordField } from "./layout";

/** One creature, as the cartridge stores it. In a box it has no `status`, `hp` or `stats`. Its list says if it is an egg. */
@unmanaged
export class Record extends CommonRecord {
  /** Use `giveItem` and `takeItem` to move one between it and the bag. */
  get item(): u32 {
    return this.bytes(RecordField.Item)[0];
  }

  set item(item: u32) {
    this.bytes(RecordField.Item)[0] = item;
  }

  /** In an egg, the cycles until it hatches. */
  get happiness(): u32 {
    return this.bytes(RecordField.Happiness)[0];
  }

  set happiness(happiness: u32) {
    this.bytes(RecordField.Happiness)[0] = happiness;
  }

  /** The strain on top, and the days left below. It is not 0 once a creature has had it. */
  get pokerus(): u32 {
    return this.bytes(RecordField.Pokerus)[0];
  }

  set pokerus(pokerus: u32) {
    this.bytes(RecordField.Pokerus)[0] = pokerus;
  }

  get gender(): Gender {
    return genderOf(this.species, this.dvs);
  }

  get isShiny(): bool {
    return isShiny(this.dvs);
  }

  /** When and where Crystal says that it was met. A catch made outside a journey has 0, which means unknown. */
  get caught(): u32 {
    return this.shorts(RecordField.Caught)[0];
  }

  set caught(caught: u32) {
    this.shorts(RecordField.Caught)[0] = caught;
  }

  /** The list around the record must be told too: see `Roster.relist`. */
  become(species: u32): void {
    this.speciesIndex = <u8>species;
  }

  /** With the stored stats, HP, status and PP. */
  toMember(member: Member): void {
    memory.fill(changetype<usize>(member), 0, offsetof<Member>());
    this.fillMember(member);
    member.dvs = <u16>this.dvs;
    member.item = <u8>this.item;
    member.happiness = <u8>this.happiness;
  }

  toBuild(build: Build): void {
    memory.fill(changetype<usize>(build), 0, offsetof<Build>());
    this.fillBuild(build);
    build.item = <u8>this.item;
    build.happiness = <u8>this.happiness;
  }

  /** Whether it could fight once it has left its box. */
  get arrivesStanding(): bool {
    return true;
  }

  /** What a deposit does to it. */
  rest(): void {
    for (let slot: u32 = 0; slot < MOVE_SLOTS; slot++) {
      if (this.moves[slot] !== 0) this.pp[slot] = refilledPp(this.moves[slot], this.pp[slot]);
    }
  }

  /** What a withdrawal does to it, once its stats are computed. */
  wake(): void {
    this.shorts(RecordField.Status)[0] = 0;
    this.hp = this.stats[0];
  }

  /** Fills in what only this generation notes of a new catch. A build without happiness gets the usual. */
  noteCatch(build: Build): void {
    this.item = build.item;
    this.happiness = build.happiness || FIRST_HAPPINESS;
  }
}
