// Makes docs/screenshot.png: a starter's first wild battle, as the devices' own renderer draws it.
import { writeFileSync } from "node:fs";
import { Player } from "../harness/player.ts";
import { reachMainMenu } from "../harness/playthrough.ts";
import { V8Driver } from "../host/ts/drivers/v8.ts";

const board = new V8Driver({ seed: 19 });
const player = new Player(board);

await reachMainMenu(player);
await player.choose("Explore", "Viridian Forest", "Look around");
await board.settle();
await player.choose("Fight", "Tackle");
await board.settle();
writeFileSync(new URL("../docs/screenshot.png", import.meta.url), await board.png());
