import { Action as Code } from "../engine/actions.ts";
import { LeagueRefusal } from "../generated/trainer.ts";
import { codeOf, describeAction, illegal, mustChoose, optionsOf } from "../library/actions.ts";
import type { AnyEvent } from "../library/either.ts";
import { eventsOf, type Nicknames, viewOf } from "../library/present.ts";
import type { Action, Viewer } from "../library/types.ts";
import { times } from "../save/reader.ts";
import type { PartyCreature } from "../save/types.ts";
import type { Scene, SoloSetup } from "./battle-rules.ts";
import { Career, CLASSIC_LADDER, type Files } from "./career.ts";
import type { Question, RefereeAction } from "./career-types.ts";
import { battleAction } from "./duel.ts";
import { growthOf } from "./profile.ts";
import { answersTo, checkAnswer, giveAnswer, waitingQuestion } from "./questions.ts";

/** Some battles cannot be won or lost, and each turn makes one dearer to replay. After these, only leaving is open. */
const MOST_TURNS = 1000;
const AUDIENCE: Viewer[] = [0, null];

/** Returns what was asked for, and the module's answer. */
function begin({ game, names }: Career, setup: SoloSetup): [factor: string, refusal: LeagueRefusal] {
  if (setup.kind === "wild") return [setup.area, game.beginWildFight(names.areas.idOf(setup.area))];
  if (setup.kind === "gym") return [setup.gym, game.beginLadderFight(CLASSIC_LADDER, names.venues.idOf(setup.gym))];
  return [setup.kind, setup.kind === "route" ? game.beginRouteBattle(setup.route) : game.beginGiftBattle(setup.gift)];
}

/** A battle against the game, played by the handheld's own code in an instance of trainer.wasm. */
export class SoloBattle {
  readonly career: Career;
  readonly foeName: string;
  readonly partyBefore: PartyCreature[];
  private readonly isFoeOwned?: boolean;
  private readonly nicknames: Nicknames;
  /** Since the player's last choice: as told to the player, and to a spectator. */
  private told: AnyEvent[][] = [[], []];
  private turnsPlayed = 0;

  constructor(setup: SoloSetup, files: Files) {
    this.career = Career.open(files, setup.luck);
    const { game, engine, names } = this.career;
    this.career.setTime(setup.time);
    this.partyBefore = this.career.party;
    this.nicknames = [this.partyBefore.map(({ nickname }) => nickname.text), []];
    this.career.throwIfRefused(...begin(this.career, setup));
    const { kind, sides } = engine.state();
    const [{ species }] = sides[1].party;
    this.foeName = kind === "wild" ? `Wild ${names.species.nameOf(species)}` : this.career.text(game.opponentText());
    this.isFoeOwned = kind === "wild" ? Boolean(game.hasOwned(species)) : undefined;
    const greeting = this.career.text(game.greetingText());
    if (greeting) for (const events of this.told) events.push({ kind: "text", text: greeting });
    this.keepEvents();
  }

  get isOver(): boolean {
    return !this.isBattling && !this.question();
  }

  scene(viewer: Viewer): Scene {
    const { engine, game } = this.career;
    const view = viewOf(engine, viewer, this.nicknames, this.bag());
    const events = this.told[AUDIENCE.indexOf(viewer)];
    if (viewer === null) return { view, events };
    const growth = this.career.party.map((member) => growthOf(this.career, member));
    const [question, own] = [this.question(), { events, growth, isFoeOwned: this.isFoeOwned }];
    if (question) return { view: { ...view, legalActions: answersTo(this.career, question) }, ...own, question };
    const allowed = optionsOf(engine, 0, this.bag()).filter(
      ({ code }) => game.denialOf(code) === LeagueRefusal.None && this.hasTimeFor(code),
    );
    return { view: { ...view, legalActions: allowed.map(({ action }) => action) }, ...own };
  }

  check(action: RefereeAction): void {
    if (this.question()) checkAnswer(this.career, action);
    else this.codeFor(battleAction(action));
  }

  /** Goes on until the player has something to choose again. `isTold` may be false for a turn that nobody will see. */
  play(action: RefereeAction, seed: number, isTold = true): void {
    const { career } = this;
    const { game, engine } = career;
    this.told = [[], []];
    if (action.kind === "learn" || action.kind === "evolve") giveAnswer(career, action);
    else {
      game.reseed(seed);
      this.step(this.codeFor(action), isTold);
      this.turnsPlayed++;
      while (this.isBattling && !mustChoose(engine, 0)) this.step(Code.Pass, isTold);
      if (!this.isBattling) career.throwIfRefused("fight", game.finishFight());
    }
  }

  private get isBattling(): boolean {
    return this.career.game.legalActions(0) !== 0;
  }

  private step(code: number, isTold: boolean): void {
    const { game } = this.career;
    this.career.throwIfRefused("turn", game.playActions(code, game.pickAction(1)));
    if (isTold) this.keepEvents();
    game.awardExperience();
  }

  private keepEvents(): void {
    const { engine } = this.career;
    for (const [at, viewer] of AUDIENCE.entries()) {
      this.told[at].push(...eventsOf(engine, engine.events(), viewer, this.nicknames));
    }
  }

  private bag(): number[] {
    const { game } = this.career;
    return [...new Set(times(game.saveBagCount(), game.saveBagItem))];
  }

  private codeFor(action: Action): number {
    const code = codeOf(this.career.engine, 0, this.bag(), action);
    this.career.throwIfRefused(describeAction(action, this.career.generation), this.career.game.denialOf(code));
    if (!this.hasTimeFor(code)) throw illegal(action, this.career.generation);
    return code;
  }

  private hasTimeFor(code: number): boolean {
    return this.turnsPlayed < MOST_TURNS || code === Code.Run || code === Code.Forfeit;
  }

  private question(): Question | undefined {
    return this.isBattling ? undefined : waitingQuestion(this.career);
  }
}
