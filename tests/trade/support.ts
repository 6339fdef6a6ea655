import assert from "node:assert/strict";
import { Player } from "../../harness/player.ts";
import { isMainMenu } from "../../harness/playthrough.ts";
import { Air } from "../../harness/radio-simulator/air.ts";
import { HandheldStation } from "../../harness/radio-simulator/station.ts";
import { builtModule, builtPack, inEdition } from "../../host/ts/built.ts";
import { COLOUR_PANEL, Handheld, Key } from "../../host/ts/handheld.ts";
import { LAYOUTS } from "../support/gen2-saves.ts";
import { BROADCAST, onAir, openFrame, sealFrame } from "../support/meshtastic.ts";
import { buildSave, INTERNATIONAL } from "../support/saves.ts";

export const MINUTE = 60_000;
export const [OFFER, REPLY, ANSWER, WITHDRAW, STANCE] = [0xb0, 0xb1, 0xb2, 0xb3, 0xb4];

const editions = [];
const edition = (generation) =>
  (editions[generation] ??= {
    module: builtModule(inEdition(generation, "guarded/tallgrass")),
    pack: builtPack(generation),
  });

class PowerCut extends Error {}

/** A handheld whose power can fail at any change of its card. */
class FrailStation extends HandheldStation {
  /** Counts writes, removals and syncs. At number `at` the power fails, and what was not synced is lost or half kept. */
  wire() {
    Object.assign(this, { changes: 0, cut: {}, refuses: () => false });
    for (const name of ["write", "remove", "sync"]) {
      const call = this.card[name].bind(this.card);
      const { sync } = Object.getPrototypeOf(this.card);
      this.card[name] = (path, offset, bytes) => {
        if (this.refuses(path)) return -4;
        if (this.changes++ !== this.cut.at) return call(path, offset, bytes);
        if (this.cut.tears && name === "write") call(path, offset, bytes.subarray(0, bytes.length >> 1));
        if (this.cut.tears) sync.call(this.card);
        throw new PowerCut();
      };
    }
    return this;
  }

  call(entryPoint) {
    try {
      super.call(entryPoint);
    } catch (error) {
      if (!(error instanceof PowerCut)) throw error;
      this.switchOff();
    }
  }
}

/** A whole handheld with both editions, and a player who trades. */
export class Trader extends Player {
  constructor(air, files, { panel = COLOUR_PANEL } = {}) {
    const load = (parts) =>
      new Handheld(edition(1).module, panel, { ...parts, pack: edition(1).pack }, () => edition(2));
    super(new FrailStation(air, load, { ...onAir(), ...files }).wire());
  }

  /** Leaves the title and answers the first questions, as far as the main menu or a trade. */
  async open(file = "a.sav") {
    for (let keys = 0; keys < 8 && this.board.isOn; keys++) {
      await this.board.settle();
      if (await this.sees("Choose a save")) await this.moveTo(file);
      else if (
        isMainMenu(await this.text()) ||
        (await this.sees(/Trade: |You traded|trade is off|No trade|opens next/))
      )
        break;
      await this.press(Key.Confirm);
    }
    return this;
  }

  get files() {
    return this.board.card.files;
  }

  get tradeFiles() {
    return [...this.files.keys()].filter((path) => path.startsWith("tallgrass/trade"));
  }

  get packets() {
    const own = Buffer.from(this.files.get("tallgrass/settings.bin")).readUInt32LE(32);
    return this.board.sent.map(({ frame }) => openFrame(frame)).filter(({ from }) => from === own);
  }

  hear(from, payload) {
    this.board.call((handheld) => handheld.frame(sealFrame({ from, to: BROADCAST, payload })));
  }

  async goHome() {
    for (let keys = 0; !isMainMenu(await this.text()); keys++) {
      assert.ok(keys < 12, await this.text());
      await this.press(Key.Back);
    }
  }

  /** For the only neighbour, who comes first under Who's near. */
  async pick(member) {
    await this.choose("Who's near");
    for (let calls = 0; (await this.highlighted()).startsWith("Look again"); calls++) {
      assert.ok(calls < 12, await this.text());
      await this.goHome();
      await this.board.wait(21_000);
      await this.choose("Who's near");
    }
    await this.press(Key.Confirm);
    await this.choose("Trade", member);
  }

  async offer(member) {
    await this.pick(member);
    await this.agree();
  }

  async answer(member) {
    await this.waitFor("Choose yours");
    await this.choose("Choose yours", member);
    await this.agree();
  }

