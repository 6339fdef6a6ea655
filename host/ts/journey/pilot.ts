// Owns a world as the recordings' player did: it gives one input, answers whatever is asked, and keeps a log.

import { inOrderOf } from "../../../data/boundary.ts";
import {
  ABSENT,
  ACTOR_COUNT,
  ActorKind,
  ActorRecord,
  Arrival,
  Ask,
  BattleResult,
  Chance,
  Deed,
  Direction,
  FIRST_DRAW,
  MOST_SUPPLIED,
  Opcode,
  Pad,
  PadUse,
  Routine,
  Saved,
  Special,
  Topic,
  Tune,
} from "../generated/journey/traveller.ts";
import { readText } from "../module.ts";
import type { Traveller } from "./traveller.ts";

export type LogEntry = [kind: string, ...details: unknown[]];

export const FACINGS: string[] = inOrderOf(Direction, { Down: "down", Up: "up", Left: "left", Right: "right" });
const BUTTONS: Record<string, Pad> = { a: Pad.Confirm, select: Pad.Select };
const RESULTS: Record<string, BattleResult> = {
  win: BattleResult.Won,
  lose: BattleResult.Lost,
  draw: BattleResult.Drawn,
};
const ANSWERS: string[] = ["result", "yes_no", "menu", "solved"];
/** The recordings' names for what only this engine names otherwise. */
const DRAWERS: Partial<Record<Chance, string>> = { [Chance.ScriptRandom]: "Script_random" };
const BANK_BYTES: number = 0x4000;
const MOST_TICKS: number = 100_000;

function addressText(bank: number, address: number): string {
  return `${bank.toString(16).padStart(2, "0")}:${address.toString(16).padStart(4, "0")}`;
}

function placeText(place: number): string {
  return addressText(Math.floor(place / BANK_BYTES), place < BANK_BYTES ? place : (place % BANK_BYTES) + BANK_BYTES);
}

export class Pilot {
  log: LogEntry[] = [];
  /** What the text box has shown since the last input. */
  texts: string[] = [];
  #answers: LogEntry[] = [];
  #useMenu?: () => void;
  /** The number of the scene's run that is under way, or 0, and of the run that first called each special. */
  #sceneRun: number = 0;
  #sceneRuns: number = 0;
  #firstRuns: Map<number, number> = new Map();

  constructor(readonly traveller: Traveller) {}

  /** Gives an input, and waits until the player is at rest. Returns how many passes that took. */
  play(input: string, supplied: LogEntry[] = []): number {
    const { game } = this.traveller;
    const luck = supplied.filter(([kind]) => kind === "random").map(([, byte]) => Number(byte));
    this.traveller.bytes(game.SUPPLY.value, MOST_SUPPLIED).set(luck.slice(0, MOST_SUPPLIED));
    game.supplyLuck(luck.length);
    this.#answers = supplied.filter(([kind]) => ANSWERS.includes(kind));
    [this.log, this.texts] = [[], []];
    this.#firstRuns.clear();
    const before = this.traveller.outlook.passCount;
    this.#press(input);
    if (this.#isBoulderRolling) this.#tickUntil(0, () => !this.#isBoulderRolling);
    this.#tickUntil(0, (use) => use === PadUse.Idle);
    return this.traveller.outlook.passCount - before - 1 - Number(input.startsWith("call:"));
  }

  get #hasRestarted(): boolean {
    return this.traveller.request.kind === Ask.Restart;
  }

