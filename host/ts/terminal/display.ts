// The terminal as a board's panel.
import { CellRecord, PictureRecord } from "../generated/tallgrass.ts";
import { type Picture, pictureOf, type Screen } from "../handheld.ts";
import { type Grid, paint } from "./paint.ts";

/** The alternate screen, with no cursor and no wrapping. */
const ENTER = "\x1b[?1049h\x1b[?25l\x1b[?7l";
const LEAVE = "\x1b[m\x1b[?7h\x1b[?25h\x1b[?1049l";
const CLEAR = "\x1b[2J";
const HINT = "Arrows, Enter, Esc. Ctrl-C quits.";
/** For a serial line, which does not know its size. */
const USUAL_SIZE = { columns: 80, rows: 24 };
/** A dump has the pixels themselves in place of their address, which ends the record. */
const PICTURE_HEAD_BYTES: number = PictureRecord.BYTES - Uint32Array.BYTES_PER_ELEMENT;

/** Reads what a driver's `dump` gives. */
function readDump(dump: Uint8Array): Screen & Grid {
  let at = 0;
  const take = (length: number): Uint8Array<ArrayBuffer> => {
    at += length;
    return new Uint8Array(dump.subarray(at - length, at));
  };
  const takePicture = (): Picture =>
    pictureOf(new PictureRecord(new DataView(take(PICTURE_HEAD_BYTES).buffer), 0), take);
  const [columns, rows, pictureCount] = take(3);
  return {
    columns,
    rows,
    cells: take(CellRecord.BYTES * columns * rows),
    pictures: Array.from({ length: pictureCount }, takePicture),
  };
}

export class TerminalDisplay {
  isTooSmall = false;
  private dump: Uint8Array = new Uint8Array();
  private shown: string[] = [];

  takeOver(): void {
    process.stdin.setRawMode(true);
    process.stdout.on("resize", this.drawAfresh).write(ENTER);
    this.drawAfresh();
  }

  giveBack(): void {
    process.stdout.off("resize", this.drawAfresh).write(LEAVE);
    process.stdin.setRawMode(false);
  }

  show(dump: Uint8Array): void {
    if (Buffer.compare(dump, this.dump) === 0) return;
    this.dump = dump;
    this.draw();
  }

  private readonly drawAfresh = (): void => {
    process.stdout.write(CLEAR);
    this.shown = [];
    if (this.dump.length > 0) this.draw();
  };

  private draw(): void {
    const lines = this.placedLines();
    process.stdout.write(lines.filter((line, row) => line !== this.shown[row]).join(""));
    this.shown = lines;
  }

  private placedLines(): string[] {
    const { columns, rows } = process.stdout.columns ? process.stdout : USUAL_SIZE;
    const centred = (row: number, width: number, text: string): string =>
      `\x1b[${row + 1};${((columns - width) >> 1) + 1}H${text}`;
    const screen = readDump(this.dump);
    this.isTooSmall = columns < screen.columns || rows < screen.rows;
    if (this.isTooSmall) {
      const needs = `Tallgrass needs ${screen.columns}x${screen.rows} characters`;
      return [`\x1b[H\x1b[?7h${needs}, and this terminal has ${columns}x${rows}. Make it larger.\x1b[?7l`];
    }
    const top = (rows - screen.rows) >> 1;
    const painted = paint(screen, screen, process.stdout.hasColors(2 ** 24));
    const lines = painted.map((line, row) => centred(top + row, screen.columns, line));
    const hintRow = top + screen.rows + 1;
    if (hintRow < rows && HINT.length <= columns) lines.push(centred(hintRow, HINT.length, `\x1b[2m${HINT}\x1b[m`));
    return lines;
  }
}
