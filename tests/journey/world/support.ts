// A new game on a small ROM of the test's own, with time and luck in the test's hands.
import { ADVENTURE } from "../../../harness/rom/adventure.ts";
import type { MapSource } from "../../../harness/rom/maps.ts";
import { assembleRom, type RomSource, type TestRom } from "../../../harness/rom/rom.ts";
import { TABLES } from "../../../harness/rom/tables.ts";
import { Saved, Special } from "../../../host/ts/generated/journey/traveller.ts";
import { type Changes, look, whereabouts } from "../../../host/ts/journey/changes.ts";
import { offsetOf } from "../../../host/ts/journey/labels.ts";
import { FACINGS, type LogEntry, Pilot } from "../../../host/ts/journey/pilot.ts";
import { Traveller } from "../../../host/ts/journey/traveller.ts";
import { seeded } from "../../support/random.ts";

export const [PIDGEY, RATTATA, PIKACHU, MAGIKARP, DITTO, PICHU] = [16, 19, 25, 129, 132, 172];
export const [BALL, BICYCLE, POTION, ROPE, REPEL, FINDER, ROD, BERRY, CUT_MACHINE] = [
  5, 7, 18, 19, 20, 55, 58, 173, 243,
];
export const YES: LogEntry = ["yes_no", "yes"];
export const NO: LogEntry = ["yes_no", "no"];
export const row = (number: number): LogEntry => ["menu", number];
export const luck = (...bytes: number[]): LogEntry[] => bytes.map((byte) => ["random", byte]);
export const special = (name: keyof typeof Special): string => `special ${Special[name]}`;

export const FIELD: string = Array.from({ length: 8 }, () => "........").join(" ");

export class Trip {
  readonly rom: TestRom;
  readonly traveller: Traveller;
  readonly pilot: Pilot;
  /** The host's clock, in milliseconds. */
  now: number = 0;

  /** It begins at the first map's `spawn`, facing down. */
  constructor(source: RomSource) {
    this.rom = assembleRom({ ...source, placed: { ...ADVENTURE, ...TABLES, ...source.placed } });
    this.traveller = new Traveller(this.rom.bytes, { clock: () => this.now, entropy: seeded(1).fill });
    this.pilot = new Pilot(this.traveller);
    this.traveller.game.openNewJourney(1);
    this.traveller.game.beginNamed(false, 10, 0);
    this.pilot.play("new_game");
  }

  /** An open field, with somebody who runs a script just below the player. */
  static meeting(script: string, source: Partial<RomSource> = {}, field: Partial<MapSource> = {}): Trip {
    const objects = [{ at: [3, 4] as [number, number], script }, ...(field.objects ?? [])];
    return new Trip({
      ...source,
      maps: { Field: { picture: FIELD, spawn: [3, 3], ...field, objects }, ...source.maps },
    });
  }

  /** x, y and the way that the player faces. */
  get place(): unknown[] {
    return whereabouts(this.traveller).slice(2, 5);
  }

  get means(): unknown {
    return whereabouts(this.traveller)[5];
  }

  get map(): string | undefined {
    return Object.keys(this.rom.maps).find((name) => this.rom.maps[name] === this.traveller.map.id);
  }

  /** Money, pockets and party, in the recordings' terms. */
  get has(): Changes {
    return look(this.traveller).wholes;
  }

  get objects(): Changes {
    return look(this.traveller).objects;
  }

  /** Gives inputs, and returns what was said in the last. The answers are for the last too. */
  play(inputs: string, ...answers: LogEntry[]): string[] {
    const list = inputs.split(" ");
    for (const [index, input] of list.entries()) this.pilot.play(input, index === list.length - 1 ? answers : []);
    return this.pilot.texts;
  }

  logged(kind: string): unknown[][] {
    return this.pilot.log.filter(([other]) => other === kind).map(([, ...details]) => details);
  }

  go(map: string, x: number, y: number, facing: string = "down"): void {
    this.traveller.game.beginAt(this.rom.maps[map], x, y, FACINGS.indexOf(facing));
    this.pilot.play("arrive");
  }

  isSet(event: number): boolean {
    return ((this.traveller.saved(Saved.Events + (event >> 3))[0] >> (event & 7)) & 1) !== 0;
  }

  member(slot: number): Uint8Array {
    return this.traveller.saved(offsetOf(`wPartyMon${slot + 1}`), 48);
  }

  /** Gives the leader one move, and the player every badge. */
  teach(move: number): void {
    this.member(0).set([move, 0, 0, 0], 2);
    this.traveller.saved(Saved.JohtoBadges)[0] = 0xff;
  }
}

/** Commands that add a creature, and ask nothing. */
export const give = (species: number, level: number = 5): string =>
  `givepoke ${species}, ${level}, 0, 1; dw [db "PAL@@@@@@@@"], [db "GIVER@", 0]`;
/** For a map's `scenes`: commands that run once, on the first arrival. */
export const once = (script: string): string[] => [`sdefer [setscene 1; ${script}; end]; end`, "end"];

/** Somebody runs a script with the text box open, for a player who has had some gifts. */
export const serving = (script: string, gifts: string, placed = {}): Trip =>
  Trip.meeting(`opentext; ${script}; closetext; end`, { placed }, { scenes: once(gifts) });