  get #isBoulderRolling(): boolean {
    const { traveller } = this;
    const actors = Array.from({ length: ACTOR_COUNT }, (_, index) =>
      traveller.at(ActorRecord, traveller.game.actorAt(index)),
    );
    return actors.some(
      ({ sprite, palette, walking }) => sprite !== 0 && palette & ActorKind.Boulder && walking !== ABSENT,
    );
  }

  #press(input: string): void {
    const { game, world } = this.traveller;
    const [name, count] = input.split(/[*:]/);
    const [direction, turn] = [FACINGS.indexOf(name), FACINGS.indexOf(name.replace("face_", ""))];
    if (direction >= 0) this.#hold(1 << direction, Number(count ?? 1));
    else if (turn >= 0) this.#tickUntil(1 << turn, (use) => use !== PadUse.Unread);
    else if (Object.hasOwn(BUTTONS, name)) this.#hold(BUTTONS[name], 1);
    else if (name === "field_move") this.#openMenu(() => game.chooseLeadersMove());
    else if (name === "item") this.#openMenu(() => game.chooseFieldItem(Number(count)));
    else if (name === "call") this.#openMenu(() => game.chooseContact(Number(count)));
    else if (name === "save") this.#openMenu(() => game.chooseToSave());
    else if (name === "ring") game.ring(Number(count));
    else if (name === "flute") world.tune = Tune.Flute;
    else if (!["arrive", "new_game", "continue", "edit"].includes(name))
      throw new Error(`the input ${input} is not known`);
  }

  #hold(pad: number, readings: number): void {
    this.#tickUntil(pad, (use) => use === PadUse.Taken && --readings <= 0);
  }

  #openMenu(use: () => void): void {
    this.#useMenu = use;
    this.#hold(Pad.Start, 1);
  }

  #tickUntil(pad: number, isDone: (use: PadUse) => boolean): void {
    const { game, request } = this.traveller;
    for (let ticks = 0; !this.#hasRestarted; ticks++) {
      if (ticks === MOST_TICKS)
        throw new Error(`the player does not come to rest, after ${JSON.stringify(this.log.slice(0, 8))}`);
      if (request.kind === Ask.Nothing) game.tickWorld(pad);
      else this.#answer();
      this.#readTrace();
      if (this.#hasRestarted) this.log.push(["reset"]);
      if (isDone(this.traveller.outlook.padUse)) return;
    }
  }

  #readTrace(): void {
    const { game } = this.traveller;
    const pairs = new Uint32Array(game.memory.buffer, game.TRACE.value, 2 * game.takeTrace());
    for (let at = 0; at < pairs.length; at += 2) {
      const [deed, value] = pairs.subarray(at);
      if (deed === Deed.Scene) this.#sceneRun = value === 0 ? 0 : ++this.#sceneRuns;
      const entry = this.#entryFor(deed, value);
      if (entry && !(deed === Deed.Special && this.#isRepeat(value))) this.log.push(entry);
    }
  }

  /** A scene that runs in every pass is logged once. */
  #isRepeat(special: number): boolean {
    if (this.#sceneRun === 0) return false;
    if (!this.#firstRuns.has(special)) this.#firstRuns.set(special, this.#sceneRun);
    return this.#firstRuns.get(special) !== this.#sceneRun;
  }

  #entryFor(deed: number, value: number): LogEntry | undefined {
    if (deed >= FIRST_DRAW)
      return ["random", value, DRAWERS[(deed - FIRST_DRAW) as Chance] ?? Chance[deed - FIRST_DRAW]];
    if (deed === Deed.Text) return ["text", placeText(value)];
    if (deed === Deed.Enter) return ["enter", [value >> 16, (value >> 8) & 0xff], Arrival[value & 0xff].toLowerCase()];
    if (deed === Deed.Special) return ["special", Special[value]];
    if (deed === Deed.Command) return ["command", Opcode[value].toLowerCase()];
    if (deed === Deed.Refusal) return ["refused", readText(this.traveller.game.memory, this.traveller.outlook.notice)];
    const isListed = deed === Deed.Routine && value !== Routine.EnableWildEncounters && value !== Routine.StartMenu;
    return isListed ? ["asm", Routine[value]] : undefined;
  }

  /** Logs and returns the next answer that was supplied. Without one of the kind, it gives the one that ends soonest. */
  #take<Value>(kind: string, otherwise: Value): Value {
    const entry =
      this.#answers[0]?.[0] === kind ? (this.#answers.shift() as LogEntry) : ([kind, otherwise] as LogEntry);
    this.log.push(entry);
    return entry[1] as Value;
  }

  #accept(screen: string, key: "a" | "b"): number {
    this.log.push(["screen", screen, key]);
    return this.traveller.request.initial;
  }

  #answer(): void {
    const { game, request } = this.traveller;
    const useMenu = this.#useMenu;
    if (request.kind === Ask.StartMenu && useMenu) {
      this.#useMenu = undefined;
      useMenu();
    } else if (request.kind === Ask.Name) {
      this.log.push(["naming"]);
      game.answerNamed();
    } else {
      if (request.kind === Ask.Save) this.traveller.commit();
      if (request.kind === Ask.Text) this.texts.push(this.traveller.dialogue);
      game.answerWorld(this.#reply());
    }
  }

  #reply(): number {
    const { kind, topic } = this.traveller.request;
    if (kind === Ask.YesNo) return Number(this.#take<string>("yes_no", "no") === "yes");
    if (kind === Ask.Puzzle) return Number(this.#take<string>("solved", "no") === "yes");
    if (kind === Ask.Battle) return this.#fight();
    if (kind === Ask.TownMap) return this.#accept("_TownMap", "b");
    if (kind === Ask.Radio) return this.#accept("PlayRadio", "b");
    if (kind === Ask.Amount)
      return this.#accept(topic === Topic.Money ? "Mom_WithdrawDepositMenuJoypad" : "BuySellToss_InterpretJoypad", "a");
    if (kind === Ask.Choice && topic === Topic.Weekday) return this.#accept("SetDayOfWeek", "a");
    if (kind === Ask.Choice && topic === Topic.Flight) return this.#accept("_FlyMap", "a");
    if (kind === Ask.Item) return this.#itemInRow(this.#take("menu", 0));
    return kind === Ask.Choice || kind === Ask.Member ? this.#take("menu", 0) : 0;
  }

  #itemInRow(row: number): number {
    const [count] = this.traveller.saved(Saved.Items);
    return row >= 1 && row <= count ? this.traveller.saved(Saved.Items + 2 * row - 1)[0] : 0;
  }

  #fight(): BattleResult {
    const { encounter, game, map } = this.traveller;
    const { trainerClass, trainerId, type, level, beatenText } = encounter;
    if (trainerClass === 0) this.log.push(["wild", game.wildSpecies(), level, type]);
    else this.log.push(["trainer", trainerClass, trainerId, type, addressText(map.bank, beatenText)]);
    return RESULTS[this.#take("result", "win")];
  }
}
