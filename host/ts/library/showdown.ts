// Teams in Pokémon Showdown's text and packed formats.

import { type PokemonSet, Teams } from "@pkmn/sets";
import { NEUTRAL_NATURES } from "../../../data/tables/showdown-text.ts";
import { MOST_EVS, MOST_IVS } from "../generated/tallgrass.ts";
import { type AnyMember, checkedGeneration } from "./either.ts";
import type { Gen2Member, Gender } from "./gen2-types.ts";
import { HIDDEN_POWER } from "./genes.ts";
import { plain } from "./names.ts";
import { Refusal } from "./refusal.ts";
import { namesNothing, namesSpecies, tidied } from "./tidy-team.ts";
import type { Member, Rules } from "./types.ts";

const STAT = String.raw`\d+ (HP|Atk|Def|SpA|SpD|Spe|Spc)`;
/** What may follow a set's first line. @pkmn/sets skips any other line in silence, which would change the team. */
const DETAIL = new RegExp(
  `^([-@].+|Level: \\d+|[EI]Vs: ${STAT}( / ${STAT})*|\\w+ Nature|(Ability|Shiny|Happiness|Pokeball|Tera Type):.*)$`,
);
const SEPARATOR = /^(---|===.*|.*\|.*)$/;
const MOST_HAPPINESS = 255;
const GENDERS = new Map<string, Gender>([
  ["M", "male"],
  ["F", "female"],
]);
const FORMAT = /^(?:=== ?\[|(?=[^|\]]*\][^|]*\|))gen(\d)/i;
/** Several times the longest team of six. */
const LONGEST_TEXT: number = 16 * 1024;

function linesOf(text: string): string[] {
  if (text.length > LONGEST_TEXT)
    throw unreadable("too long", `A team's text has at most ${LONGEST_TEXT} characters. Export only one team.`);
  if (text.trimStart().startsWith("{\\rtf"))
    throw unreadable("rich text", "This is rich text (RTF). Save the team as plain text.");
  return text.split(/(?<!\r)\r*\n|\r/).map((line) => line.replace(/[\s\u200b]+/g, " ").trim());
}

/** That of the format which the text names, if it names one. */
export function generationOfText(text: string): number | undefined {
  const [named] = linesOf(text).flatMap((line) => line.match(FORMAT)?.[1] ?? []);
  return named === undefined ? undefined : Number(named);
}

function refuseOtherGenerations(named: number, generation: number): void {
  if (checkedGeneration(named) === generation) return;
  const message = `The team is for Generation ${named}, but the battle is of Generation ${generation}.`;
  throw new Refusal("unknown-generation", `Generation ${named}`, message);
}

function unreadable(factor: string, message: string): Refusal {
  return new Refusal("invalid-team", factor, message);
}

/** Returns the lines as @pkmn/sets reads them, with a blank one between members and nowhere else. */
function checkedLines(lines: string[], generation: number): string[] {
  const checked: string[] = [];
  /** Where the member at hand begins. */
  let head: number | undefined;
  for (const [index, line] of lines.entries()) {
    const named = line.match(FORMAT)?.[1];
    if (named) refuseOtherGenerations(Number(named), generation);
    const misplaced = (advice: string): Refusal => unreadable(line, `Line ${index + 1}, "${line}", ${advice}.`);
    for (const tidy of tidied(line)) {
      const isHead = namesSpecies(tidy);
      if (!isHead && (DETAIL.test(tidy) || (generation > 1 && tidy.startsWith(`${HIDDEN_POWER}: `)))) {
        if (head === undefined) throw misplaced("belongs under a species");
        if (tidy.startsWith("@")) checked[head] += ` @ ${tidy.slice(1).trim()}`;
        else checked.push(tidy);
        continue;
      }
      // After a gap it is taken for a species, and refused later as one that is unknown.
      if (!isHead && !SEPARATOR.test(tidy) && head !== undefined && lines[index - 1] !== "")
        throw misplaced('is not a species, nor like "- Tackle", "Level: 50" or "EVs: 252 HP / 252 Atk"');
      if (head !== undefined) checked.push("");
      head = SEPARATOR.test(tidy) ? undefined : checked.length;
      checked.push(tidy);
    }
  }
  return checked;
}

function refuseLaterMechanics(
  { species, ability = "", nature = "", teraType }: Partial<PokemonSet>,
  generation: number,
): void {
  const [mechanic, factor] =
    [
      !namesNothing(ability) && ["abilities", ability],
      !["", ...NEUTRAL_NATURES].map(plain).includes(plain(nature)) && ["natures", nature],
      !!teraType && ["Tera types", teraType],
    ].find((found) => found !== false) ?? [];
  if (factor)
    throw new Refusal(
      "later-mechanic",
      factor,
      `${species} has ${factor}, but Generation ${generation} has no ${mechanic}.`,
    );
}

