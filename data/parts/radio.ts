// The tables that assembly/mesh/ reads.

import { PresetRecord, RegionRecord, TextRecord } from "../../host/ts/generated/tallgrass.ts";
import { recordBytes } from "../boundary.ts";
import { constant, type Output, resident } from "../output.ts";
import { CHANNEL_FILE, RICH_CHANNEL_FILE } from "../tables/file-names.ts";
import { GAME_CHANNEL, PRESETS, REGIONS } from "../tables/radio.ts";

/** Fixed bytes of a format, laid out as a `Text`. */
function literal(name: string, text: string): string {
  return resident(name, [
    ...recordBytes(TextRecord, { length: text.length, capacity: text.length }),
    ...Buffer.from(text),
  ]);
}

export function generate(output: Output): void {
  const presets = PRESETS.flatMap(([number, , spreading, kilohertzWide, codingRate]) =>
    recordBytes(PresetRecord, { kilohertzWide, number, spreading, codingRate }),
  );
  const regions = REGIONS.flatMap(([number, , from, to, dbm, dutyPercent]) =>
    recordBytes(RegionRecord, { fromKilohertz: from, kilohertzWide: to - from, number, dbm, dutyPercent }),
  );
  output.source(
    "radio",
    constant("PRESET_COUNT", PRESETS.length),
    resident("PRESET_TABLE", presets),
    constant("REGION_COUNT", REGIONS.length),
    resident("REGION_TABLE", regions),
    ...["US", "EU_868", "UA_868"].map((wanted) =>
      constant(
        `${wanted}_INDEX`,
        REGIONS.findIndex(([, name]) => name === wanted),
      ),
    ),
    resident("DEFAULT_KEY", Buffer.from("d4f1bb3a20290759f0bcffabcf4e6901", "hex")),
    resident("MONSTERMESH_KEY", Buffer.from(GAME_CHANNEL.key)),
    literal("MONSTERMESH_CHANNEL", GAME_CHANNEL.name),
    literal("CHANNEL_FILE", CHANNEL_FILE),
    literal("RICH_CHANNEL_FILE", RICH_CHANNEL_FILE),
    literal("URL_MARK", "meshtastic.org/e"),
    literal("URL_ADDS", "add=true"),
  );
}
