// Makes the README's pictures with the devices' own renderer: a starter's first wild battle, and a walk on the test ROM.
import { writeFileSync } from "node:fs";
import { boardWithJourney, continueWalking } from "../harness/journey.ts";
import { Player } from "../harness/player.ts";
import { reachMainMenu } from "../harness/playthrough.ts";
import { assembleRom } from "../harness/rom/rom.ts";
import { VALLEY } from "../harness/rom/valley.ts";
import { V8Driver } from "../host/ts/drivers/v8.ts";

const board = new V8Driver({ seed: 19 });
const player = new Player(board);

await reachMainMenu(player);
await player.choose("Explore", "Viridian Forest", "Look around");
await board.settle();
await player.choose("Fight", "Tackle");
await board.settle();
writeFileSync(new URL("../docs/screenshot.png", import.meta.url), await board.png());

const { bytes, maps } = assembleRom(VALLEY);
const walker = boardWithJourney(bytes, { map: maps.Village, x: 10, y: 8 }, { module: "journey/tallgrass" });
await continueWalking(walker);
writeFileSync(new URL("../docs/journey.png", import.meta.url), await walker.png());
