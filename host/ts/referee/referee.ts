import { randomUUID } from "node:crypto";
import { USUAL_TURN_LIMIT } from "../generated/tallgrass.ts";
import { tryTeam } from "../library/battle.ts";
import { checkedClauses } from "../library/clauses.ts";
import { checkedGeneration } from "../library/either.ts";
import { Refusal } from "../library/refusal.ts";
import { generationOfText } from "../library/showdown.ts";
import { checkLearnsets, movesOf } from "../library/tables.ts";
import { membersOf } from "../library/team.ts";
import type { BattleSetup } from "./battle-rules.ts";
import { Career } from "./career.ts";
import type { Client } from "./client.ts";
import * as errands from "./errands.ts";
import { LiveBattles } from "./live-battles.ts";
import { type Entrant, Lobby } from "./lobby.ts";
import { giftsOf, pokedexOf, waysTo } from "./offers.ts";
import { answersTo, waitingQuestion } from "./questions.ts";
import { type ClientMessage, ProtocolError, type Request } from "./requests.ts";
import type { Store } from "./store.ts";
import { Trainers } from "./trainers.ts";

type Handlers = { [Name in ClientMessage["t"]]: (client: Client, request: Request<Name>) => void };

/** Answers each request. A handler checks all that it needs before it changes anything. */
export class Referee {
  private readonly trainers: Trainers;
  private readonly lobby: Lobby;
  private readonly battles: LiveBattles;

  private readonly handlers: Handlers = {
    register: (client, request) => this.register(client, request),
    hello: (client, { token }) => this.hello(client, token),
    explore: (client, { area, time, display = "fullscreen" }) =>
      this.begin({ kind: "wild", trainers: [this.idle(client)], luck: randomUUID(), area, time, display }),
    challenge: (client, { gym, time }) =>
      this.begin({ kind: "gym", trainers: [this.idle(client)], luck: randomUUID(), gym, time }),
    route: (client, { route, time }) =>
      this.begin({ kind: "route", trainers: [this.idle(client)], luck: randomUUID(), route, time }),
    meet: (client, { gift, time }) =>
      this.begin({ kind: "gift", trainers: [this.idle(client)], luck: randomUUID(), gift, time }),
    queue: (client, { team, rules }) => {
      const entrant = this.entrant(client, team, rules);
      const opponent = this.lobby.enqueue(entrant);
      if (opponent) this.beginDuel(opponent, entrant);
    },
    invite: (client, { team, rules }) => this.lobby.invite(this.entrant(client, team, rules)),
    "get-invitation": (client, { code }) => {
      const { trainer, terms } = this.lobby.inviter(code, this.signedIn(client));
      const host = { name: this.trainers.record(trainer).name, number: trainer };
      const limits = { turnLimit: USUAL_TURN_LIMIT, turnSeconds: this.turnSeconds };
      client.send({ t: "invitation", code, host, ...terms, ...limits });
    },
    accept: (client, { code, team }) => {
      const inviter = this.lobby.inviter(code, this.idle(client));
      const { generation, clauses, anyMoves } = inviter.terms;
      this.beginDuel(inviter, this.entrant(client, team, { generation, clauses, anyMoves }));
    },
    cancel: (client) => this.lobby.leave(this.signedIn(client)),
    "battle-action": (client, request) => this.act(client, request),
    "list-battles": (client) =>
      client.send({ t: "battles", battles: this.battles.listings(), total: this.battles.count }),
    spectate: (client, { battleId }) => this.spectate(client, battleId),
    "get-result": (client, { battleId }) => {
      const result = this.battles.resultOf(battleId);
      if (!result) throw new ProtocolError("unknown-battle", "The referee has no result for that battle.");
      client.send(result);
    },
    heal: this.errand(errands.heal),
    buy: this.errand(errands.buy),
    sell: this.errand(errands.sell),
    hold: this.errand(errands.hold),
    use: this.errand(errands.use),
    reorder: this.errand(errands.reorder),
    rename: this.errand(errands.rename),
    deposit: this.errand(errands.deposit),
    withdraw: this.errand(errands.withdraw),
    "choose-box": this.errand(errands.chooseBox),
    release: this.errand(errands.release),
    gift: this.errand(errands.receiveGift),
    "buy-gift": this.errand(errands.receiveGift),
    "get-box": (client, { box }) =>
      client.send({ t: "box", box, creatures: errands.boxLines(this.career(client), box) }),
    "get-gifts": (client) => client.send({ t: "gifts", gifts: giftsOf(this.career(client)) }),
    "get-pokedex": (client) => client.send({ t: "pokedex", pokedex: pokedexOf(this.career(client)) }),
    "get-species": (client, request) => {
      const career = this.career(client);
      const id = career.names.species.idOf(request.species);
      client.send({ t: "species", species: career.names.species.nameOf(id), ways: waysTo(career, id) });
    },
    "get-moves": (client, { generation }) => client.send({ t: "moves", generation, moves: movesOf(generation) }),
    "delete-trainer": (client) => {
      const trainer = this.idle(client);
      this.lobby.leave(trainer);
      this.trainers.remove(trainer);
    },
    ping: (client) => client.send({ t: "pong", now: Date.now() }),
    "get-save": (client) => {
      const { name, bytes } = this.career(client).save;
      client.send({ t: "save", name, save: Buffer.from(bytes).toString("base64") });
    },
  };

