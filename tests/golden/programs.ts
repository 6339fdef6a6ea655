// What the library hands to programs to keep, and the referee's database.
import { readFileSync, writeFileSync } from "node:fs";
import { Battle } from "../../host/ts/index.ts";
import { connect, move, newDatabase, playTurn, referee, signIn } from "../referee/support.ts";

/** A wild battle with an item, new dice and a time-out behind it, and a link battle with a choice pending. */
export function takeSnapshots() {
  const teams = [
    [
      { species: "Squirtle", level: 12, nickname: "Shell", moves: ["Bubble", "Tackle"] },
      { species: "Pidgey", level: 9, moves: ["Gust"] },
    ],
    [{ species: "Rattata", level: 13, moves: ["Tackle", "Tail Whip"] }],
  ];
  const wild = new Battle({ teams, kind: "wild", seed: 5, bag: { Potion: 2, "Poké Ball": 3 } });
  const link = new Battle({ teams, seed: 6, turnLimit: 30 });
  for (const battle of [wild, link]) {
    for (const side of [0, 1]) battle.choose(side, move(0));
    battle.reseed(7);
    battle.choose(0, battle.legalActions(0).find(({ id }) => id === "Potion") ?? move(1));
    battle.timeOut(1);
  }
  link.reseed(8);
  link.choose(1, move(0));
  return Buffer.from(JSON.stringify([wild.snapshot(), link.snapshot()]));
}

export function readSnapshot(snapshot) {
  const battle = Battle.restore(snapshot);
  const restored = { awaiting: battle.awaiting, view: battle.view(0) };
  while (!battle.result) for (const side of battle.awaiting) battle.choose(side, battle.suggest(side));
  const hp = [0, 1].map((side) => battle.view(side).sides[side].party.map((member) => member.hp));
  return { ...restored, result: battle.result, hp: hp.join(" ") };
}

/** Alex has bought, finished a battle and is in another. Ann and Bob are in a duel, and Ann has chosen. */
export async function runReferee(t) {
  const database = newDatabase();
  const server = await referee(t, { database });
  const tabs = [];
  const tokens = {};
  for (const [name, starter] of Object.entries({ Alex: "Squirtle", Ann: "Bulbasaur", Bob: "Charmander" })) {
    tabs.push(await connect(server));
    tokens[name] = (await tabs.at(-1).ask({ t: "register", name, starter }, "welcome")).token;
  }
  const [alex, ann, bob] = tabs;
  await alex.ask({ t: "buy", item: "Potion", count: 2 }, "trainer");
  await alex.ask({ t: "explore", area: "Route 1" }, "encounter");
  await alex.playOut();
  await alex.ask({ t: "heal" }, "trainer");
  await alex.ask({ t: "explore", area: "Route 1" }, "encounter");
  await alex.play(move(1));
  await ann.ask({ t: "queue" }, "lobby");
  await bob.ask({ t: "queue" }, "battle-start");
  await ann.next("battle-start");
  await playTurn([ann, bob], [move(0), move(0)]);
  await ann.choose(move(1));
  server.stop();
  await server.stopped;
  return { database, files: { database: readFileSync(database), tokens: Buffer.from(JSON.stringify(tokens)) } };
}

export function restartReferee(t, bytes) {
  const database = newDatabase();
  writeFileSync(database, bytes);
  return referee(t, { database });
}

export async function readReferee(t, { database, tokens }) {
  const server = await restartReferee(t, database);
  const [tabs, found] = [{}, {}];
  for (const [name, token] of Object.entries(JSON.parse(tokens))) {
    tabs[name] = await signIn(server, { token });
    const { deadline: _, ...battle } = await tabs[name].next("encounter", "battle-start");
    found[name] = { welcome: tabs[name].welcome, battle };
  }
  const { turn } = await tabs.Bob.play(move(1));
  const { events } = await tabs.Ann.outcome();
  const moves = events.flatMap((event) => (event.kind === "use-move" && event.side === 0 ? event.move : []));
  return { ...found, duelGoesOn: { turn, moves }, soloEnds: (await tabs.Alex.playOut()).t };
}