function within(value: number, most: number, unit: string): number {
  if (value >= 0 && value <= most) return value;
  throw unreadable(`${value} ${unit}`, `${value} ${unit} is outside 0 to ${most}.`);
}

/** Showdown writes a DV as an IV of twice as much, and stat exp as its square root. */
function memberOf(set: Partial<PokemonSet>): Member {
  const { name, species = "", moves = [], level, item, ivs, evs } = set;
  const dv = (iv: number): number => within(iv, MOST_IVS, "IVs") >> 1;
  const exp = (ev: number): number => within(ev, MOST_EVS, "EVs") ** 2;
  return {
    species,
    nickname: name || undefined,
    level,
    moves: moves.filter((move) => move !== ""),
    item: namesNothing(item ?? "") ? undefined : item,
    dvs: ivs && { attack: dv(ivs.atk), defense: dv(ivs.def), speed: dv(ivs.spe), special: dv(ivs.spa) },
    statExp: evs && {
      hp: exp(evs.hp),
      attack: exp(evs.atk),
      defense: exp(evs.def),
      speed: exp(evs.spe),
      special: exp(evs.spa),
    },
  };
}

/** Both halves of Special share one DV and one stat exp. */
function refuseSplitSpecial({ species, ivs, evs }: Partial<PokemonSet>): void {
  const unit = ivs && ivs.spa >> 1 !== ivs.spd >> 1 ? "IVs" : evs && evs.spa !== evs.spd ? "EVs" : undefined;
  if (unit)
    throw unreadable(unit, `${species} has different ${unit} in SpA and SpD, which share them in Generation 2.`);
}

/** As in Showdown, IVs that are all at their best give way to Hidden Power's type. */
function gen2MemberOf(set: Partial<PokemonSet>, isPacked: boolean): Gen2Member {
  refuseSplitSpecial(set);
  const { stats: _, dvs, moves, ...member } = memberOf(set);
  const { ivs = {}, hpType, gender = "", shiny, happiness } = set;
  return {
    ...member,
    moves: moves
      .map((move) => String(move).replace("Hidden-Power", HIDDEN_POWER))
      .map((move) => (hpType && plain(move) === plain(HIDDEN_POWER) ? `${HIDDEN_POWER} ${hpType}` : move)),
    dvs: Object.values(ivs).every((iv) => iv === MOST_IVS) ? undefined : dvs,
    happiness: happiness ?? (isPacked ? MOST_HAPPINESS : undefined),
    gender: GENDERS.get(gender),
    shiny,
  };
}

/** @pkmn/sets would give Hidden Power a later generation's IVs, and Spc to only one half of Special. */
function respelled(line: string): string {
  return line
    .replace(/^[-~] ?hidden ?power/i, "- Hidden-Power")
    .replace(/(?<=^[EI]Vs: .*)\b(\d+) Spc/, "$1 SpA / $1 SpD");
}

/** Reads one team as Showdown exports it. */
export function parseTeam(text: string, rules: { generation: 2 }): Gen2Member[];
export function parseTeam(text: string, rules: Pick<Rules, "generation">): AnyMember[];
export function parseTeam(text: string): Member[];
export function parseTeam(text: string, rules?: Pick<Rules, "generation">): AnyMember[] {
  const generation = checkedGeneration(rules?.generation);
  const lines = checkedLines(linesOf(text), generation);
  const isPacked = lines.some((line) => line.includes("|"));
  const tidy = (generation === 1 ? lines : lines.map(respelled)).join("\n").trim();
  // A lone line is always taken for the packed format, and a heading drops the sets above it.
  const teams = Teams.importTeams(isPacked && !/^gen\d/.test(tidy) ? tidy : `=== team ===\n${tidy}\n\n`);
  const [team, other] = teams.filter(({ team }) => team.length > 0);
  if (!team) throw unreadable("no team", "The text holds no team.");
  if (other) throw unreadable("several teams", "The text holds more than one team. Export only one.");
  // The packed format's empty EV field is read as zeros, but in these generations it stands for the most.
  const lacksEvs = ({ evs }: Partial<PokemonSet>): boolean => isPacked && !Object.values(evs ?? {}).some(Boolean);
  return team.team.map((written) => {
    const set = lacksEvs(written) ? { ...written, evs: undefined } : written;
    refuseLaterMechanics(set, generation);
    return generation === 1 ? memberOf(set) : gen2MemberOf(set, isPacked);
  });
}
