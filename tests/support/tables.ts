import { readFileSync } from "node:fs";
import { rootPath } from "./files.ts";

/** A table of assembly/generated/FILE.ts, cut into records. */
export function residentTable(file, name, width) {
  const source = readFileSync(rootPath(`assembly/generated/${file}.ts`), "utf8");
  const bytes = JSON.parse(source.match(new RegExp(`${name}.*?(\\[.*\\])`))[1]);
  return Array.from({ length: bytes.length / width }, (_, row) => bytes.slice(row * width, (row + 1) * width));
}
