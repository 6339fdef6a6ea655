// What duels and gyms leave on cards and say on the air, and what the game makes of it later.
import { Key } from "../../host/ts/handheld.ts";
import { Peer } from "../mesh/peer.ts";
import { onAir, openFrame } from "../support/meshtastic.ts";
import { Device, Room } from "./device.ts";

const MINUTE = 60_000;
export const [CHALLENGE, LAST_PLAY, CALL, ADVERT, CLAIM, VERDICT] = [0xc1, 0xdf, 0xe0, 0xe1, 0xe5, 0xe6];
export const [OFFER, STANCE] = [0xb0, 0xb4];

const GYM = `Gym: Harbour Gym\nBadge: Anchor\n${["Zoé", "Finn", "Mia", "Tom", "Ito"]
  .map((name, index) => `Trainer: ${name}\nMagikarp ${2 + index}: Splash, Tackle\n${index % 2 ? "Caterpie 2\n" : ""}`)
  .join("")}`;

async function join(room, name, files) {
  const device = await Device.start({ ...files, ...onAir() }, name, room);
  await device.choose("Who's near", "Radio settings");
  await device.retype("Name", name);
  await device.goHome();
  return device;
}

/** A node's name and text are heard, and it is answered alone, in vain. */
export async function chat(starter) {
  const device = await Device.start({
    ...starter,
    ...onAir({ channels: [{}, { name: "Club", psk: Buffer.alloc(16, 7) }] }),
  });
  for (const frame of [new Peer().nodeInfo({ id: 1 }), new Peer().text("Café?", { id: 2 })]) device.hear(frame);
  await device.choose("Messages", "#LongFast", "Rita", "Quick reply", "Yes");
  await device.board.wait(2 * MINUTE);
  return device.files;
}

async function beginDuel(challenger, other, name) {
  for (const device of [challenger, other]) await device.goHome();
  // A session's number is never used twice.
  challenger.luck += " again";
  await challenger.board.wait(MINUTE);
  await challenger.choose("Who's near");
  await challenger.waitFor(name);
  await challenger.choose(name, "Challenge");
  await challenger.moveTo("Levels");
  while (!(await challenger.sees("All 50"))) await challenger.press(Key.Right);
  await challenger.choose("Send");
  await other.waitFor("challenges");
  await other.moveTo("Team");
  await other.press(Key.Left);
  await other.choose("Accept");
}

/** The device picks its first move, or else the next member. */
async function choose(device) {
  await device.waitFor(/▶ ?Fight|Who goes next|Pass the baton/);
  if (await device.sees("Fight")) await device.choose("Fight");
  await device.press(Key.Confirm);
  await device.board.wait(5000);
}

/** One after the other, so that it is always the same side that commits. */
async function playOut(devices) {
  const isOver = (device) => device.sees("played to its end");
  for (let rounds = 0; !((await isOver(devices[0])) && (await isOver(devices[1]))); rounds++) {
    if (rounds > 200) throw new Error(`The duel does not end:\n${await devices[0].text()}`);
    await devices[0].board.wait(20_000);
    for (const device of devices) if (await device.sees(/▶ ?Fight|Who goes next|Pass the baton/)) await choose(device);
  }
}

/** Three duels: one played out, one forfeited out of the other's hearing, and one stopped in the middle of a turn. */
export async function playDuels(career, generation = 1) {
  const room = new Room(generation);
  const [alex, ann] = [await join(room, "Alex", career), await join(room, "Ann", career)];
  const cards = (name) => ({ [`${name}/alex`]: alex.files, [`${name}/ann`]: ann.files });
  await beginDuel(alex, ann, "Ann");
  await playOut([alex, ann]);

  await beginDuel(ann, alex, "Alex");
  for (const device of [alex, ann]) await device.waitFor(/▶ ?Fight/);
  room.isDeaf = true;
  await ann.choose("Forfeit", "Yes");
  await ann.board.wait(5000);
  const forfeited = cards("forfeit-unheard");
  room.isDeaf = false;
  await choose(alex);
  await alex.waitFor("forfeited");

  await beginDuel(alex, ann, "Ann");
  for (const device of [alex, ann, alex]) await choose(device);
  return { cards: { ...forfeited, ...cards("mid-duel") }, packets: room.payloads(CHALLENGE, LAST_PLAY) };
}

/** Two first members change places. The first card is also kept as it is once its player has confirmed. */
export async function playTrade(career, generation = 1) {
  const room = new Room(generation);
  const [alex, ann] = [await join(room, "Alex", career), await join(room, "Ann", career)];
  await alex.board.wait(MINUTE);
  await alex.choose("Who's near");
  await alex.waitFor("Ann");
  await alex.choose("Ann", "Trade", /L\d/, "Yes");
  await ann.waitFor("Choose yours");
  await ann.choose("Choose yours", /L\d/, "Yes");
  const confirm = async (device) => {
    await device.waitFor("Confirm the trade");
    await device.choose("Confirm the trade");
    await device.board.wait(5000);
    return device.files;
  };
  const confirmed = await confirm(alex);
  await confirm(ann);
  await alex.waitFor("You traded");
  return { confirmed, traded: alex.files, packets: room.payloads(OFFER, STANCE) };
}