  async agree() {
    if (await this.sees("like you less")) await this.choose("Yes");
    if (await this.sees("Offer it?")) await this.choose("Yes");
    await this.board.settle();
  }

  async confirm() {
    await this.waitFor("Confirm the trade");
    await this.choose("Confirm the trade");
    await this.board.settle();
  }

  async dismiss() {
    const prose = await this.prose();
    await this.choose("OK");
    await this.board.settle();
    return prose;
  }

  async pickForSave(file, member) {
    await this.choose("Trade", "With another save");
    await this.waitFor(file);
    await this.choose(file, member);
  }

  /** From the main menu, until the other save is open or the offer is refused. */
  async offerToSave(file, member) {
    await this.pickForSave(file, member);
    await this.agree();
    if (await this.sees("Which language?")) await this.open();
  }

  /** The whole of a trade on one card. Returns what each save was told. */
  async tradeWithSave(file, member, otherMember, learn = async () => {}) {
    await this.offerToSave(file, member);
    await this.answer(otherMember);
    await this.confirm();
    await this.choose("Open the other save");
    await this.board.settle();
    await this.confirm();
    const told = [];
    for (const _save of [0, 1]) {
      await this.waitFor("You traded");
      told.push(await this.prose());
      await this.choose("OK");
      await learn();
      await this.board.settle();
    }
    return told;
  }
}

/** Two players at their main menus, each with `game.sav`. */
export async function meeting(saves, { seed = 1, weather, panel } = {}) {
  const air = new Air(seed, weather);
  const [ann, bob] = saves.map((save) => new Trader(air, { "game.sav": save }, { panel }));
  return { air, ann: await ann.open(), bob: await bob.open() };
}

/** A device with two saves, of which `a.sav` is open. */
export const oneCard = (first, second, options) =>
  new Trader(new Air(1), { "a.sav": first, "b.sav": second }, options).open();

/** The members of a save's party as it is stored, by the layouts in docs/formats.md. */
export function partyIn(file, layout = INTERNATIONAL) {
  const bytes = Buffer.from(file);
  const isSecond = Object.values(LAYOUTS).includes(layout);
  const [size, names, letter] = [isSecond ? 48 : 44, layout.nameBytes, layout.letterBytes];
  const field = (at, length) => bytes.subarray(at, at + length);
  return Array.from({ length: bytes[layout.party] }, (_, slot) => {
    const record = field(layout.party + 8 + slot * size, size);
    const stats = Array.from({ length: isSecond ? 6 : 5 }, (_, at) => record.readUInt16BE(size - 2 - 2 * at)).reverse();
    return {
      listed: bytes[layout.party + 1 + slot],
      record,
      health: [record.readUInt16BE(isSecond ? 0x22 : 1), ...stats],
      moves: [...record.subarray(isSecond ? 2 : 8).subarray(0, 4)],
      /** In Generation 1, the catch rate. */
      item: record[isSecond ? 1 : 7],
      otName: [...field(layout.party + 8 + 6 * size + slot * names, names)],
      nickname: [...field(layout.party + 8 + 6 * size + (6 + slot) * names, names)],
      letter: isSecond && [...field(0x600 + (6 + slot) * letter, letter)],
    };
  });
}

export const owns = (file, layout, species) =>
  Boolean(file[layout.owned + ((species - 1) >> 3)] & (1 << ((species - 1) % 8)));

export const ANNS = buildSave({
  name: "ANN",
  id: 111,
  party: [
    { species: "kadabra", level: 20, nickname: "SPOON", moves: ["confusion", "teleport"] },
    { species: "pidgey", moves: ["gust"] },
  ],
});
export const BOBS = buildSave({ name: "BOB", id: 222, party: [{ species: "eevee", level: 25 }, { species: "onix" }] });

export async function showBoth(ann, bob) {
  await ann.offer("SPOON");
  await bob.answer("EEVEE");
  await ann.waitFor("Confirm the trade");
  await bob.waitFor("Confirm the trade");
}

/** Both have locked their members, and neither has heard that of the other. */
export async function cutOffWhenLocked(saves = [ANNS, BOBS]) {
  const { air, ann, bob } = await meeting(saves);
  await showBoth(ann, bob);
  air.drops = () => true;
  await ann.confirm();
  await bob.confirm();
  air.run(10_000);
  const consents = [ann, bob].map((trader) => trader.packets.findLast(({ payload }) => payload[0] === STANCE));
  bob.hear(consents[0].from, consents[0].payload);
  ann.hear(consents[1].from, consents[1].payload);
  await ann.waitFor("Both said yes");
  await bob.waitFor("Both said yes");
  return { air, ann, bob };
}
