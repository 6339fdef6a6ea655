// What a lone player leaves on a card, and what the game finds there.
import { Key } from "../../host/ts/handheld.ts";
import { listBackups, MemoryCard, openSave, readSave, restoreBackup } from "../../host/ts/index.ts";
import { onAir } from "../support/meshtastic.ts";
import { afterMonsterMesh } from "../support/saves.ts";
import { digest } from "./archive.ts";
import { Device, Room } from "./device.ts";

export const STARTER = "tallgrass/starter.party";
export const JOURNAL = "tallgrass/journal.tgj";
const SAVE = "saves/Café.sav";

/** Keeps the card's files as they are after the next write to a path, which leaves that file half changed. */
function cutOffAt(card, path) {
  const files = {};
  card.write = (written, offset, bytes) => {
    const result = MemoryCard.prototype.write.call(card, written, offset, bytes);
    if (written === path && !files[path]) Object.assign(files, Object.fromEntries(card.files));
    return result;
  };
  return files;
}

async function enter(device, ...labels) {
  await device.goHome();
  await device.choose(...labels);
  if (await device.sees("Heal the party first?")) await device.choose("Yes");
  await device.board.settle();
}

/** Skips every line, passes over new moves and lets evolutions go ahead, up to the rewards. */
async function finishBattle(device, takeTurn = () => device.choose("Auto")) {
  for (let beats = 0; !(await device.sees("Continue")); beats++) {
    if (beats > 2000) throw new Error(`The battle does not end:\n${await device.text()}`);
    if (await device.sees(/▶ ?Fight /)) await takeTurn();
    else if (await device.sees("Forget which one?")) await device.choose("Keep these", "Yes");
    else await device.press(Key.Confirm);
    await device.board.wait(100);
  }
}

export async function adoptStarter() {
  const device = new Device({});
  await device.press(Key.Confirm);
  await device.waitFor("Squirtle");
  await device.choose("Squirtle", "Yes");
  await device.waitFor("OK");
  return device.files;
}

/** Johto's starter, after a few wild battles. */
export async function playJohto() {
  const device = new Device({}, "Alex", Object.assign(new Room(2), { isDeaf: true }));
  await device.press(Key.Confirm);
  await device.waitFor("Totodile");
  await device.choose("Totodile", "Yes");
  await device.waitFor("OK");
  const starter = device.files;
  await device.choose("OK");
  for (let wins = 0; wins < 3; wins++) {
    await enter(device, "Explore", "Route 29");
    await device.choose("Look around");
    await finishBattle(device);
  }
  return { starter, career: device.files };
}

/** A loss, a catch, levels, a badge and a second ladder begun. The last commit is also kept as a power cut leaves it. */
export async function playCareer(starter, hunts = 40) {
  const device = await Device.start(starter);
  const battle = async (labels, first, takeTurn) => {
    await enter(device, ...labels);
    await device.choose(first);
    return finishBattle(device, takeTurn);
  };
  const hunt = (takeTurn) => battle(["Explore", "Route 1"], "Look around", takeTurn);
  await battle(["Ladder", /Pewter/], "Fight");
  for (let wins = 0; wins < hunts; wins++) await hunt();
  await hunt(() => device.choose("Bag", "Poké Ball"));
  for (let trainers = 0; trainers < 2; trainers++) await battle(["Ladder", /Pewter/], "Fight");
  await battle(["Ladder", "Levels", /Pewter/], "Fight");
  await enter(device, "Explore", "Route 1");
  await device.choose("Look around");
  // A wasted turn leaves the party hurt.
  await device.waitFor(/▶ ?Fight /);
  await device.choose("Fight", "Tail Whip");
  const cutOff = cutOffAt(device.board.card, STARTER);
  await finishBattle(device);
  return { career: device.files, "commit-cut-off": cutOff };
}

/** The party as a Spanish save that MonsterMesh wrote, with two backups, and a restore that a power cut stops. */
export async function keepBackups(party) {
  const device = new Device({ [SAVE]: afterMonsterMesh(party, 0) });
  await device.press(Key.Confirm);
  await device.waitFor("Which language?");
  await device.choose("Spanish");
  await device.waitFor("Yes");
  await device.choose("No");
  await device.board.settle();
  const card = new MemoryCard(device.files);
  const draft = openSave(card, SAVE);
  draft.setMoney(123456);
  draft.deposit(1, 7);
  draft.commit();
  const backups = Object.fromEntries(card.files);
  const cutOff = cutOffAt(card, SAVE);
  restoreBackup(card, SAVE, listBackups(card, SAVE).length - 1);
  return { backups, "restore-cut-off": cutOff };
}

