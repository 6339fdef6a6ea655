import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync, statSync, writeFileSync } from "node:fs";
import { createConnection } from "node:net";
import { dirname } from "node:path";
import { test } from "node:test";
import Database from "libsql";
import { SPARE_SOCKETS } from "../../host/ts/referee/limits.ts";
import { tallgrass } from "../support/cli.ts";
import { connect, newDatabase, referee, register } from "./support.ts";

const STARTER = { t: "register", name: "Ann", starter: "Bulbasaur" };

test("a message that does not fit the schema is answered with the field at fault", async (t) => {
  const tab = await connect(await referee(t));
  const action = { t: "battle-action", battleId: "x", turn: 1 };
  for (const [message, complaint] of [
    ["{", /JSON/],
    ["null", /^The message/],
    [Buffer.from("{}"), /binary/],
    [{ t: "dance" }, /^t:/],
    [{ ...action, action: { kind: "move", slot: 4 } }, /^action\.slot:/],
    [{ ...action, action: { kind: "move", slot: 0, damage: 999 } }, /^action\.damage: There is no such field/],
    [{ ...STARTER, name: "\x1b[2J" }, /^name:/],
    [{ ...STARTER, name: " " }, /^name:/],
    [{ t: "register", name: "Ann" }, /a save or a starter/],
    [{ t: "register", name: "Ann", save: "?" }, /base64/],
  ]) {
    const { code, message: text } = await tab.ask(message, "error");
    assert.equal(code, "bad-message");
    assert.match(text, complaint);
  }
});

test("a trainer is known by a token that the database does not hold", async (t) => {
  const database = newDatabase();
  const server = await referee(t, { database });
  const [ann, stranger] = [await register(server, "Ann"), await connect(server)];
  assert.equal(await stranger.errorFor({ t: "queue" }), "not-signed-in");
  assert.equal(await stranger.errorFor({ t: "hello", token: ann.token.slice(1) }), "unknown-token");
  assert.equal(await ann.errorFor({ t: "hello", token: ann.token }), "already-signed-in");
  const blank = { t: "register", name: "Bob", save: Buffer.alloc(32768).toString("base64") };
  const { reason, factor } = await stranger.ask(blank, "refused");
  assert.deepEqual([reason, factor], ["invalid-save", "blank"]);

  server.stop();
  await server.stopped;
  assert.deepEqual(
    [ann.token, "Ann"].map((text) => readFileSync(database).includes(text)),
    [false, true],
  );
  assert.equal(statSync(database).mode & 0o777, 0o600);
});

test("only the referee's own page and the named origins may connect from a browser", async (t) => {
  const server = await referee(t, { origins: ["https://friend.test"] });
  const { port } = new URL(server.url);
  const asPage = (name) => ({ origin: `http://${name}:${port}`, headers: { Host: `${name}:${port}` } });
  for (const options of [{ origin: server.url }, asPage("localhost"), { origin: "https://friend.test" }]) {
    await connect(server, options);
  }
  for (const options of [
    { origin: "https://other.test" },
    { origin: "null" },
    { origin: "http://127.0.0.1:1" },
    asPage("other.test"),
  ]) {
    await assert.rejects(connect(server, options), /403/);
  }
});

test("the size of a message is limited", async (t) => {
  const server = await referee(t);
  const ann = await register(server, "Ann");
  assert.equal(await ann.errorFor(" ".repeat(8 * 1024 + 1)), "too-large");
  ann.send(" ".repeat(384 * 1024 + 1));
  assert.equal(await ann.closed, 1009);
});

test("so are the rates of messages and registrations, and the connections of one address", async (t) => {
  const server = await referee(t, { messagesPerSecond: 2, registrationsPerHour: 1, connectionsPerAddress: 2 });
  const [first, second] = [await connect(server), await connect(server)];
  await assert.rejects(connect(server), /429/);
  await first.ask(STARTER, "welcome");
  assert.equal(await second.errorFor(STARTER), "rate-limited");

  for (let sent = 0; sent < 100; sent++) first.send({ t: "list-battles" });
  assert.equal((await first.next("error")).code, "rate-limited");
  assert.equal(await first.closed, 1008);
  assert.ok(first.log.length < 20);
});

test("pongs count as messages, and a client that will not close is cut off", { timeout: 20_000 }, async (t) => {
  const tab = await connect(await referee(t, { messagesPerSecond: 2 }));
  tab.socket.close = () => {};
  for (let sent = 0; sent < 100; sent++) tab.socket.pong();
  assert.equal((await tab.next("error")).code, "rate-limited");
  assert.equal(await tab.closed, 1008);
});

test("connections that never say a word are limited too", { timeout: 20_000 }, async (t) => {
  const { port } = new URL((await referee(t, { connectionsPerAddress: 2 })).url);
  const sockets = [];
  while (sockets.length <= 2 + SPARE_SOCKETS) {
    sockets.push(createConnection(port, "127.0.0.1").resume());
    await once(sockets.at(-1), "connect");
  }
  await once(sockets.pop(), "close");
  assert.ok(sockets.every(({ readyState }) => readyState === "open"));
});

test("it serves its page and nothing else", async (t) => {
  const { url } = await referee(t);
  const page = await fetch(url);
  assert.match(await page.text(), /<title>Tallgrass referee/);
  assert.match(page.headers.get("Content-Security-Policy"), /default-src 'self'/);
  assert.equal((await fetch(`${url}/..%2fpack.bin`)).status, 404);
  assert.equal((await fetch(url, { method: "POST" })).status, 405);
});

test("it does not start on a port or a database that is not its own, and leaves the file as it was", async (t) => {
  const [taken, text, foreign, newer] = [0, 1, 2, 3].map(newDatabase);
  const { port } = new URL((await referee(t, { database: taken })).url);
  const { status, stderr } = tallgrass(["serve", "--port", "0", "--database", taken], { timeout: 20_000 });
  assert.deepEqual([status, stderr], [1, `tallgrass: Another referee is using ${taken}.\n`]);
  await assert.rejects(referee(t, { port: Number(port) }), /is in use/);
  await assert.rejects(referee(t, { database: dirname(taken) }), /is not a file/);

  writeFileSync(text, "A shopping list. ".repeat(100));
  new Database(foreign).exec("CREATE TABLE recipes (name)");
  new Database(newer).exec("CREATE TABLE trainers (name); PRAGMA application_id = 0x54475246; PRAGMA user_version = 2");
  for (const [database, complaint] of [
    [text, /not a database/],
    [foreign, /another program/],
    [newer, /newer Tallgrass/],
  ]) {
    const before = readFileSync(database);
    await assert.rejects(referee(t, { database }), complaint);
    assert.deepEqual(readFileSync(database), before);
  }
});
