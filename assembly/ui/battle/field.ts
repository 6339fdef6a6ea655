// Draws the two fighters. The other side's HP shows only as a bar, and its party only as balls.

import { BattleKind } from "../../battle/ending";
import { PARTY_LIMIT } from "../../battle/member";
import { ONE_BIT_PALETTE } from "../../core/bitmap";
import { boardHas } from "../../core/board";
import { Text } from "../../core/text";
import { Colour, Glyph } from "../../generated/display";
import { BALL_HEIGHT, BALL_PIXELS, BALL_WIDTH } from "../../generated/emblems";
import { Word } from "../../generated/wording";
import { Facing } from "../../pictures/sprite";
import { Feature } from "../../platform";
import { GENERATION } from "../../rules/party";
import { battleView } from "../../rules/view";
import { creatureColumns, creatureRows, healthColour, putCreature, statusMark } from "../creature";
import { blank, roomy, say } from "../kit";
import { addPicture, columns, fill, put, putBar, putGlyph, putRight, rows, style } from "../kit/grid";
import { drawExpBar, hasExpBar, shownLevel } from "./exp-bar";
import { ballBeats } from "./playback";
import { battleOptions, Corner } from "./scene";
import { conditionTags, fighterName, knownItemOf, tagRow } from "./tags";

const CARD_ROWS: i32 = 3;
/** On the small panel, it takes these from the HP bar. */
const EXP_COLUMNS: i32 = 8;
const HORIZON: i32 = 5;
const BALL_COLUMNS: i32 = 3;
const BALL_ROWS: i32 = 2;
/** A dark outline, cream and orange. */
const BALL_PALETTE: u64 = 0xf467ffbc10e50000;

/** By weather: none, rain, sun and sandstorm. */
const SKIES: StaticArray<u8> = [<u8>Colour.Sky, <u8>Colour.Mist, <u8>Colour.Yellow, <u8>Colour.Sand];

/** The first row below the field. */
export function panelRow(): i32 {
  return rows - (roomy ? 4 : 2);
}

function cardColumns(): i32 {
  return roomy ? 21 : 19;
}

function balls(corner: Corner): Text {
  const text = blank();
  for (let slot: u8 = 0; slot < corner.partySize; slot++) {
    text.glyph((corner.standing >> slot) & 1 ? Glyph.Ball : Glyph.EmptyBall);
  }
  return text;
}

/** The small panel has no tags, so the far bar gives room to the weather, and each to a sign for an item. */
function drawBarMark(side: u32, right: i32, row: i32): i32 {
  if (GENERATION === 1) return 0;
  else return roomy ? 0 : drawNarrowMark(side, right, row);
}

function drawNarrowMark(side: u32, right: i32, row: i32): i32 {
  const mark = say(knownItemOf(side) !== 0 ? Word.HoldingMark : Word.None);
  if (side !== battleOptions.nearSide) mark.word(Word.WeatherMarks + Corner.of(side).weather);
  putRight(right, row, mark, style(Colour.Night, Colour.Paper));
  return mark.length;
}

function drawCard(side: u32, column: i32, row: i32): void {
  const corner = Corner.of(side);
  const plain = style(Colour.Night, Colour.Paper);
  const left = column + <i32>roomy;
  const width = cardColumns() - 2 * <i32>roomy;
  const isWild = side === 1 && battleView.kind === BattleKind.Wild;
  if (corner.level === 0) return;
  fill(column, row, cardColumns(), CARD_ROWS, plain);
  if (!isWild) put(left, row + 2, balls(corner), style(Colour.Red, Colour.Paper));
  const name = fighterName(side);
  put(left, row, name, plain);
  if (isWild && battleOptions.isFoeOwned)
    putGlyph(left + name.length + 1, row, Glyph.Ball, style(Colour.Red, Colour.Paper));
  putRight(left + width, row, say(Word.LevelMark, shownLevel(side)), style(Colour.Slate, Colour.Paper));
  let barEnd = left + width;
  if (!roomy && hasExpBar(side)) {
    barEnd -= EXP_COLUMNS + 1;
    drawExpBar(barEnd + 1, row + 1, EXP_COLUMNS);
  }
  drawHealthBar(side, left, row + 1, barEnd - left - drawBarMark(side, barEnd, row + 1));
  const status = statusMark(corner.status, corner.hp);
  if (corner.hp > 0) put(isWild ? left : left + PARTY_LIMIT + 1, row + 2, status, style(Colour.Purple, Colour.Paper));
  if (side !== battleOptions.viewer) return;
  putRight(left + width, row + 2, say(Word.Fraction, corner.barHp, corner.maxHp), plain);
}

