import { closeSync, openSync, readSync } from "node:fs";

const CAUSES: Record<string, string> = {
  EISDIR: "It is a folder, not a file.",
  ENOENT: "There is no such file.",
  ENOTDIR: "There is no such file.",
  EACCES: "You are not allowed to read it.",
};

/** Stops one byte past `most`, so that a huge or endless file is known for one at once. */
export function readUpTo(path: string, most: number): Buffer {
  const bytes = Buffer.allocUnsafe(most + 1);
  let [file, length] = [-1, 0];
  try {
    file = openSync(path, "r");
    for (let read = 1; read > 0; length += read) read = readSync(file, bytes, length, bytes.length - length, null);
    return bytes.subarray(0, length);
  } catch (error) {
    const { code = "", message } = error as NodeJS.ErrnoException;
    throw new Error(`${path}: ${CAUSES[code] ?? message}`);
  } finally {
    if (file >= 0) closeSync(file);
  }
}
