// What a device that nobody touches puts on the air. It is simulated, on LongFast, with nobody in range to relay for.

import { HOUR } from "../../harness/duels/duel.ts";
import { ON_AIR } from "../../harness/duels/duellist.ts";
import { Player } from "../../harness/player.ts";
import { reachMainMenu } from "../../harness/playthrough.ts";
import { Air, totalAirtimeMs } from "../../harness/radio-simulator/air.ts";
import { HandheldStation } from "../../harness/radio-simulator/station.ts";
import { builtModule, builtPack } from "../../host/ts/built.ts";
import { COLOUR_PANEL, Handheld } from "../../host/ts/handheld.ts";
import { SAVE_NAME, sessionSave } from "../session.ts";

const HOURS = 24;

export async function measure(): Promise<Record<string, number>> {
  const air = new Air(1);
  const station = new HandheldStation(
    air,
    (parts) => new Handheld(builtModule("tallgrass"), COLOUR_PANEL, { ...parts, pack: builtPack(1) }),
    { ...ON_AIR, [SAVE_NAME]: sessionSave() },
  );
  await reachMainMenu(new Player(station));
  air.run(HOURS * HOUR);
  return { "mesh.idleAirtimeSecondsPerHour": totalAirtimeMs(air.transmissions) / 1000 / HOURS };
}
