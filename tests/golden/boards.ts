// The cards of the two boards that keep files in a format of their own: the Wio's flash, and the page's storage.
import { openCard } from "../../boards/web/worker/cards.ts";
import { filesOf } from "../../boards/wio-l1/tools/card-image.ts";
import { CARD_START, INBOX_START } from "../../boards/wio-l1/tools/layout.ts";
import { makeParcel } from "../../boards/wio-l1/tools/parcel.ts";
import { cardRig, post, write } from "../wio-l1/card-rig.ts";
import { digest } from "./archive.ts";

const address = (start) => start.toString(16);
const padded = (save) => Buffer.concat([save, Buffer.alloc(96 * 1024, 0xff)]);

/** Flash by its address: a card with these files and a padded save, and an inbox that replaces that save. */
export function fillWio(files, save, laterSave) {
  const writes = Object.entries(files).map(([path, bytes]) => write(path, 0, bytes));
  const delivery = [post(makeParcel("red.srm", padded(save), undefined)), "boot"];
  const card = Buffer.from(cardRig("boot", writes, "sync", delivery, "dump").at(-1), "hex");
  return { [address(CARD_START)]: card, [address(INBOX_START)]: makeParcel("red.srm", padded(laterSave), save) };
}

export function readWio(flash) {
  const [card, inbox] = [CARD_START, INBOX_START].map((start) => flash[address(start)]);
  const digests = (files) => Object.fromEntries([...files].map(([path, { whole }]) => [path, digest(whole)]));
  return { card: digests(filesOf(card)), delivered: digests(filesOf(card, inbox)) };
}

/** Opens card 1 in a stand-in for the browser's private file system, which keeps its files in `disk`. */
function openPageCard(disk) {
  const handleOf = (path) => ({
    getSize: () => disk[path].length,
    read: (into, { at }) => disk[path].subarray(at).copy(into),
    write(bytes, { at }) {
      this.truncate(Math.max(disk[path].length, at + bytes.length));
      return Buffer.from(bytes).copy(disk[path], at);
    },
    truncate: (size) => Object.assign(disk, { [path]: Buffer.concat([disk[path], Buffer.alloc(size)], size) }),
    flush() {},
  });
  const getDirectoryHandle = (folder) => ({
    keys: () => Object.keys(disk).flatMap((path) => (path.startsWith(`${folder}/`) ? path.split("/")[1] : [])),
    getFileHandle(name) {
      disk[`${folder}/${name}`] ??= Buffer.alloc(0);
      return { createSyncAccessHandle: () => handleOf(`${folder}/${name}`) };
    },
  });
  const storage = { getDirectory: async () => ({ getDirectoryHandle }) };
  Object.defineProperty(globalThis, "navigator", { value: { storage }, configurable: true });
  return openCard(1);
}

export async function fillPage(files) {
  const disk = {};
  const card = await openPageCard(disk);
  for (const [path, bytes] of Object.entries(files)) {
    await card.replenish();
    card.write(path, 0, bytes);
  }
  card.sync();
  return disk;
}

export async function readPage(disk) {
  const card = await openPageCard({ ...disk });
  const read = (path, into = new Uint8Array(card.size(path))) => into.subarray(0, card.read(path, 0, into));
  return Object.fromEntries(card.paths.map((path) => [path, digest(read(path))]));
}
