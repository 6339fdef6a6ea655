// An asc transform that binds the source to a generation. The files of the door, assembly/rules/, name gen1/, and with
// GENERATION=2 the compiler reads those names as gen2/, and generated/ as generated/gen2/. JOURNEY=1 beside it
// makes Journey's edition, which reads generated/journey/.
import { Parser } from "assemblyscript";
import { Transform } from "assemblyscript/transform";
import { bound } from "./binding.js";

const { parseFile } = Parser.prototype;

Parser.prototype.parseFile = function (text, path, isEntry) {
  const { GENERATION, JOURNEY } = process.env;
  return parseFile.call(this, text && bound(text, path, Number(GENERATION || 1), Boolean(JOURNEY)), path, isEntry);
};

export default class extends Transform {}