function switchOn(cards) {
  const room = new Room();
  return [new Device(cards.alex, "Alex", room), new Device(cards.ann, "Ann", room)];
}

const resultOn = async (device) => (await device.prose()).split(" ▶")[0];

/** From the result of the duel that has just ended. */
async function readResults(device) {
  const ending = await resultOn(device);
  await device.choose("OK");
  await device.press(Key.Confirm);
  await device.waitFor("Ladder");
  const records = await device.read(["Who's near", "Duel records"]);
  const results = [];
  for (let age = 0; age < 2; age++) {
    await device.goHome();
    await device.choose("Who's near", "Duel records");
    await device.press(...Array(age + 1).fill(Key.Down), Key.Confirm);
    results.push(await resultOn(device));
  }
  return { ending, records, results };
}

export async function resumeDuel(cards) {
  const [alex, ann] = switchOn(cards);
  await alex.waitFor("Waiting for Ann");
  await ann.waitFor(/▶ ?Fight|Who goes next|Pass the baton/);
  const board = (await alex.text()).split("\n").slice(0, 11).join(" ").replace(/\s+/g, " ");
  await playOut([alex, ann]);
  return { board, alex: await readResults(alex), ann: await readResults(ann) };
}

export async function hearForfeit(cards) {
  const [alex] = switchOn(cards);
  await choose(alex);
  await alex.waitFor("forfeited");
  return resultOn(alex);
}

async function climb(challenger, ending) {
  await challenger.waitFor("Begin");
  await challenger.choose("Begin");
  for (let waits = 0; !(await challenger.sees(ending)); waits++) {
    if (waits > 1000) throw new Error(`The climb does not end:\n${await challenger.text()}`);
    if (await challenger.sees(/▶ ?Fight /)) await challenger.choose("Auto");
    await challenger.board.wait(2000);
  }
}

/** A gym that was edited on the device and beaten once, and a second claim that it has yet to hear. */
export async function hostGym(career, generation = 1) {
  const room = new Room(generation);
  const text = generation === 1 ? GYM : GYM.replace("Caterpie 2", "Ledyba 2 @ Berry: Baton Pass");
  const host = await join(room, "Ann", { ...career, "gym.txt": Buffer.from(text) });
  await host.choose("Who's near", "My gym", "Edit ladder");
  await host.retype("Badge", "Oar");
  const alex = await join(room, "Alex", career);
  await alex.choose("Who's near", "Neighbours' teams", "Announce mine");
  await alex.board.wait(30 * MINUTE);
  await alex.goHome();
  await alex.choose("Who's near", "Find gyms");
  await alex.waitFor("Harbour Gym");
  await alex.choose("Harbour Gym");
  await climb(alex, "has recorded it");
  await alex.choose("Challenge again");
  await alex.waitFor("Begin");
  room.isDeaf = true;
  await climb(alex, "Telling the gym");
  await alex.board.wait(5000);
  const claim = room.frames.findLast((frame) => openFrame(frame).payload[0] === CLAIM);
  return { gym: host.files, challenger: alex.files, claim, packets: room.payloads(CALL, VERDICT) };
}

export async function readGym(files, claim) {
  const room = new Room();
  const host = await Device.start(files, "Ann", room);
  const read = (...labels) => host.read(["Who's near", "My gym", ...labels]);
  const gym = { gym: await read(), ladder: await read("Edit ladder"), records: await read("Records"), teams: [] };
  for (let trainer = 0; trainer < 5; trainer++) {
    await host.goHome();
    await host.choose("Who's near", "My gym", "Edit ladder");
    await host.press(...Array(2 + trainer).fill(Key.Down), Key.Confirm);
    const team = (await host.prose()).match(/\S+ L\d+/g).join(", ");
    await host.press(Key.Down, Key.Confirm);
    gym.teams.push({ team, first: (await host.prose()).match(/Level .*(?= Natural)/)[0] });
  }
  if (!claim) return gym;
  host.hear(claim);
  await host.board.wait(MINUTE);
  const verdicts = room.payloads(VERDICT, VERDICT).map((payload) => payload[5]);
  return { ...gym, verdicts, recordsAfterClaim: await read("Records") };
}

/** A neighbour's team shows its members only in a battle. */
export async function readTeams(files) {
  const device = await Device.start(files, "Ann");
  const teams = await device.read(["Who's near", "Neighbours' teams"], /L\d/);
  await device.choose("Alex");
  await device.waitFor(/▶ ?Fight /);
  await device.choose("Auto");
  const lines = new Set();
  while (!(await device.sees("Alex's team."))) {
    for (const line of (await device.prose()).match(/\S+ uses [^!]+!|\S+ L\d+/g) ?? []) lines.add(line);
    await device.board.wait(200);
  }
  return { teams, fight: [...lines].join(", ") };
}
