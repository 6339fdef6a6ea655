import { CommonRecord } from "../../save/common-record";
import { Member } from "../battle/state";
import { Build } from "../battle/stats";
import { cartridgeType, Species } from "../tables/species";
import { RecordField } from "./layout";

/** One creature, as the cartridge stores it. In a box it has no `level` and no `stats`. */
@unmanaged
export class Record extends CommonRecord {
  set catchRate(rate: u32) {
    this.bytes(RecordField.CatchRate)[0] = rate;
  }

  /** Sets the species and its types. The list around the record must be told too: see `Roster.relist`. */
  become(species: u32): void {
    const facts = Species.of(species);
    this.speciesIndex = facts.index;
    this.bytes(RecordField.Types)[0] = cartridgeType(facts.type1);
    this.bytes(RecordField.Types)[1] = cartridgeType(facts.type2);
  }

  /** With the stored stats, HP, status and PP. */
  toMember(member: Member): void {
    this.fillMember(member);
  }

  toBuild(build: Build): void {
    this.fillBuild(build);
    build.padding = 0;
  }

  /** Whether it could fight once it has left its box. */
  get arrivesStanding(): bool {
    return this.hp > 0;
  }

  /** What a deposit does to it. */
  rest(): void {
    this.boxLevel = this.level;
  }

  /** What a withdrawal does to it, once its stats are computed. */
  wake(): void {
    this.hp = min(this.hp, this.stats[0]);
  }

  /** Fills in what only this generation notes of a new catch. */
  noteCatch(build: Build): void {
    this.catchRate = Species.of(build.species).catchRate;
  }
}
