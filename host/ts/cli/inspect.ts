import { createReadStream } from "node:fs";
import { buffer } from "node:stream/consumers";
import { Command, Option } from "commander";
import { itemLabel } from "../../../data/gen1/tables/items.ts";
import { LANGUAGES } from "../../../data/tables/letters.ts";
import { type Language, type PartyCreature, readSave, type SavedName, type SaveReport } from "../save/index.ts";
import { printable } from "./terminal-text.ts";

type Save = NonNullable<SaveReport["save"]>;

/** More than any file that is accepted, so that a huge or endless one is refused at once. */
const MOST_READ = 1 << 20;

function nameJson(key: string, { text, hex }: SavedName): object {
  return { [key]: text, [`${key}_hex`]: hex };
}

function creatureJson(creature: PartyCreature): object {
  const { dex, speciesIndex, nickname, otName, otId, level, exp, hp, status, stats, dvs, statExp, moves, pp } =
    creature;
  return {
    ...{ dex, species_index: speciesIndex, ...nameJson("nickname", nickname), ...nameJson("ot_name", otName) },
    ...{ ot_id: otId, level, exp, hp, status, stats, dvs, stat_exp: statExp, moves, pp, pp_ups: creature.ppUps },
    sits_out: creature.sitsOut,
  };
}

function saveJson(save: Save): object {
  return {
    ...nameJson("trainer_name", save.trainerName),
    trainer_id: save.trainerId,
    money: save.money,
    badges: save.badges,
    bag: save.bag,
    dex_owned_count: save.dexOwnedCount,
    dex_seen_count: save.dexSeenCount,
    current_box: save.currentBox + 1,
    boxes_initialised: save.boxesInitialised,
    box_counts: save.boxes.map((box) => box?.length ?? null),
    party: save.party.map(creatureJson),
  };
}

function creatureLines(creature: PartyCreature, slot: number): string[] {
  const { speciesName, nickname, level, hp, stats, moves, moveNames, pp } = creature;
  const known = moves.flatMap((move, at) => (move === 0 ? [] : `${moveNames[at]} (${pp[at]})`));
  return [
    `${slot + 1}. ${nickname.text}: ${speciesName}, level ${level}, HP ${hp}/${stats.hp}`,
    `   Attack ${stats.atk}, Defense ${stats.def}, Speed ${stats.spe}, Special ${stats.spc}`,
    `   ${known.join(", ")}`,
    ...(creature.sitsOut ? [`   ${creature.sitsOut}`] : []),
  ];
}

function saveLines(save: Save): string[] {
  const game = save.friendship === null ? "Red, Green or Blue" : "Yellow";
  const bag = save.bag.map(([item, amount]) => `${itemLabel(item) ?? `item ${item}`} x${amount}`);
  return [
    `Trainer  ${save.trainerName.text}, id ${save.trainerId}`,
    `Game     ${game}; ${save.language ?? "language not told, read as English"}`,
    `Badges   ${save.badges.toString(2).replaceAll("0", "").length}`,
    `Money    ${save.money}`,
    `Pokédex  ${save.dexOwnedCount} owned, ${save.dexSeenCount} seen`,
    `Bag      ${bag.join(", ") || "empty"}`,
    `Boxes    ${save.boxes.map((box) => box?.length ?? "garbled").join(" ")}; box ${save.currentBox + 1} is current`,
    ...save.party.flatMap(creatureLines),
  ];
}

export const inspect: Command = new Command("inspect")
  .description("show a save, or why it cannot be used")
  .argument("<file>", "a Red, Blue or Yellow save")
  .option("--json", "print the verdict, the reason and the save as JSON")
  .addOption(
    new Option("--language <name>", "the letters of a Western save").choices(
      LANGUAGES.filter((language) => language !== "Japanese"),
    ),
  )
  .action(async (file: string, options: { json?: boolean; language?: Exclude<Language, "Japanese"> }) => {
    const bytes = await buffer(createReadStream(file, { end: MOST_READ }));
    const { verdict, reason, message, save } = readSave(bytes, options.language);
    if (options.json) console.log(JSON.stringify({ verdict, reason, save: save && saveJson(save) }, null, 2));
    else if (save) console.log(saveLines(save).map(printable).join("\n"));
    if (verdict === "refuse") throw new Error(`${file}: ${message}`);
  });
