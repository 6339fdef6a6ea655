// Assembles scripts, movements, texts and tables from text. docs/checks.md has an example.
//
// - A line, or each part of it between semicolons, is a command of commands.ts with its operands between commas.
// - `Name:` labels a place, and `.name:` does so until the next `Name:`. `//` begins a comment.
// - `db`, `dw` and `dba` store bytes, words or addresses, and banks with addresses. `db "Hi@"` stores bare letters.
// - `text "Hi"` is a whole text. In one, \n starts a line, \f a paragraph, and <PLAYER> and the like are control codes.
// - Where an address is wanted, "a text" or [some; commands] may stand, and is stored in the same bank.
// - A number is decimal or 0x..., a constant's name, or a sum of those.
import { alphabet } from "../../data/tables/letters.ts";
import { COMMANDS } from "./commands.ts";
import { addressOf, bankByte, far, type Item, type Linker, near, type Where, word } from "./linker.ts";

const CONTROLS: Record<string, number> = {
  "<BSP>": 0x1f,
  "<NEXT>": 0x4e,
  "<LINE>": 0x4f,
  "@": 0x50,
  "<PARA>": 0x51,
  "<PLAYER>": 0x52,
  "<RIVAL>": 0x53,
  "#": 0x54,
  "<CONT>": 0x55,
  "<DONE>": 0x57,
  "<PROMPT>": 0x58,
};
const LETTERS: string[] = alphabet("English", 2);
const QUESTION_MARK = 0xe6;

export function encodeLetters(text: string): number[] {
  return (text.match(/<[A-Z]+>|./gsu) ?? []).map((letter) => {
    const code = letter === "?" ? QUESTION_MARK : (CONTROLS[letter] ?? LETTERS.indexOf(letter));
    if (code < 0) throw new Error(`The cartridge has no letter ${JSON.stringify(letter)}`);
    return code;
  });
}

/** A paragraph's second line is a <LINE>, and each later one scrolls. */
function encodeText(text: string): number[] {
  const paragraphs = text
    .split(/\f|\\f/)
    .map((paragraph) => paragraph.replace(/\\n/, "<LINE>").replace(/\\n/g, "<CONT>"));
  return [0, ...encodeLetters(paragraphs.join("<PARA>") + (/(@|<DONE>|<PROMPT>)$/.test(text) ? "" : "<DONE>"))];
}

/** Splits at separators that are outside quotes and brackets. */
function parts(tokens: string[], separators: string[]): string[][] {
  const found: string[][] = [[]];
  let depth = 0;
  for (const token of tokens) {
    depth += Number(token === "[") - Number(token === "]");
    if (depth === 0 && separators.includes(token)) found.push([]);
    else found[found.length - 1].push(token);
  }
  return found.filter((part) => part.length > 0);
}

export class Assembler {
  private scope = "";

  /** `constants` has the maps too, each as its group times 256 plus its number. */
  constructor(
    private readonly linker: Linker,
    private readonly constants: Record<string, number>,
  ) {}

  /** The bytes of `source`, which are to lie at `where`. */
  assemble(source: string, where: Where): Item[] {
    const tokens = source.match(/"[^"]*"|\/\/.*|\.?[\w.]+:?|\S|\n/g) ?? [];
    const withLines = tokens.map((token) => token.replace(/(?<=^"[^"]*)\n/g, "\\n"));
    return this.statements(
      withLines.filter((token) => !token.startsWith("//")),
      where,
    );
  }

  /** The address of a label, or of commands, which are stored beside `where`. */
  pointerTo(source: string, where: Where): Item[] {
    const isLabel = /^\w+$/.test(source) && !COMMANDS.has(source);
    return near(isLabel ? source : this.linker.beside(where, this.assemble(source, where)));
  }

  private statements(tokens: string[], where: Where): Item[] {
    return parts(tokens, ["\n", ";"]).flatMap((statement) => {
      try {
        return this.statement(statement, where);
      } catch (error) {
        throw new Error(`${(error as Error).message}, in: ${statement.join(" ")}`);
      }
    });
  }

  private statement([name, ...rest]: string[], where: Where): Item[] {
    if (name.endsWith(":")) {
      if (!name.startsWith(".")) this.scope = name.slice(0, -1);
      return [{ label: this.scoped(name.slice(0, -1)) }, ...(rest.length > 0 ? this.statement(rest, where) : [])];
    }
    const operands = parts(rest, [","]);
    if (name === "text") return encodeText(rest[0].slice(1, -1));
    const kind = { db: "b", dw: "w", dba: "f" }[name];
    if (kind) return operands.flatMap((operand) => this.operand(kind, operand, where));
    const command = COMMANDS.get(name);
    if (!command) throw new Error(`No command is called ${name}`);
    if (operands.length !== command.operands.length) throw new Error(`The operands are "${command.operands}"`);
    if (command.operands === "d") return [command.code + this.number(operands[0])];
    return [command.code, ...operands.flatMap((operand, at) => this.operand(command.operands[at], operand, where))];
  }

  private operand(kind: string, tokens: string[], where: Where): Item[] {
    if (kind === "b")
      return tokens[0].startsWith('"') ? encodeLetters(tokens[0].slice(1, -1)) : [this.number(tokens) & 0xff];
    if (kind === "m") return word(this.number(tokens)).reverse();
    if (kind === "t") return [16, 8, 0].map((shift) => (this.number(tokens) >> shift) & 0xff);
    const label = this.label(tokens, where);
    if (label) return kind === "w" ? near(label) : kind === "f" ? far(label) : [...near(label), bankByte(label)];
    const value = this.number(tokens);
    if (kind === "w") return word(value);
    // A number that stands for a bank and an address is an offset in the file.
    return kind === "f" ? [value >> 14, ...word(addressOf(value))] : [...word(addressOf(value)), value >> 14];
  }

  private label([first, ...rest]: string[], where: Where): string | undefined {
    if (first.startsWith('"')) return this.linker.beside(where, encodeText(first.slice(1, -1)));
    if (first === "[") return this.linker.beside(where, this.statements(rest.slice(0, -1), where));
    return /^[.a-z]/i.test(first) && !(first in this.constants) ? this.scoped(first) : undefined;
  }

  private scoped(label: string): string {
    return label.startsWith(".") ? this.scope + label : label;
  }

  private number(tokens: string[]): number {
    const terms = tokens.join("").match(/[+-]?[^+-]+/g) ?? [];
    return terms.reduce((sum, term) => {
      const name = term.replace(/^[+-]/, "");
      const value = this.constants[name] ?? Number(name);
      if (Number.isNaN(value)) throw new Error(`No constant is called ${name}`);
      return term.startsWith("-") ? sum - value : sum + value;
    }, 0);
  }
}
