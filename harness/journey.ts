// Puts a board at a place in a journey, by way of its card and its keys.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { builtFile, builtModule } from "../host/ts/built.ts";
import { MemoryCard } from "../host/ts/card.ts";
import { builtPath, type Driver, type DriverOptions } from "../host/ts/drivers/driver.ts";
import { V8Driver } from "../host/ts/drivers/v8.ts";
import { Key } from "../host/ts/handheld.ts";
import { Pilot } from "../host/ts/journey/pilot.ts";
import { setOut } from "../host/ts/journey/recorded.ts";
import type { RecordedPlace } from "../host/ts/journey/recording.ts";
import { JOURNEY_PATH, Traveller } from "../host/ts/journey/traveller.ts";
import { Player } from "./player.ts";
import { copyAccepting } from "./rom/rom.ts";
import { reachJourneyMenu } from "./wayfarer.ts";

export interface Start {
  /** The map's group times 256, plus its number. */
  map: number;
  x: number;
  y: number;
  facing?: string;
  hour?: number;
}

const MOST_QUESTIONS = 8;
/** Longer than the ROM takes to hash, and a place's name to go. */
const SETTING_OUT_MS = 3000;

/** A new journey whose player has just arrived somewhere. */
export function travellerAt(rom: Uint8Array, { map, x, y, facing, hour = 12 }: Start): Traveller {
  const traveller = new Traveller(rom);
  traveller.game.openNewJourney(1);
  traveller.game.beginNamed(false, hour, 0);
  setOut(traveller, { map: [map >> 8, map & 0xff], x, y, facing } as RecordedPlace);
  new Pilot(traveller).play("arrive");
  return traveller;
}

/** What a card needs for that journey to be continued. */
export function journeyFiles(rom: Uint8Array, start: Start): Record<string, Uint8Array> {
  return { "crystal.gbc": rom, [JOURNEY_PATH]: travellerAt(rom, start).file };
}

/** Writes a copy of a built program that takes this ROM for Crystal, and returns its path. */
export function programAccepting(rom: Uint8Array, name: string, folder: string): string {
  const path = join(folder, "accepting");
  writeFileSync(path, copyAccepting(rom, readFileSync(builtPath(name))), { mode: 0o755 });
  return path;
}

/** The game in this process, with a journey on its card. */
export function boardWithJourney(rom: Uint8Array, start: Start, options: DriverOptions = {}): V8Driver {
  const module = builtModule(options.module ?? "journey/tallgrass");
  const journeyEdition = { module, pack: copyAccepting(rom, builtFile("journey/pack.bin")) };
  return new V8Driver({ ...options, card: new MemoryCard(journeyFiles(rom, start)), journeyEdition });
}

/** From the title, continues the card's journey until only the world is on the panel. */
export async function continueWalking<Board extends Driver>(board: Board): Promise<Player<Board>> {
  const player = new Player(board);
  await reachJourneyMenu(player);
  for (let questions = 0; (await player.prose()) !== ""; questions++) {
    if (questions === MOST_QUESTIONS) throw new Error(`No journey goes on. The screen is:\n${await player.text()}`);
    await player.press(Key.Confirm);
    await board.wait(SETTING_OUT_MS);
  }
  return player;
}