  constructor(
    store: Store,
    private readonly turnSeconds: number,
  ) {
    this.trainers = new Trainers(store);
    this.lobby = new Lobby(this.trainers);
    this.battles = new LiveBattles(store, this.trainers, turnSeconds);
  }

  receive(client: Client, request: ClientMessage): void {
    try {
      (this.handlers[request.t] as (client: Client, request: ClientMessage) => void)(client, request);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      const refused = { t: "refused", reason: error.reason, factor: error.factor, message: error.message } as const;
      if (client.trainer === undefined) client.send(refused);
      else this.trainers.tell(client.trainer, refused);
    }
  }

  disconnect(client: Client): void {
    this.battles.watch(client, undefined);
    if (client.trainer === undefined) return;
    this.trainers.closeTab(client.trainer, client);
    if (!this.trainers.isPresent(client.trainer)) this.lobby.goAway(client.trainer);
  }

  stop(): void {
    this.battles.stopTimers();
  }

  private register(client: Client, { name, save, fileName, starter }: Request<"register">): void {
    this.signedOut(client);
    if ((save === undefined) === (starter === undefined)) {
      throw new ProtocolError("bad-message", "A trainer registers with either a save or a starter.");
    }
    const career = starter
      ? Career.ofStarter(starter, name)
      : Career.ofSave(Buffer.from(save ?? "", "base64"), fileName);
    if (!client.quota.registrations.spend()) {
      throw new ProtocolError("rate-limited", "Too many trainers have registered from this address. Try later.");
    }
    const { id, token } = this.trainers.register(name, career.commit());
    this.welcome(client, id, token);
  }

  private hello(client: Client, token: string): void {
    this.signedOut(client);
    const trainer = this.trainers.identify(token);
    if (trainer === undefined) throw new ProtocolError("unknown-token", "This referee knows no such trainer.");
    this.welcome(client, trainer);
  }

  private welcome(client: Client, id: number, token?: string): void {
    const [battle, lobby] = [this.battles.of(id), this.lobby.stateOf(id)];
    const doing = battle ? "battling" : lobby.state === "idle" ? "nothing" : "waiting";
    const [trainer, lastBattle] = [this.trainers.describe(id), this.trainers.lastBattle(id)];
    client.send({ t: "welcome", trainer, token, lastBattle, doing });
    this.trainers.openTab(id, client);
    if (lobby.state !== "idle") client.send({ t: "lobby", ...lobby });
    const pair = this.lobby.comeBack(id);
    if (pair) this.beginDuel(...pair);
    if (!battle) return;
    this.battles.watch(client, undefined);
    client.send(battle.opening(battle.sideOf(id), true));
  }

