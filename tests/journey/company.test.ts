// A journey's file is a save like any other once its player has left the world, in Journey's own edition too.
import assert from "node:assert/strict";
import { it } from "node:test";
import { Player } from "../../harness/player.ts";
import { isMainMenu } from "../../harness/playthrough.ts";
import { Air } from "../../harness/radio-simulator/air.ts";
import { HandheldStation } from "../../harness/radio-simulator/station.ts";
import { copyAccepting } from "../../harness/rom/rom.ts";
import { reachJourneyMenu, Wayfarer } from "../../harness/wayfarer.ts";
import { builtFile, builtModule } from "../../host/ts/built.ts";
import { COLOUR_PANEL, Handheld, Key } from "../../host/ts/handheld.ts";
import { readSave } from "../../host/ts/save/index.ts";
import { begin, meet } from "../link/handhelds.ts";
import { named, onAir } from "../support/meshtastic.ts";
import { JOURNEY_FILE, leaveHome, taleRom } from "./tale.ts";

async function traveller(air, name) {
  const pack = copyAccepting(taleRom, builtFile("journey/pack.bin"));
  const load = (parts) => new Handheld(builtModule("journey/guarded/tallgrass"), COLOUR_PANEL, { ...parts, pack });
  const player = new Player(new HandheldStation(air, load, { ...onAir(), ...named(name), "crystal.gbc": taleRom }));
  await (await leaveHome(player)).step(Key.Back);
  await player.choose("Main menu");
  await player.waitFor("Ladder");
  return player;
}

async function goHome(player) {
  while (!isMainMenu(await player.text())) await player.press(Key.Back);
}

const leader = ({ board }) => readSave(board.card.files.get(JOURNEY_FILE)).save.party[0];

it("two travellers duel, trade their partners and walk on", async () => {
  const air = new Air(1);
  const both = [await traveller(air, "ANN"), await traveller(air, "BOB")];
  const [ann, bob] = both;
  await meet(ann, "BOB");
  await begin(ann, bob);
  for (const player of both) await player.press("u");
  for (const player of both) await player.waitFor("Rematch", 900_000);
  for (const player of both) await goHome(player);

  const before = both.map((player) => leader(player).dvs);
  await ann.choose("Who's near");
  await ann.choose("BOB", "Trade", "CYNDAQUIL");
  for (let beats = 0; !((await ann.sees("You traded")) && (await bob.sees("You traded"))); beats++) {
    assert.ok(beats < 200, `${await ann.text()}\n${await bob.text()}`);
    for (const player of both) {
      const label = (await player.prose()).match(
        /Yes(?= .? ?No)|Choose yours|Confirm the trade|(?<=Offer which.*▶ )CYNDAQUIL/,
      );
      if (label) await player.choose(label[0]);
    }
    await ann.board.wait(1000);
  }
  assert.notDeepEqual(before[0], before[1]);
  assert.deepEqual(
    both.map((player) => leader(player).dvs),
    before.toReversed(),
  );

  await goHome(ann);
  await reachJourneyMenu(ann);
  await ann.choose("Continue");
  await new Wayfarer(ann).comeToRest();
});
