// What each release stored opens today, and shows all that it showed then.
import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { describe, it } from "node:test";
import { Battle } from "../../host/ts/index.ts";
import { signIn } from "../referee/support.ts";
import { launchBrowser, openTab } from "../support/browser.ts";
import { needsShared, rootPath, sharedJson, sharedPath } from "../support/files.ts";
import { digest, unpack } from "./archive.ts";
import { Device } from "./device.ts";
import { restartReferee } from "./programs.ts";
import { READERS } from "./readers.ts";
import { JOURNAL, readBackups, readCareer, STARTER } from "./solo.ts";

const RELEASES = rootPath("tests/golden/releases");

/** Nobody wins by time-out any more, so only a player who once did sees that row. */
const NO_TIME_OUTS = "Time-out 0";

/** Today's contents without what later versions have added: fields, and the rows of a menu. */
function asFarAs(then, now) {
  if (typeof then !== "object" || typeof now !== "object" || !then || !now) return now;
  if (Array.isArray(now)) return now.map((item, index) => asFarAs(then[index], item));
  const part = (key) =>
    key === "rows" ? now.rows.filter((row) => then.rows.includes(row)) : asFarAs(then[key], now[key]);
  return Object.fromEntries(Object.keys(then).map((key) => [key, part(key)]));
}

for (const commit of readdirSync(RELEASES)) {
  describe(`what ${commit} stored`, () => {
    const folder = unpack(`${RELEASES}/${commit}/stored.tar.gz`);
    const contents = JSON.parse(readFileSync(`${RELEASES}/${commit}/contents.json`, "utf8"), (key, value) =>
      key === "rows" ? value.filter((row) => row !== NO_TIME_OUTS) : value,
    );

    for (const [name, then] of Object.entries(contents)) {
      it(`opens whole: ${name}`, async (t) => {
        assert.deepEqual(asFarAs(then, await READERS[name](folder, t)), then);
      });
    }

    it("holds journals that were cut off with the save half written", () => {
      const [commit, restore] = [folder("commit-cut-off"), folder("restore-cut-off")];
      assert.ok(commit[JOURNAL] && restore[JOURNAL]);
      assert.notDeepEqual(commit[STARTER], folder("career")[STARTER]);
      assert.equal(contents["journal of a commit"].save, digest(folder("career")[STARTER]));
    });

    it("signs in on the referee's page by the tokens that the browser kept", async (t) => {
      const { database, tokens } = folder("referee");
      const server = await restartReferee(t, database);
      const context = await (await launchBrowser(t)).newContext();
      const kept = `of-another-referee ${JSON.parse(tokens).Alex}`;
      await context.addInitScript((value) => localStorage.setItem("tallgrass-referee-tokens", value), kept);
      const tab = await openTab(context, server.url);
      await tab.getByRole("button", { name: "Tackle" }).waitFor();
    });
  });
}

it("a win by time-out that 571531e recorded stays on record", async () => {
  const card = unpack(`${RELEASES}/571531e/stored.tar.gz`)("forfeit-unheard/ann");
  const latest = card["tallgrass/duels.bin"].subarray(68, 136);
  // Its outcome, cause, caller and debtor, and then the total of time-outs.
  latest.set([3, 5, 1, 2], 13);
  latest.writeUInt16LE(1, 28);
  const check = createHash("sha256")
    .update(Uint8Array.of(9, 0, 0, 0, 0, 0))
    .update(latest.subarray(4));
  check.digest().copy(latest, 0, 0, 4);
  const device = await Device.start(card);
  const { rows } = await device.read(["Who's near", "Duel records"]);
  assert.ok(rows.includes("Alex Time-out") && rows.includes("Time-out 1"), rows.join());
  await device.choose(/^Alex +Time-out/);
  assert.match(await device.prose(), /Won by time-out.*Alex owed the next packet/);
});

describe("what 571531e stored from a published save, in ../shared", needsShared, () => {
  const folder = (name) => unpack(sharedPath("released/571531e/stored.tar.gz"))(name);

  it("goes on at Vermilion, with its backup and its replays", async () => {
    const card = folder("card");
    const { ladder, endings, save } = await readCareer(card, "blue.sav");
    assert.match(ladder.rows.join(), /★ Pewter.*★ Cerulean.*✓ Vermilion/);
    assert.equal(endings.filter(({ end }) => end.includes("End of the replay")).length, 5);
    assert.equal(save, digest(card["blue.sav"]));
    assert.equal(readBackups(card, "blue.sav").rows[0], digest(readFileSync(sharedPath("saves/blue-en-mid.sav"))));
  });

  it("has its Bulbasaur, its region and its open gym", async () => {
    const device = await Device.start(folder("starter"));
    const shown = async (...labels) => (await device.read(labels)).rows.join();
    assert.match(await shown("Party"), /BULBASAUR/);
    assert.match(await shown("Who's near", "My gym"), /^Harbour Gym.*Status Open/);
    assert.match(await shown("Who's near", "Radio settings"), /Region [A-Z]{2}.* kHz/);
  });

  it("restores its snapshot", () => {
    const { snapshot, hp } = sharedJson("released/571531e/snapshot.json");
    const battle = Battle.restore(snapshot);
    const partyOf = (side) => battle.view(side).sides[side].party;
    const members = (side) => partyOf(side).map((member) => [member.species, member.hp, member.stats.special]);
    assert.deepEqual([0, 1].map(members), hp);
  });

  it("signs its trainer in, in the middle of a battle", async (t) => {
    const server = await restartReferee(t, folder("")["referee.db"]);
    const tab = await signIn(server, { token: "keeper" });
    const [{ name, money }, { battleId, turn }] = [tab.trainer, await tab.next("encounter")];
    assert.deepEqual({ name, money, battleId, turn }, sharedJson("released/571531e/referee.json"));
    assert.equal((await tab.playOut()).battleId, battleId);
  });
});
