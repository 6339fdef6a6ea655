// What the T-Deck asks of FatFs and of the card until the main menu shows, on its bench of tests/t-deck.
import { mkdirSync, mkdtempSync, rmSync, truncateSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { Player } from "../../harness/player.ts";
import { builtPath } from "../../host/ts/drivers/driver.ts";
import { ScriptedDriver } from "../../host/ts/drivers/scripted.ts";
import { sessionSave } from "../session.ts";

type Figures = Record<string, number>;

const ENTER = 0x0d;
const KEY_MS = 50;
const MIB = 1 << 20;

/** How many files a full card has, and their paths. */
const CARDS: Record<string, [number, (index: number) => string]> = {
  roms: [5000, (index) => `Game number ${index} (USA, Europe).gb`],
  tiles: [50_000, (index) => `maps/osm/14/${Math.floor(index / 100)}/${index % 100}.png`],
};

class Deck extends ScriptedDriver {
  static async start(card: string): Promise<Deck> {
    const deck = new Deck(builtPath("tests/t-deck/wasm3"), [card, "1", "in", "desktop"]);
    await deck.answer();
    return deck;
  }

  override async press(): Promise<void> {
    await this.command(`type ${ENTER}`);
    await this.wait(KEY_MS);
  }
}

function put(card: string, path: string, bytes: Uint8Array | string = ""): void {
  mkdirSync(dirname(join(card, path)), { recursive: true });
  writeFileSync(join(card, path), bytes);
}

/** At a first start, that is until the question of the save's language. */
async function workUntilOpen(card: string): Promise<Figures> {
  const deck = await Deck.start(card);
  const player = new Player(deck);
  await deck.press();
  await player.waitFor(/Which language|Ladder/);
  const work = await deck.figures("card work 0");
  if (await player.sees("Which language")) await deck.press();
  await player.waitFor("Ladder");
  await deck.close();
  return work;
}

/** A first start, and the next. One ROM in ten has the size of Red, so its header must be read. */
async function starts(count: number, pathOf: (index: number) => string): Promise<[Figures, Figures]> {
  const card = mkdtempSync(join(tmpdir(), "tallgrass-"));
  try {
    for (let index = 0; index < count; index++) {
      put(card, pathOf(index));
      if (index % 10 === 0 && pathOf(index).endsWith(".gb")) truncateSync(join(card, pathOf(index)), MIB);
    }
    put(card, "saves/red.sav", sessionSave());
    return [await workUntilOpen(card), await workUntilOpen(card)];
  } finally {
    rmSync(card, { recursive: true });
  }
}

/** `share` of each card's files are put on it. */
export async function measure(share = 1): Promise<Figures> {
  const figures: Figures = {};
  for (const [name, [full, pathOf]] of Object.entries(CARDS)) {
    const count = full * share;
    const [[first, next], [, nextOnTenth]] = [await starts(count, pathOf), await starts(count / 10, pathOf)];
    const measured: Figures = {
      lastSaveCalls: next.calls,
      lastSaveCallsOverTenth: next.calls - nextOnTenth.calls,
      lastSaveEntries: next.entries,
      lastSaveEntriesOverTenth: next.entries - nextOnTenth.entries,
      lastSaveSectors: next.folderSectors,
      firstCalls: first.calls,
      firstEntriesPerFile: first.entries / count,
      firstSectorsPerFile: first.folderSectors / count,
    };
    for (const [figure, value] of Object.entries(measured)) figures[`card.${name}.${figure}`] = value;
  }
  return figures;
}
