// Wanders through a generation's game on both panels, and keeps a picture of each screen the first time that it shows.
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { wording as lists } from "../../data/gen1/wording/lists.ts";
import { wording } from "../../data/wording/names.ts";
import { FileError } from "../../host/ts/card.ts";
import { renderPng } from "../../host/ts/drivers/driver.ts";
import { dumpScreen } from "../../host/ts/drivers/v8.ts";
import { rootPath } from "../support/files.ts";
import { sampleOutings } from "./cards.ts";
import { PANELS } from "./support.ts";
import { wander } from "./wander.ts";

const FOLDER = rootPath("build/tour");
const generation = Number(process.argv[2]);
const ROUNDS = 5;
const PRESSES_PER_OUTING = 3000;
const PRESSES_WITH_FULL_CARD = 300;

const { TypeNames, ItemNames } = lists;
const NAMES = new Set(
  Object.values({ ...wording, TypeNames, ItemNames })
    .flat()
    .join(" ")
    .match(/[A-Z][a-z]+/g),
);

/** The first words of a text that stay the same whatever it speaks of. */
const gist = (text, words) =>
  (text.match(/\b[A-Za-z][a-z]+\b/g) ?? []).filter((word) => !NAMES.has(word)).slice(0, words);

function subjectOf(text) {
  const rows = text.split("\n");
  const message = text.split(/╭─+╮|^─+$/m)[1];
  if (message) return ["message", ...gist(message, 3)];
  if (rows.slice(1, 4).some((row) => /^ {0,2}[█-▏░]{19}/.test(row))) return ["battle"];
  return ["titled", ...gist(rows[0].slice(0, 13), 2)];
}

function nameOf(text) {
  const marks = new Set(text.match(/(?<=<)\d|Forfeit|Run\b|Replay$|Catch(?= \d)|Unverified|Waiting| vs /gm));
  return [...subjectOf(text), ...marks, text.includes("▶") ? "menu" : ""]
    .join(" ")
    .match(/\b\d(?= $)|[a-z]+/gi)
    .join("-");
}

rmSync(FOLDER, { recursive: true, force: true });
mkdirSync(FOLDER);
for (const [panelName, panel] of PANELS) {
  const seen = new Set();
  const look = ({ firmware, card }, presses) => {
    const name = nameOf(firmware.text()).toLowerCase();
    if (!seen.has(name)) writeFileSync(`${FOLDER}/${panelName}-${name}.png`, renderPng(dumpScreen(firmware)));
    seen.add(name);
    if (presses > PRESSES_PER_OUTING - PRESSES_WITH_FULL_CARD) card.write = () => FileError.Full;
  };
  const outings = sampleOutings(generation);
  for (let seed = 0; seed < ROUNDS * outings.length; seed++) {
    await wander({ panel, seed, cards: outings[seed % outings.length], presses: PRESSES_PER_OUTING, look, generation });
  }
  console.log(`${seen.size} screens in ${panelName}`);
}
