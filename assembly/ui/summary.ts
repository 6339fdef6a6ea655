// One member of the party, on three or four tabs. Left and Right change the tab; Up and Down go through the party.

import { MAX_LEVEL, MOVE_SLOTS } from "../battle/member";
import { Text } from "../core/text";
import { Colour } from "../generated/display";
import { Word } from "../generated/wording";
import { wornMember } from "../league/condition";
import { Key } from "../platform";
import { dvOf, GENERATION, Member, STAT_COUNT, STAT_EXP_COUNT } from "../rules/party";
import { expForLevel, party, Record, showNickname, showTrainerName } from "../rules/save";
import { firstTypeOf, secondTypeOf } from "../rules/tables";
import { guest, Roster } from "../rules/trade";
import { appearanceOfRecord, healthColour, moveDetails, portrait, statusMark, typeColour } from "./creature";
import { blank, close, cycle, detail, gap, gauge, hint, line, open, padded, roomy, say, title, titleNote } from "./kit";
import { accuracyMark, appendFigures, powerMark } from "./move-figures";

const enum Tab {
  Profile,
  Stats,
  Moves,
  /** What the first generation lacks. */
  Traits,
}
const TAB_COUNT: u32 = GENERATION > 1 ? 4 : 3;
const WIDE_GAUGE: i32 = 21;
const NARROW_GAUGE: i32 = 5;

const guestMember: Member = changetype<Member>(memory.data(offsetof<Member>(), 8));
let roster: Roster = party;
let slot: u32 = 0;
let tab: u32 = Tab.Profile;

export function openSummary(memberSlot: u32): void {
  roster = party;
  slot = memberSlot;
  tab = Tab.Profile;
  open(draw, key);
}

/** Of the creature that is offered in a trade. */
export function openGuestSummary(): void {
  openSummary(0);
  roster = guest;
  guest.record(0).toMember(guestMember);
}

function shownMember(): Member {
  return roster === party ? wornMember(slot) : guestMember;
}

function draw(): void {
  const record = roster.record(slot);
  title(say(Word.NameAndLevel, showNickname(roster, slot, blank()).argument, record.level));
  titleNote(say(Word.TabOf, tab + 1, TAB_COUNT));
  hint(say(Word.SummaryHint));
  if (tab === Tab.Profile) drawProfile(record, record.species);
  else if (tab === Tab.Stats) drawStats(record);
  else if (GENERATION > 1 && tab === Tab.Traits) drawTraits(record);
  else drawMoves(record);
}

function drawProfile(record: Record, species: u32): void {
  const first = firstTypeOf(species);
  const second = secondTypeOf(species);
  portrait(appearanceOfRecord(record));
  line(say(Word.SpeciesNames + species));
  detail(say(Word.DexNumber, species));
  line(say(Word.TypeNames + first), typeColour(first));
  if (second !== first) detail(say(Word.TypeNames + second), typeColour(second));
  gap();
  const member = shownMember();
  line(say(Word.HpFraction, member.hp, member.maxHp));
  detail(statusMark(member.status, member.hp), Colour.Purple);
  drawWideGauge(member.hp, member.maxHp, healthColour(member.hp, member.maxHp));
  gap();
  drawExperience(record, species);
  gap();
  line(say(Word.OriginalTrainer, showTrainerName(roster, slot, blank()).argument));
  line(say(Word.TrainerNumber, record.trainerId));
}

function drawWideGauge(value: u32, most: u32, colour: Colour): void {
  if (!roomy) return;
  line(blank());
  gauge(WIDE_GAUGE, value, most, colour);
}

/** A save's level can be out of step with its EXP, so neither difference may go below zero. */
function drawExperience(record: Record, species: u32): void {
  line(say(Word.ExpLabel));
  detail(blank().number(record.exp));
  if (record.level >= MAX_LEVEL) return;
  const floor = expForLevel(species, record.level);
  const ceiling = expForLevel(species, record.level + 1);
  const gained = max<i32>(record.exp - floor, 0);
  line(say(Word.ExpToLevel, record.level + 1));
  if (!roomy) gauge(NARROW_GAUGE, gained, ceiling - floor, Colour.Blue);
  detail(blank().number(max<i32>(ceiling - record.exp, 0)));
  drawWideGauge(gained, ceiling - floor, Colour.Blue);
}

function drawStats(record: Record): void {
  line(blank());
  detail(say(Word.StatColumns));
  for (let stat: u32 = 0; stat < STAT_COUNT; stat++) {
    line(say(stat === 0 ? Word.HpLabel : Word.StatNames + stat - 1));
    // Two special stats share one stat exp.
    const source = STAT_COUNT > STAT_EXP_COUNT ? min(stat, STAT_EXP_COUNT - 1) : stat;
    detail(padded(blank().number(record.statExp[source]), 6));
    detail(padded(blank().number(dvOf(record.dvs, stat)), 3));
    detail(padded(blank().number(record.stats[stat]), 3), Colour.Night);
    if (roomy) gauge(10, record.stats[stat], 4 * record.level + 10, Colour.Orange);
    if (stat + 1 < STAT_COUNT) gap();
  }
}

function drawMoves(record: Record): void {
  for (let index: u32 = 0; index < MOVE_SLOTS; index++) {
    const id = record.moves[index];
    if (id === 0) continue;
    line(say(Word.MoveNames + id));
    moveDetails(id, shownMember().pp[index]);
    if (!roomy) continue;
    line(appendFigures(id, say(Word.Indent)), Colour.Slate);
    gap();
  }
  if (roomy) return;
  drawFigures(record, Word.MoveHead, (_move: u32, index: u32): Text => blank().number(index + 1));
  drawFigures(record, Word.PowerHead, (move: u32): Text => powerMark(move));
  drawFigures(record, Word.AccuracyHead, (move: u32): Text => accuracyMark(move));
}

/** A row of the small panel's table, which has a column for each move. */
function drawFigures(record: Record, head: Word, figure: (move: u32, index: u32) => Text): void {
  line(say(head));
  for (let index = MOVE_SLOTS; index-- > 0; ) {
    const move = record.moves[index];
    detail(padded(move === 0 ? blank() : figure(move, index), 4));
  }
}

function drawTraits(record: Record): void {
  line(say(Word.ItemLabel));
  detail(say(record.item === 0 ? Word.NoItem : Word.ItemNames + record.item), Colour.Forest);
  gap();
  line(say(Word.GenderLabel));
  detail(say(Word.GenderNames + record.gender));
  line(say(Word.ShinyLabel));
  detail(say(Word.ShinyAnswers + <u32>record.isShiny), record.isShiny ? Colour.Orange : Colour.Slate);
  gap();
  line(say(Word.HappinessLabel));
  detail(say(Word.Fraction, record.happiness, u8.MAX_VALUE));
  if (roomy) gauge(10, record.happiness, u8.MAX_VALUE, Colour.Pink);
  if (record.pokerus !== 0) line(say(Word.HasPokerus), Colour.Purple);
}

function key(key: u32): void {
  if (key === Key.Back) close();
  else if (key === Key.Up || key === Key.Down) slot = cycle(slot, key === Key.Up ? -1 : 1, roster.count);
  else if (key === Key.Left) tab = cycle(tab, -1, TAB_COUNT);
  else if (key === Key.Right || key === Key.Confirm) tab = cycle(tab, 1, TAB_COUNT);
}