/** Nothing is left at its default. */
export async function changeSettings(starter) {
  const channels = [{ name: "Valley" }];
  const device = await Device.start({ ...starter, ...onAir({ region: "EU_868", channels }) });
  await device.choose("Settings", "Opponents", "Auto-battle", "Text speed", "Text speed");
  await enter(device, "Who's near", "Neighbours' teams", "Announce mine");
  await enter(device, "Who's near", "Radio settings");
  await device.retype("Name", "Alex");
  await device.retype("Channel", "Club");
  await device.retype("Key", Buffer.from("A key of thirty-two bytes, whole").toString("base64"));
  await device.choose("Preset", "Slot", "Power", "Power", "Hop limit", "Relay");
  const settings = device.files;
  await device.board.wait(3_600_000);
  await device.choose("Hop limit");
  return { settings, "airtime-spent": device.files };
}

async function watchReplay(device, age) {
  await device.goHome();
  await device.choose("Records", "Replays");
  await device.press(...Array(age).fill(Key.Down), Key.Confirm);
  const moves = [];
  let last = "";
  for (let screen = await device.prose(); !screen.startsWith("Replays"); screen = await device.prose()) {
    const move = screen.match(/uses ([^!]+)!/)?.[1];
    if (move && !last.includes(`uses ${move}!`)) moves.push(move);
    last = screen;
    await device.board.wait(200);
  }
  return { moves: moves.join(", "), end: last.replace(/ Back .*/, "") };
}

export async function readCareer(files, path = STARTER) {
  const device = await Device.start(files);
  const replays = await device.read(["Records", "Replays"]);
  const count = Object.keys(files).filter((name) => name.includes("replay.")).length;
  const career = {
    save: digest(device.files[path]),
    hasJournal: JOURNAL in device.files,
    party: await device.read(["Party"], /L ?\d/),
    records: await device.read(["Records"], /[\d○●]/),
    ladder: await device.read(["Ladder"], /Gym|Elite/),
    replays,
    endings: [],
  };
  for (let age = 0; age < count; age++) career.endings.push(await watchReplay(device, age));
  await device.goHome();
  await device.choose("Ladder");
  // The first gym that is not won here, which the cursor passes if it was won on the cartridge.
  await device.moveTo("Levels");
  await device.choose(/^[○✓]/);
  if (await device.sees("Heal the party first?")) await device.choose("No");
  await device.board.settle();
  return { ...career, next: (await device.highlighted()).match(/Fight .*/)[0] };
}

/** `rows` has what restoring each backup puts in the file, from the oldest. */
export function readBackups(files, path = SAVE) {
  const card = new MemoryCard(files);
  const { language } = openSave(card, path).contents();
  const restored = listBackups(card, path).map((_, index) => {
    const copy = new MemoryCard(Object.fromEntries(card.files));
    restoreBackup(copy, path, index);
    return digest(copy.files.get(path));
  });
  const { money, party, boxes } = readSave(card.files.get(path)).save;
  const [names, boxed] = [party, boxes.flat()].map((all) => all.map(({ speciesName }) => speciesName).join());
  const save = digest(card.files.get(path));
  return { save, language, money, names, boxed, hasJournal: card.files.has(JOURNAL), rows: restored.reverse() };
}

/** Whether the questions that were answered stay so. */
export async function readAnswers(files) {
  const device = new Device(files);
  await device.press(Key.Confirm);
  await device.waitFor("Ladder", 5000);
  return device.read(["Save file"], /Language/);
}

export async function readSettings(files) {
  const device = await Device.start(files);
  const settings = {
    radio: await device.read(["Who's near", "Radio settings"], /^(?!.*busy)\w/),
    preferences: await device.read(["Settings"], /^(Opponents|Auto-battle|Text speed) \w+$/),
    beacon: await device.read(["Who's near", "Neighbours' teams"], /Announce mine/),
  };
  await enter(device, "Who's near", "Radio settings", "Key");
  return { ...settings, key: (await device.prose()).match(/\S{20,}/)[0] };
}
