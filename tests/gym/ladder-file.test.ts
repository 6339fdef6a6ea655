import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Air } from "../../harness/radio-simulator/air.ts";
import { Device, GYM_TEXT, storedGym } from "./support.ts";

const withFile = (content, name = "gym.txt") => Device.start(new Air(1), { files: { [name]: Buffer.from(content) } });

test("gym.txt opens the gym that it describes", async () => {
  const { names, teams } = storedGym(await withFile(GYM_TEXT));
  assert.deepEqual(names, ["Zoé", "Old Finn", "Mia", "Tom", "Captain Ito", "Harbour Gym", "Anchor"]);
  assert.deepEqual(teams[0], [
    [120, 12, 33, 55, 0, 0],
    [29, 11, 45, 33, 10, 0],
  ]);
  assert.deepEqual(teams[4][1], [90, 18, 128, 48, 33, 110]);
});

test("the example in the docs opens a gym", async () => {
  const doc = readFileSync(new URL("../../docs/radio.md", import.meta.url), "utf8");
  const example = doc.split("```").find((block) => /^Gym:/m.test(block));
  assert.equal(storedGym(await withFile(example)).names[4], "Captain Ito");
});

test("it reads the same however it was saved or typed", async () => {
  const clean = storedGym(await withFile(GYM_TEXT));
  const members = (change) => GYM_TEXT.replace(/^(?!Gym|Badge|Trainer).+/gm, change);
  const variants = {
    windows: `\ufeff${GYM_TEXT.replaceAll("\n", "\r\n")}`,
    "old Mac": GYM_TEXT.replaceAll("\n", "\r"),
    "no last line end": GYM_TEXT.trim(),
    "split accents": GYM_TEXT.normalize("NFD"),
    spaces: GYM_TEXT.replaceAll(" ", "\u00a0 ").replaceAll("\n", " \n\t"),
    "upper case": members((line) => line.toUpperCase()).replaceAll("Trainer:", "TRAINER 2 ="),
    "level words": members((line) => line.replace(/ (\d+):?/, " (Lv. $1) -").replaceAll(",", " /")),
    spellings: GYM_TEXT.replace("♀", "-f")
      .replace("'", "’")
      .replace("Vise Grip", "VICEGRIP")
      .replace("Mr. Mime ", "mrmime L"),
  };
  for (const [name, text] of Object.entries(variants)) assert.deepEqual(storedGym(await withFile(text)), clean, name);
  assert.deepEqual(storedGym(await withFile(GYM_TEXT, "GYM.TXT.txt")), clean);
});

test("a word processor's quotes and dashes become plain ones, and its own format is named", async () => {
  assert.equal(
    storedGym(await withFile(GYM_TEXT.replace("Harbour Gym", "Finn’s “Bay” – 1"))).names[5],
    `Finn's "Bay" - 1`,
  );
  const device = await withFile(`{\\rtf1\\ansi ${GYM_TEXT}}`, "gym.rtf");
  await device.goTo("My gym");
  assert.ok(await device.sees("this is rich text"));
});

test("an error is named with its line, and opens no gym", async () => {
  const changed = (from, to) => GYM_TEXT.replace(from, to).replaceAll("\n", "\r\n");
  const errors = [
    [changed("Badge: Anchor", "Cap: 101"), "line 3: the level cap must be from 1 to 100"],
    [changed("Staryu", "Starfish"), 'line 6: "Starfish" is not a species'],
    [changed("Water Gun", "Squirt"), 'line 6: "Squirt" is not a move'],
    [changed("Water Gun", "Tackle"), "line 6: Tackle is given twice"],
    [changed("Staryu 12", "Staryu 101"), "line 6: a level from 1 to 100 must follow Staryu"],
    [changed("Staryu 12", "Staryu"), "line 6: a level from 1 to 100 must follow Staryu"],
    [changed("Withdraw", "Withdraw, Surf"), "line 22: there are more than four moves"],
    [changed("Trainer: Zoé", ""), "line 6: Staryu needs a line such as"],
    [changed(/Krabby.*/, ""), "line 16: Mia has no team"],
    [changed("Trainer: Mia", ""), "the file ends after 4 of the five trainers"],
    [changed("Mia", "Mia the Magnificent"), "line 13: a name has at most 16 characters"],
    [changed("Badge: Anchor", "Gym: Pier"), 'line 3: the name "Harbour Gym" was given already'],
    [changed("Badge: Anchor", "Badge Anchor"), 'line 3: "Badge Anchor" is not a species'],
    [changed("Gym: Harbour Gym", ""), "the file ends without a line such as"],
    [`${GYM_TEXT}Trainer: Sam`, "line 23: a gym has only five trainers"],
    [GYM_TEXT + "Seel 5\n".repeat(5), "line 27: Captain Ito has six members already"],
    [GYM_TEXT + "\n".repeat(9000), "the file is over 8,192 bytes"],
    ["x".repeat(121), "line 1: it is over 120 characters long"],
    [Buffer.from(`\ufeff${GYM_TEXT}`, "utf16le"), "line 1: this is not plain UTF-8 text"],
    [Buffer.from(GYM_TEXT, "latin1"), "line 5: this is not plain UTF-8 text"],
  ];
  for (const [content, cause] of errors) {
    const device = await withFile(content);
    await device.goTo("My gym");
    assert.ok(await device.sees(cause), `${cause}\n${await device.text()}`);
    assert.ok(!device.files.has("tallgrass/gym.bin"));
  }
});

test("edits on the device stand until the file changes, and a broken file leaves the ladder alone", async () => {
  const device = await withFile(GYM_TEXT);
  const restartWith = async (text) => {
    await device.board.wait(2000);
    device.files.set("gym.txt", Buffer.from(text));
    device.board.card.sync();
    await device.restart();
    return storedGym(device).teams[2][0][0];
  };
  await device.goTo("My gym", "Edit ladder", "Mia", "Copy my party");
  assert.equal(await restartWith(`${GYM_TEXT}# Only a comment.`), 26);
  assert.equal(await restartWith("Krabby"), 26);
  assert.equal(await restartWith(GYM_TEXT.replace("Krabby", "Kingler")), 99);
});
