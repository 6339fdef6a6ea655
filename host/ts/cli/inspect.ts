import { Command, Option } from "commander";
import { itemLabel } from "../../../data/gen1/tables/items.ts";
import { itemLabel as secondItemLabel } from "../../../data/gen2/tables/items.ts";
import { LANGUAGES } from "../../../data/tables/letters.ts";
import { type Language, type PartyCreature, readSave } from "../save/index.ts";
import { readUpTo } from "../user-file.ts";
import { saveJson, type WholeSave } from "./save-json.ts";
import { printable } from "./terminal-text.ts";

/** More than any file that is accepted, so that a huge or endless one is refused at once. */
const MOST_READ = 1 << 20;

function creatureLines(creature: PartyCreature, slot: number): string[] {
  const { speciesName, nickname, level, hp, stats, moves, moveNames, pp } = creature;
  if (creature.egg) return [`${slot + 1}. An egg`];
  const special = stats.spd === undefined ? `Special ${stats.spc}` : `Sp. Atk ${stats.spa}, Sp. Def ${stats.spd}`;
  const known = moves.flatMap((move, at) => (move === 0 ? [] : `${moveNames[at]} (${pp[at]})`));
  return [
    `${slot + 1}. ${nickname.text}: ${speciesName}, level ${level}, HP ${hp}/${stats.hp}`,
    `   Attack ${stats.atk}, Defense ${stats.def}, Speed ${stats.spe}, ${special}`,
    ...(creature.item ? [`   Holds ${secondItemLabel(creature.item) ?? `item ${creature.item}`}`] : []),
    `   ${known.join(", ")}`,
    ...(creature.sitsOut ? [`   ${creature.sitsOut}`] : []),
  ];
}

function gameOf({ layout, friendship }: WholeSave): string {
  if (layout) return layout.startsWith("gs") ? "Gold or Silver" : "Crystal";
  return friendship === null ? "Red, Green or Blue" : "Yellow";
}

function saveLines(save: WholeSave): string[] {
  const label = save.generation === 2 ? secondItemLabel : itemLabel;
  const badges = (save.badges | ((save.kantoBadges ?? 0) << 8)).toString(2).replaceAll("0", "").length;
  const bag = [...save.bag, ...(save.balls ?? [])].map(
    ([item, amount]) => `${label(item) ?? `item ${item}`} x${amount}`,
  );
  return [
    `Trainer  ${save.trainerName.text}, id ${save.trainerId}`,
    `Game     ${gameOf(save)}; ${save.language ?? "language not told, read as English"}`,
    `Badges   ${badges}`,
    `Money    ${save.money}`,
    `Pokédex  ${save.dexOwnedCount} owned, ${save.dexSeenCount} seen`,
    `Bag      ${bag.join(", ") || "empty"}`,
    `Boxes    ${save.boxes.map((box) => box?.length ?? "garbled").join(" ")}; box ${save.currentBox + 1} is current`,
    ...(save.copy === "backup"
      ? ["Copy     the primary is damaged, so this is the backup, as the cartridge would load"]
      : []),
    ...save.party.flatMap(creatureLines),
  ];
}

export const inspect: Command = new Command("inspect")
  .description("show a save, or why it cannot be used")
  .argument("<file>", "a save of Red, Blue, Yellow, Gold, Silver or Crystal")
  .option("--json", "print the verdict, the reason and the save as JSON")
  .addOption(
    new Option("--language <name>", "the letters of a Western save").choices(
      LANGUAGES.filter((language) => language !== "Japanese"),
    ),
  )
  .action((file: string, options: { json?: boolean; language?: Exclude<Language, "Japanese"> }) => {
    const bytes = readUpTo(file, MOST_READ);
    const { verdict, reason, message, save } = readSave(bytes, options.language);
    if (options.json)
      console.log(JSON.stringify({ verdict, reason, layout: save?.layout, save: save && saveJson(save) }, null, 2));
    else if (save) console.log(saveLines(save).map(printable).join("\n"));
    if (verdict === "refuse") throw new Error(`${file}: ${message}`);
  });
