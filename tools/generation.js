// An asc transform that binds the door, assembly/rules/, to a generation. The door's files name gen1/, and with
// GENERATION=2 the compiler reads those names as gen2/. Nothing else names a generation's folder.
import { Parser } from "assemblyscript";
import { Transform } from "assemblyscript/transform";

const folder = `"../gen${process.env.GENERATION || 1}/`;
const { parseFile } = Parser.prototype;

Parser.prototype.parseFile = function (text, path, isEntry) {
  const bound = text && path.startsWith("assembly/rules/") ? text.replaceAll('"../gen1/', folder) : text;
  return parseFile.call(this, bound, path, isEntry);
};

export default class extends Transform {}
