// What today's code writes and says, by the version that it gives it. README.md says what to do when one of these fails.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import Database from "libsql";
import { itemId } from "../../data/gen2/tables/items.ts";
import { ACTING_ITEMS } from "../../data/link-tables.ts";
import { Action, itemAction, TIMED_OUT } from "../../host/ts/engine/actions.ts";
import { Engine } from "../../host/ts/engine/engine.ts";
import { GEN2 } from "../../host/ts/engine/gen2.ts";
import { newEngine } from "../../host/ts/library/setup.ts";
import { rootPath, start } from "../support/files.ts";
import { seeded } from "../support/random.ts";
import { digest, unpack } from "./archive.ts";
import { fillPage, fillWio } from "./boards.ts";
import { runReferee, takeSnapshots } from "./programs.ts";
import { ADVERT, CHALLENGE, chat, hostGym, playDuels, playTrade } from "./radio.ts";
import { adoptStarter, changeSettings, JOURNAL, keepBackups, playCareer, playJohto, STARTER } from "./solo.ts";

const PINS = JSON.parse(readFileSync(rootPath("tests/golden/versions.json"), "utf8"));
const released = unpack(rootPath("tests/golden/releases/571531e/stored.tar.gz"));

/** A format without a number in it is at the last version that is listed. */
function pin(t, format, bytes, version = Object.keys(PINS[format] ?? { 1: "" }).at(-1)) {
  return t.test(`${format}, version ${version}`, () => {
    const [found, pinned] = [digest(bytes), PINS[format]?.[version]];
    assert.ok(pinned, `versions.json lacks "${format}": { "${version}": "${found}" }`);
    assert.equal(found, pinned, `The ${format} changed, so it needs a new version. See tests/golden/README.md.`);
  });
}

const pathsIn = (files, part) => Object.keys(files).filter((path) => path.includes(part));
const first = (files, part) => Buffer.from(files[pathsIn(files, part)[0]]);
/** The names count too. */
const named = (files, part) =>
  Buffer.concat(
    pathsIn(files, part)
      .sort()
      .flatMap((path) => [Buffer.from(path), files[path]]),
  );

/** Every state's bytes, over battles between parties of any species, level and moves. */
function statesOf(kinds, choose, generation = 1) {
  const [engine, speciesCount, moveCount] =
    generation === 1 ? [new Engine(start("battle")), 151, 164] : [newEngine(GEN2), 251, 251];
  const [random, states] = [seeded("states"), []];
  const traits = () => generation > 1 && { item: itemId(random.pick(ACTING_ITEMS)), happiness: random.below(256) };
  const some = (count, limit, least = 0) => Array.from({ length: count }, () => least + random.below(limit));
  for (let count = 0; count < 300; count++) {
    engine.begin(kinds[count % kinds.length], random.below(2 ** 32), 60);
    for (let member = 0; member < 2 + (count % 11); member++) {
      const [species, level, dvs] = [1 + random.below(speciesCount), 30 + random.below(71), random.below(65536)];
      const moves = [...new Set(some(4, moveCount, 1))];
      engine.enlistBuild(member % 2, {
        species,
        level,
        dvs,
        moves,
        statExp: some(5, 65536),
        ppUps: some(4, 4),
        ...traits(),
      });
    }
    engine.start();
    while (engine.legalActions(0).length > 0) {
      engine.play(choose(engine, 0, random), choose(engine, 1, random));
      states.push(engine.snapshot());
    }
  }
  return Buffer.concat(states);
}

function anyAction(engine, side, random) {
  for (;;) {
    const action = random.pick(engine.legalActions(side).filter((legal) => legal !== Action.Forfeit));
    const item = itemAction(random.below(84), random.below(6), random.below(4));
    const chosen = action === Action.Item ? item : action | (random.chance(0.05) ? TIMED_OUT : 0);
    if (engine.exports.refusalOf(side, chosen) === 0) return chosen;
  }
}

const soloStates = statesOf(["trainer", "wild"], anyAction);
const linkStates = statesOf(["link"], anyAction);
const johto = await playJohto();

test("a trainer's files", async (t) => {
  const starter = await adoptStarter();
  await pin(t, "starter party", named(starter, STARTER));
  await pin(t, "bookmark", named(starter, "last-save"), first(starter, "last-save")[4]);
  const { career, "commit-cut-off": cutOff } = await playCareer(released("starter"), 3);
  const { backups, "restore-cut-off": restoring } = await keepBackups(released("career")[STARTER]);
  const progressVersion = first(career, "progress/")[4];
  await pin(t, "progress", named(career, "progress/"), progressVersion);
  await pin(t, "backups", named(backups, "backups/"));
  await pin(t, "overlay", first(backups, ".own"), first(backups, ".own")[4]);
  await pin(t, "journal of a commit", cutOff[JOURNAL], `${cutOff[JOURNAL][4]} with progress ${progressVersion}`);
  await pin(t, "journal of a restore", restoring[JOURNAL], restoring[JOURNAL][4]);
  await pin(t, "replay", named(career, "replay."), first(career, "replay.")[4]);
  await pin(t, "replay's rules and dice", soloStates, first(career, "replay.")[4]);
});

test("the settings", async (t) => {
  const { settings } = await changeSettings(released("starter"));
  await pin(t, "settings", named(settings, "settings."), first(settings, "settings.")[4]);
});