export function drawHealthBar(side: u32, column: i32, row: i32, width: i32): void {
  const corner = Corner.of(side);
  const look = style(healthColour(corner.barHp, corner.maxHp), Colour.Paper);
  putBar(column, row, width, corner.barHp, corner.maxHp, look);
}

function drawBall(column: i32, row: i32): void {
  const rocking = ballBeats & 1 ? <i32>(ballBeats & 2) - 1 : 0;
  const left = column + ((creatureColumns() - BALL_COLUMNS) >> 1) + rocking;
  const palette = boardHas(Feature.Colour) ? BALL_PALETTE : ONE_BIT_PALETTE;
  const ball = addPicture(left, row + creatureRows() - BALL_ROWS, BALL_COLUMNS, BALL_ROWS);
  ball.show(BALL_PIXELS, BALL_WIDTH, BALL_HEIGHT, palette);
}

function drawFighter(side: u32, facing: Facing, column: i32, row: i32): void {
  const corner = Corner.of(side);
  const isCaught = corner.shape === 0 && corner.hp > 0 && battleView.kind === BattleKind.Wild;
  const jolt = facing === Facing.Back ? <i32>corner.isJolted : -(<i32>corner.isJolted);
  if (side === 1 && (ballBeats > 0 || isCaught)) drawBall(column, row);
  else if (corner.shape !== 0 && !corner.isOutOfSight) {
    putCreature(side, GENERATION > 1 ? corner.appearanceAs(corner.shape) : corner.shape, facing, column + jolt, row);
  }
}

function nearCardColumn(): i32 {
  return columns - 1 - cardColumns();
}

/** Below the player's card on the large panel. It takes the place of the item's tag, but gives way to the others. */
export function drawFootnote(note: Text): void {
  const left = nearCardColumn() + 1;
  const row = panelRow() - 1;
  const tags = conditionTags(Corner.of(battleOptions.nearSide));
  if (left + tags.length + note.length >= columns) return;
  fill(left + tags.length, row, columns, 1, style(Colour.Slate, Colour.Meadow));
  putRight(columns - 1, row, note, style(Colour.Slate, Colour.Meadow));
}

/** The large panel has the EXP bar at the top of its text box, in line with the HP bar. */
export function drawRoomyExpBar(): void {
  if (hasExpBar(0)) drawExpBar(nearCardColumn() + 1, panelRow(), cardColumns() - 2);
}

function drawRoomyField(near: u32): void {
  const nearCard = nearCardColumn();
  const sky: Colour = GENERATION > 1 ? SKIES[Corner.of(near).weather] : Colour.Sky;
  fill(0, 1, columns, HORIZON - 1, style(Colour.Night, sky));
  fill(0, HORIZON, columns, panelRow() - HORIZON, style(Colour.Night, Colour.Meadow));
  put(2, 1, tagRow(near ^ 1, cardColumns()), style(Colour.Slate, sky), cardColumns());
  drawCard(near ^ 1, 1, 2);
  drawFighter(near ^ 1, Facing.Front, columns - 1 - creatureColumns(), 1);
  drawFighter(near, Facing.Back, 2, panelRow() - creatureRows());
  drawCard(near, nearCard, panelRow() - 1 - CARD_ROWS);
  put(nearCard + 1, panelRow() - 1, tagRow(near, cardColumns()), style(Colour.Forest, Colour.Meadow));
  if (GENERATION > 1) {
    const weather = say(Word.WeatherMarks + Corner.of(near).weather);
    put((columns - weather.length) >> 1, HORIZON, weather, style(Colour.Slate, Colour.Meadow));
  }
}

export function drawField(): void {
  const near = battleOptions.nearSide;
  if (roomy) {
    drawRoomyField(near);
    return;
  }
  drawCard(near ^ 1, 0, 0);
  drawFighter(near ^ 1, Facing.Front, columns - creatureColumns(), 0);
  drawFighter(near, Facing.Back, 0, CARD_ROWS);
  drawCard(near, columns - cardColumns(), CARD_ROWS);
}
