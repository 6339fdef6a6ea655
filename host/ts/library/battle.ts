import { GLYPHS } from "../../../data/display.ts";
import { Action as Code, itemOf, TIMED_OUT } from "../engine/actions.ts";
import type { Engine } from "../engine/engine.ts";
import { decodeEvent } from "../engine/events.ts";
import { END_REASONS } from "../engine/layout.ts";
import { EventRecord } from "../generated/battle.ts";
import { within } from "../save/draft.ts";
import { codeOf, mustChoose, optionsOf, plainAction } from "./actions.ts";
import { type AnyMember, perGeneration } from "./either.ts";
import { refusing } from "./enlist.ts";
import type { ByGeneration, Gen2BattleEvent, Gen2BattleOptions, Gen2Snapshot, Gen2View } from "./gen2-types.ts";
import { namesOf } from "./names.ts";
import { eventsOf, type Nicknames, resultOf, viewOf } from "./present.ts";
import { Refusal } from "./refusal.ts";
import { editionOf, freshSeed, LAST_SEED, newEngine, type Setup, setUp, setupOf } from "./setup.ts";
import { checkSnapshot } from "./snapshot.ts";
import { damageRangeIn } from "./tables.ts";
import type {
  Action,
  BattleEvent,
  BattleOptions,
  DamageRange,
  Mind,
  Result,
  Rules,
  Side,
  Snapshot,
  View,
  Viewer,
} from "./types.ts";

const SIDES: Side[] = [0, 1];
/** The module counts turns in 16 bits. */
const TURNS_IN_A_LAP = 0x10000;
export const DIFFICULTIES: Mind[] = ["picker", "search"];

/** One instance serves every battle of a generation, each of which keeps only its few hundred bytes of state. */
const sharedEngine: (generation: number) => Engine = perGeneration((generation) => newEngine(editionOf(generation)));

function hasGlyphs(name: string): boolean {
  return [...name].every((letter) => GLYPHS.includes(letter));
}

/** A battle under the cartridge's rules. A method that throws has changed nothing. */
export class Battle<const Generation extends number = 1> {
  readonly #engine: Engine;
  readonly #setup: Setup;
  readonly #nicknames: Nicknames;
  readonly #bag: Map<number, number>;
  readonly #steps: number[][] = [];
  #pending: (number | null)[] = [null, null];
  #nextSeed: number | null = null;
  #state: Uint8Array = new Uint8Array();
  #events: Uint8Array<ArrayBuffer> = new Uint8Array();
  #result: Result | null = null;
  #lappedTurns = 0;