test("chat's files", async (t) => {
  const files = await chat(released("starter"));
  await pin(t, "identity", named(files, "identity."), first(files, "identity.")[4]);
  await pin(t, "channels", named(files, "channels."), first(files, "channels.")[4]);
  await pin(t, "known nodes", named(files, "nodes."));
  await pin(t, "messages", named(files, "-messages."));
});

test("Generation 2's trainer's files", async (t) => {
  const { starter, career } = johto;
  const replayVersion = first(career, "replay.")[4];
  await pin(t, "Generation 2's starter party", named(starter, "starter.party"));
  await pin(t, "Generation 2's progress", named(career, "progress/"), first(career, "progress/")[4]);
  await pin(t, "Generation 2's replay", named(career, "replay."), replayVersion);
  await pin(t, "Generation 2's replay's rules and dice", statesOf(["trainer", "wild"], anyAction, 2), replayVersion);
});

for (const [generation, whose, career, states] of [
  [1, "", released("career"), linkStates],
  [2, "Generation 2's ", johto.career, statesOf(["link"], anyAction, 2)],
]) {
  test(`${whose}duels`, async (t) => {
    const { cards, packets } = await playDuels(career, generation);
    const all = (part) => Buffer.concat(Object.values(cards).map((files) => named(files, part)));
    const [transcript, results] = ["duel-", "duels."].map((part) => first(cards["mid-duel/ann"], part));
    const protocol = packets.find(([type]) => type === CHALLENGE)[13];
    await pin(t, `${whose}duel's packets`, Buffer.concat(packets), protocol);
    await pin(t, `${whose}duel's state, rules and dice`, states, protocol);
    // 0.1.0 kept fewer transcripts, and its digest is of those.
    const asReleased = Object.entries(cards).flatMap(([card, files]) =>
      pathsIn(generation === 1 ? released(card) : files, "duel-")
        .sort()
        .map((path) => named(files, path)),
    );
    await pin(t, `${whose}duel's transcript`, Buffer.concat(asReleased), `${transcript[28]} with protocol ${protocol}`);
    await pin(t, `${whose}duel's results`, all("duels."), results[12]);
  });

  test(`${whose}gyms`, async (t) => {
    const { gym, packets, challenger } = await hostGym(career, generation);
    const protocol = packets.find(([type]) => type === ADVERT)[1];
    const picked = statesOf(["link"], (engine, side) => engine.exports.pickAction(side), generation);
    await pin(t, `${whose}gym's packets`, Buffer.concat(packets), protocol);
    await pin(t, `${whose}gym's rules, dice and picker`, picked, protocol);
    await pin(t, `${whose}hosted gym`, named(gym, "gym.b"), first(gym, "gym.b")[4]);
    await pin(t, `${whose}won claim`, named(challenger, "claim-"), first(challenger, "claim-")[4]);
    await pin(t, `${whose}neighbours' teams`, named(gym, "teams."), first(gym, "teams.")[4]);
  });

  test(`${whose}trades`, async (t) => {
    const { confirmed, traded, packets } = await playTrade(career, generation);
    await pin(t, `${whose}trade's packets`, Buffer.concat(packets), packets[0][13]);
    await pin(t, `${whose}trade's file`, named(confirmed, "trade-"), first(confirmed, "trade-")[28]);
    await pin(t, `${whose}progress after a trade`, named(traded, "progress/"), first(traded, "progress/")[4]);
  });
}

test("the Wio's flash", async (t) => {
  const flash = fillWio({}, released("starter")[STARTER], released("career")[STARTER]);
  const [[cardStart, card], [inboxStart, inbox]] = Object.entries(flash);
  // littlefs's superblock: its version on disk, the geometry and the limits. Where it puts a file is its own affair.
  await pin(t, "Wio's card", `${cardStart} ${card.toString("hex", 8, 44)}`);
  await pin(t, "Wio's inbox", Buffer.concat([Buffer.from(inboxStart), inbox]), inbox[8]);
});

test("the page's card", async (t) => {
  const slots = Object.values(await fillPage(released("career"))).filter(({ length }) => length > 0);
  await pin(t, "page's card", Buffer.concat(slots.sort(Buffer.compare)), slots[0].toString().match(/\d+/)[0]);
});

test("the library's snapshots", async (t) => {
  const snapshots = takeSnapshots();
  const [{ version }] = JSON.parse(snapshots);
  await pin(t, "snapshot", snapshots, version);
  await pin(t, "snapshot's rules and dice", Buffer.concat([soloStates, linkStates]), version);
});

/** The names and kinds of a value's fields. The referee's dice are never the same twice. */
function shapeOf(value) {
  if (typeof value !== "object" || value === null) return typeof value;
  return Object.entries(value).map(([key, field]) => [key, shapeOf(field)]);
}

test("the referee's database", async (t) => {
  const database = new Database((await runReferee(t)).database);
  const column = (query) => database.prepare(query).pluck().all();
  const schema = column("SELECT sql FROM sqlite_schema WHERE sql NOT NULL ORDER BY name").join().replace(/\s+/g, " ");
  const stored = column("SELECT setup FROM battles UNION ALL SELECT choices FROM turns");
  const shapes = stored.map((json) => JSON.stringify(shapeOf(JSON.parse(json)))).sort();
  const [version] = column("SELECT user_version FROM pragma_user_version");
  await pin(t, "referee's database", [schema, ...shapes].join(), version);
  await pin(t, "referee's rules and dice", Buffer.concat([soloStates, linkStates]), version);
});
