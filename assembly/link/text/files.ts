import { Path } from "../../core/path";
import { findRootFile } from "../../store/root-file";
import { quoted } from "./spelling";

/** `names` is the first of two `FileName`s. The second is TextEdit's, which is found so that its reader can say what is wrong. */
export function findTextFile(names: u32, found: Path): bool {
  return findRootFile(quoted.clear().word(names), found) || findRootFile(quoted.clear().word(names + 1), found);
}
