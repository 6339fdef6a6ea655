import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { scratchFolder } from "../support/scratch.ts";

export const digest = (bytes) => createHash("sha256").update(bytes).digest("hex").slice(0, 16);

/** Returns a function that gives the files of one of the archive's folders, by path. */
export function unpack(archive) {
  const root = scratchFolder();
  execFileSync("tar", ["-xzf", archive, "-C", root]);
  return (folder) => {
    const at = (path) => join(root, folder, path);
    const paths = readdirSync(at(""), { recursive: true }).filter((path) => statSync(at(path)).isFile());
    return Object.fromEntries(paths.sort().map((path) => [path, readFileSync(at(path))]));
  };
}

export function packFolders(folders, archive) {
  const root = scratchFolder();
  for (const [folder, files] of Object.entries(folders)) {
    for (const [path, bytes] of Object.entries(files)) {
      mkdirSync(dirname(join(root, folder, path)), { recursive: true });
      writeFileSync(join(root, folder, path), bytes);
    }
  }
  const anonymously = ["--sort=name", "--mtime=@0", "--owner=0", "--group=0", "--numeric-owner"];
  execFileSync("tar", ["-czf", archive, ...anonymously, "-C", root, "."]);
}
