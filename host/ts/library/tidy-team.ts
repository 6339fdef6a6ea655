// Respells a line of a team, as people write it or as Showdown once did, the way that @pkmn/sets reads it.
import {
  DENIALS,
  LABEL_SPELLINGS,
  NAMES_OF_NOTHING,
  SPECIAL_SPELLINGS,
  STAT_SPELLINGS,
} from "../../../data/tables/showdown-text.ts";
import { namesOf, plain } from "./names.ts";

const STATS: string[][] = [...Object.values(STAT_SPELLINGS), SPECIAL_SPELLINGS];
const LABELS: string[] = [...Object.values(LABEL_SPELLINGS), "Tera Type"];
const BULLET = /^[-~*·\u2010-\u2015\u2022\u2023\u2212\u25a0-\u25ff] ?/;

const isAmong = (names: string[], written: string): boolean => names.some((name) => plain(name) === plain(written));

export function namesNothing(written: string): boolean {
  return plain(written) === "" || isAmong(NAMES_OF_NOTHING, written);
}

/** Whether the line is like "Tauros" or "Bull (Tauros) (M) @ Leftovers", whatever the nickname looks like. */
export function namesSpecies(line: string): boolean {
  const names = line.replace(/ ?@.*/, "").replace(/ \([mf]\)$/i, "");
  return namesOf(2).species.hasName(names.match(/\(([^()]*)\)$/)?.[1] ?? (BULLET.test(line) ? "" : names));
}

/** "Spd" was once Speed. The line's other stats settle it, or else the case of its last letter does. */
function isSpdSpeed(written: string, all: string[]): boolean {
  const older = [STAT_SPELLINGS.SpecialAttack, STAT_SPELLINGS.SpecialDefense].flatMap((names) => names.slice(1));
  if (all.some((name) => isAmong(STAT_SPELLINGS.Speed, name))) return false;
  return written === "Spd" || all.some((name) => isAmong(older, name));
}

function tidyStats(list: string): string {
  const parts = list
    .split(/[/,;]/)
    .filter(plain)
    .map((part) => part.trim().match(/^(\d*) ?(.*)$/) as string[]);
  const all = parts.map(([, , name]) => name);
  const tidied = parts.map(([, value, name]) => {
    const isSpeed = plain(name) === "spd" && isSpdSpeed(name, all);
    const [today = name] = isSpeed ? STAT_SPELLINGS.Speed : (STATS.find((names) => isAmong(names, name)) ?? []);
    return `${value} ${today}`;
  });
  return tidied.join(" / ");
}

function tidyLabelled(label: string, value: string): string[] {
  if (label === "Shiny") return [`Shiny: ${isAmong(DENIALS, value) ? "No" : "Yes"}`];
  if (!label.endsWith("Vs")) return [`${label}: ${value}`];
  const [stats, nature] = value.split("(");
  return [...(stats.trim() ? [`${label}: ${tidyStats(stats)}`] : []), ...(nature ? [natureLine(nature)] : [])];
}

function natureLine(nature: string): string {
  return `${plain(nature).replace(/^./, (letter) => letter.toUpperCase())} Nature`;
}

/** The lines that stand for this one, which may be none. One that begins with "@" belongs at the end of the species' line. */
export function tidied(line: string): string[] {
  if (line.includes("|") || line === "---" || line.startsWith("===")) return [line];
  const head = line.replace(/ \([mf]\)/, (gender) => gender.toUpperCase()).replace(/^(nidoran) \(([MF])\)/i, "$1-$2");
  if (namesSpecies(head)) return [head];
  if (plain(line) === "" || line.startsWith("#")) return [];
  if (BULLET.test(line)) return [line.replace(BULLET, "- ")];
  const [, ability, item = ""] = line.match(/^(?:\[([^\]]*)\] ?|(?=@))(?:@(.*))?$/) ?? [];
  if (ability !== undefined || item) return [`Ability: ${ability ?? ""}`, ...(namesNothing(item) ? [] : [`@${item}`])];
  const [, nature] = line.match(/^(\w+) nature(?: ?\([+-].*)?$/i) ?? line.match(/^nature: ?(\w+)$/i) ?? [];
  if (nature) return [natureLine(nature)];
  const [, written = "", value = ""] =
    line.match(/^([^:=\d]+?) ?(?:[:=] ?|(?=\d))(.*)$/) ?? line.match(/^(shiny)$/i) ?? [];
  if (plain(written) === "item") return namesNothing(value) ? [] : [`@ ${value}`];
  const label = plain(written) === "trait" ? "Ability" : LABELS.find((name) => plain(name) === plain(written));
  return label ? tidyLabelled(label, value) : [head];
}