  /** Unless the rules name the generation, a team's heading does, or else the trainer's own game. */
  private entrant(client: Client, text?: string, rules?: Request<"queue">["rules"]): Entrant {
    const trainer = this.idle(client);
    const named = rules?.generation ?? generationOfText(text ?? "");
    const generation = checkedGeneration(named ?? this.trainers.generation(trainer));
    const team = text ? membersOf(text, generation) : this.trainers.career(trainer).duelTeam(generation);
    const clauses = checkedClauses(rules?.clauses);
    // Whatever would stop the battle is refused now, to the one who brought it.
    tryTeam(team, { weather: rules?.weather, generation, clauses });
    const anyMoves = rules?.anyMoves ?? false;
    if (!anyMoves) checkLearnsets(team, generation);
    return { trainer, team, terms: { generation, clauses, anyMoves, brings: text ? "team" : "party" } };
  }

  private beginDuel(first: Entrant, second: Entrant): void {
    const { generation, clauses } = first.terms;
    this.begin({
      kind: "duel",
      ...(generation > 1 && { generation }),
      trainers: [first.trainer, second.trainer],
      teams: [first.team, second.team],
      turnLimit: USUAL_TURN_LIMIT,
      ...(clauses.length > 0 && { clauses }),
    });
  }

  private begin(setup: BattleSetup): void {
    const battle = this.battles.create(setup);
    for (const trainer of setup.trainers) {
      this.lobby.leave(trainer);
      for (const tab of this.trainers.tabsOf(trainer)) this.battles.watch(tab, undefined);
    }
    battle.begin();
  }

  private act(client: Client, { battleId, turn, action }: Request<"battle-action">): void {
    const battle = this.battles.find(battleId);
    if (battle) battle.choose(battle.sideOf(client.trainer), turn, action);
    else if (this.trainers.lastBattle(this.signedIn(client))?.battleId === battleId) {
      throw new ProtocolError("stale-turn", "That battle is over.");
    } else throw unknownBattle();
  }

  private spectate(client: Client, battleId: string): void {
    if (client.trainer !== undefined) this.idle(client);
    const battle = this.battles.find(battleId);
    if (!battle) throw unknownBattle();
    this.battles.watch(client, battle);
    client.send(battle.opening(null, true));
  }

  /** A handler that changes a trainer's card between battles, unless the change leaves something to ask. */
  private errand<Errand extends ClientMessage>(
    change: (career: Career, request: Errand) => errands.Outcome | undefined,
  ): (client: Client, request: Errand) => void {
    return (client, request) => {
      const trainer = this.idle(client);
      const career = this.trainers.career(trainer);
      const confirmed = "confirmed" in request ? request.confirmed : undefined;
      if (confirmed && confirmed !== errands.sealOf(career))
        throw new Refusal("not-allowed", "confirmed", "Your save has changed since you were asked. Choose again.");
      const { rewards, warning } = change(career, request) ?? {};
      const question = waitingQuestion(career);
      if (question) return client.send({ t: "question", question, answers: answersTo(career, question) });
      if (warning && !confirmed) {
        const sealed = { ...request, confirmed: errands.sealOf(career) };
        return client.send({ t: "confirmation", text: warning, request: sealed });
      }
      this.trainers.keepFiles(trainer, career.commit());
      this.trainers.tellStanding(trainer, rewards);
    };
  }

  private career(client: Client): Career {
    return this.trainers.career(this.signedIn(client));
  }

  private signedOut({ trainer }: Client): void {
    if (trainer !== undefined) throw new ProtocolError("already-signed-in", "This connection already has a trainer.");
  }

  private signedIn({ trainer }: Client): number {
    if (trainer === undefined) throw new ProtocolError("not-signed-in", "Send hello or register first.");
    return trainer;
  }

  private idle(client: Client): number {
    const trainer = this.signedIn(client);
    if (this.battles.of(trainer)) throw new ProtocolError("busy", "Finish your battle first.");
    return trainer;
  }
}

function unknownBattle(): ProtocolError {
  return new ProtocolError("unknown-battle", "No battle in progress has that id.");
}
