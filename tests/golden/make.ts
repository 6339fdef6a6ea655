// Pins a release: `node --import tsx tests/golden/make.ts COMMIT`, in a built checkout of that commit.
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { packFolders, unpack } from "./archive.ts";
import { fillPage, fillWio } from "./boards.ts";
import { runReferee, takeSnapshots } from "./programs.ts";
import { hostGym, playDuels } from "./radio.ts";
import { READERS } from "./readers.ts";
import { adoptStarter, changeSettings, keepBackups, playCareer, STARTER } from "./solo.ts";

const [commit] = process.argv.slice(2);
const release = fileURLToPath(new URL(`releases/${commit}`, import.meta.url));
if (!commit || existsSync(release)) throw new Error("Name a commit that has not been pinned yet.");

test(`pin ${commit}`, async (t) => {
  const starter = await adoptStarter();
  const played = await playCareer(starter);
  const { career } = played;
  const { gym, claim } = await hostGym(career);
  const folders = {
    ...{ starter, gym, frames: { claim } },
    ...played,
    ...(await keepBackups(career[STARTER])),
    ...(await changeSettings(starter)),
    ...(await playDuels(career)).cards,
    wio: fillWio(career, starter[STARTER], career[STARTER]),
    page: await fillPage(career),
    library: { snapshots: takeSnapshots() },
    referee: (await runReferee(t)).files,
  };
  mkdirSync(release, { recursive: true });
  packFolders(folders, `${release}/stored.tar.gz`);
  const folder = unpack(`${release}/stored.tar.gz`);
  const contents = {};
  for (const [name, read] of Object.entries(READERS)) contents[name] = await read(folder, t);
  writeFileSync(`${release}/contents.json`, `${JSON.stringify(contents)}\n`);
});
