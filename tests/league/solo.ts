import { moves, species } from "../../data/showdown.ts";
import { inEdition } from "../../host/ts/built.ts";
import { MemoryCard } from "../../host/ts/card.ts";
import { Engine } from "../../host/ts/engine/engine.ts";
import { LeagueRefusal, Outcome, RewardKind } from "../../host/ts/generated/trainer.ts";
import { editionOf } from "../../host/ts/library/setup.ts";
import { pointAt } from "../../host/ts/save/module.ts";
import { readContents } from "../../host/ts/save/reader.ts";
import { start } from "../support/files.ts";
import { buildGen2Save } from "../support/gen2-saves.ts";
import { seeded } from "../support/random.ts";
import { buildSave } from "../support/saves.ts";

export const [CLASSIC, SCALED, FIRST_TIER] = [0, 1, 2];
export const LEAGUE = 8;
export const KEEP_MOVES = 4;

export const speciesId = (name) => species.find(({ id }) => id === name).num;
export const moveId = (name) => moves.find(({ id }) => id === name).num;
export const bytesOf = (packed, count) => Array.from({ length: count }, (_, at) => (packed >>> (8 * at)) & 0xff);

export const REFUSALS = Object.keys(LeagueRefusal).filter((name) => !/^\d/.test(name));

/** A trainer in tests/assembly/league.ts, with a save built from `buildSave`'s options or given as bytes. */
export class Solo {
  path = "game.sav";

  constructor(save = {}, seed = 1, generation = 1) {
    const build = generation === 1 ? buildSave : buildGen2Save;
    this.generation = generation;
    this.card = new MemoryCard({ "game.sav": save instanceof Uint8Array ? save : build(save) });
    this.entropy = seeded(seed).fill;
    this.restart();
  }

  restart() {
    this.game = start(inEdition(this.generation, "probes/league"), { card: this.card, entropy: this.entropy });
    this.engine = new Engine(this.game, editionOf(this.generation));
    pointAt(this.game, this.path);
    if (this.game.saveOpen() !== 0) throw new Error("The save does not open");
  }

  get file() {
    return this.card.files.get(this.path);
  }

  get draft() {
    return readContents(this.game);
  }

  /** Calls an export, and names the `LeagueRefusal` that it returns. */
  try(name, ...values) {
    return REFUSALS[this.game[name](...values)];
  }

  do(name, ...values) {
    const refusal = this.try(name, ...values);
    if (refusal !== "None") throw new Error(`${name}: ${refusal}`);
    return this;
  }

  turn(action = this.game.pickAction(0)) {
    this.do("playActions", action, this.game.pickAction(1)).game.awardExperience();
    return this;
  }

  /** Lets Simple play to the end, settles the battle and names its outcome. */
  finish() {
    while (this.game.legalActions(0) !== 0) this.turn();
    return Outcome[this.do("finishBattle").game.outcome()];
  }

  battle(ladder, venue) {
    const outcome = this.do("beginLadderBattle", ladder, venue).finish();
    this.commit();
    return outcome;
  }

  /** Passes over any new move and lets evolutions go ahead. */
  answerQuestions() {
    while (this.game.isLessonWaiting() || this.game.isEvolutionWaiting()) {
      if (this.game.isLessonWaiting()) this.do("answerLesson", KEEP_MOVES);
      else this.do("answerEvolution", true);
    }
  }

  commit() {
    this.answerQuestions();
    if (this.game.saveCommit() !== 0) throw new Error("The commit failed");
  }

  /** As [kind, value], without EXP. */
  get rewards() {
    const all = Array.from({ length: this.game.rewardCount() }, (_, index) => this.game.reward(index));
    return all.map((packed) => [RewardKind[packed & 0xff], packed >>> 16]).filter(([kind]) => kind !== "Exp");
  }

  partyOf(side) {
    return this.engine.state().sides[side].party;
  }
}