  constructor(options: { generation?: Generation } & ByGeneration<Generation, BattleOptions, Gen2BattleOptions>) {
    this.#setup = setupOf(options);
    const { generation = 1 } = this.#setup;
    const { items } = namesOf(generation);
    this.#engine = sharedEngine(generation);
    this.#nicknames = this.#setup.teams.map((team) => team.map(({ nickname = "" }) => nickname));
    this.#bag = new Map(Object.entries(this.#setup.bag).map(([name, count]) => [items.idOf(name), count]));
    setUp(this.#engine, this.#setup);
    this.#keep(this.#engine);
  }

  /** Plays a snapshot's steps again. */
  static restore<const Generation extends number = 1>(
    snapshot: { options: { generation?: Generation } } & (Snapshot | Gen2Snapshot),
  ): Battle<Generation> {
    checkSnapshot(snapshot);
    const battle = new Battle<Generation>(snapshot.options as never);
    for (const step of snapshot.steps) battle.#play(step);
    battle.#nextSeed = snapshot.nextSeed;
    for (const side of SIDES) {
      const code = snapshot.pending[side];
      if (code === null) continue;
      const engine = battle.#loadFor(side);
      refusing("pending", () => engine.check(engine.exports.refusalOf(side, code)));
      battle.#submit(side, code);
    }
    return battle;
  }

  /** `null` while the battle goes on. */
  get result(): Result | null {
    return this.#result && { ...this.#result };
  }

  /** The sides that have yet to choose before the turn is played. */
  get awaiting(): Side[] {
    const engine = this.#load(null);
    return SIDES.filter((side) => this.#pending[side] === null && mustChoose(engine, side));
  }

  view(viewer: Viewer): ByGeneration<Generation, View, Gen2View> {
    const view = viewOf(this.#load(viewer), viewer, this.#nicknames, this.#stocked());
    view.turnsPlayed += this.#lappedTurns;
    if (viewer !== null && this.#pending[viewer] !== null) view.legalActions = [];
    return view as ByGeneration<Generation, View, Gen2View>;
  }

  legalActions(side: Side): Action[] {
    const options = optionsOf(this.#load(side), side, this.#stocked());
    return this.#pending[side] === null ? options.map(({ action }) => action) : [];
  }

  /** What happened in the last turn, or at the start, as told to the viewer. */
  events(viewer: Viewer): ByGeneration<Generation, BattleEvent, Gen2BattleEvent>[] {
    const engine = this.#load(viewer);
    for (const side of SIDES) {
      for (const [slot, name] of this.#nicknames[side].entries())
        engine.setNickname(side, slot, hasGlyphs(name) ? name : "");
    }
    const { eventAt, memory } = engine.exports;
    new Uint8Array(memory.buffer).set(this.#events, eventAt(0));
    const count = this.#events.length / EventRecord.BYTES;
    const events = Array.from({ length: count }, (_, index) => decodeEvent(memory.buffer, eventAt(index)));
    for (const event of events) if (event.kind === "turn") event.value += this.#lappedTurns;
    return eventsOf(engine, events, viewer, this.#nicknames) as ByGeneration<
      Generation,
      BattleEvent,
      Gen2BattleEvent
    >[];
  }

  /** Takes one of `legalActions`. Returns whether that played the turn, as a forfeit or the last choice owed does. */
  choose(side: Side, action: Action): boolean {
    return this.#submit(side, codeOf(this.#loadFor(side), side, this.#stocked(), action));
  }

  /** The side's turn timer ran out, so Simple chooses. The third time in a row loses the battle. */
  timeOut(side: Side): boolean {
    return this.#submit(side, this.#loadFor(side).exports.pickAction(side) | TIMED_OUT);
  }

  /** What the AI would choose, knowing only what that player knows. It never uses an item or runs. */
  suggest(side: Side, mind: Mind = "picker", seed: number = freshSeed()): Action {
    if (!DIFFICULTIES.includes(mind)) throw new RangeError(`A mind is ${DIFFICULTIES.join(" or ")}, not ${mind}.`);
    const { exports } = this.#loadFor(side);
    return plainAction(mind === "search" ? exports.searchAction(side, seed) : exports.pickAction(side));
  }

  /** What one blow of any move would take from the side's foe now, if it hit. It uses the foe's true stats. */
  damageRange(side: Side, move: string): DamageRange {
    if (!SIDES.includes(side)) throw new RangeError(`A side is 0 or 1, not ${side}.`);
    const { generation = 1 } = this.#setup;
    return damageRangeIn(generation, this.#state, side, namesOf(generation).moves.idOf(move));
  }

  /** Gives the dice a new seed for the next turn. */
  reseed(seed: number = freshSeed()): void {
    this.#nextSeed = within("seed", seed, 0, LAST_SEED);
  }

  snapshot(): ByGeneration<Generation, Snapshot, Gen2Snapshot> {
    const [options, steps, pending, nextSeed] = [this.#setup, this.#steps, this.#pending, this.#nextSeed];
    const snapshot = structuredClone({ version: 1, options, steps, pending, nextSeed });
    return snapshot as ByGeneration<Generation, Snapshot, Gen2Snapshot>;
  }

  #load(viewer: Viewer): Engine {
    if (viewer !== null && !SIDES.includes(viewer)) throw new RangeError(`A side is 0 or 1, not ${viewer}.`);
    this.#engine.restore(this.#state);
    return this.#engine;
  }

  #loadFor(side: Side): Engine {
    const engine = this.#load(side);
    if (this.#result) throw new Refusal("not-running", `side ${side}`, "The battle is over.");
    if (this.awaiting.includes(side)) return engine;
    throw new Refusal("not-your-turn", `side ${side}`, `Side ${side} has nothing to choose until the other has.`);
  }

  #stocked(): number[] {
    return [...this.#bag].filter(([, count]) => count > 0).map(([item]) => item);
  }

  #submit(side: Side, code: number): boolean {
    this.#pending[side] = code;
    if (code !== Code.Forfeit && this.awaiting.length > 0) return false;
    const { pickAction } = this.#load(null).exports;
    const codes = SIDES.map((each) => this.#pending[each] ?? pickAction(each));
    this.#play(this.#nextSeed === null ? codes : [...codes, this.#nextSeed]);
    this.#pending = [null, null];
    this.#nextSeed = null;
    return true;
  }

  #play(step: number[]): void {
    const [first, second, seed] = step;
    const engine = this.#load(null);
    if (seed !== undefined) engine.exports.reseed(seed);
    refusing(`step ${this.#steps.length + 1}`, () => engine.play(first, second));
    const item = itemOf(first);
    if (item) this.#bag.set(item, (this.#bag.get(item) ?? 0) - 1);
    this.#steps.push([...step]);
    this.#keep(engine);
  }

  #keep(engine: Engine): void {
    const { eventAt, eventCount, memory } = engine.exports;
    this.#state = engine.snapshot();
    this.#events = new Uint8Array(memory.buffer).slice(eventAt(0), eventAt(eventCount()));
    const events = engine.events();
    if (events.some(({ kind, value }) => kind === "turn" && value === 0)) this.#lappedTurns += TURNS_IN_A_LAP;
    const end = events.find(({ kind }) => kind === "end");
    if (end) this.#result = resultOf(END_REASONS[end.code], end.value);
  }
}

/** Throws whatever would stop a battle with this team. */
export function tryTeam(team: AnyMember[], rules: Rules): void {
  new Battle({ ...rules, teams: [team, team] } as BattleOptions);
}
