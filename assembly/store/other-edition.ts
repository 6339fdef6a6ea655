// What this edition can tell of the other generation's files.
import { ownPath, Path } from "../core/path";
import { FileName } from "../generated/wording";
import { AFTER_ALL_BACKUPS, NO_BACKUP } from "./backup-files";
import { sizeOf, takeError } from "./card";
import { isOtherGeneration, StoreError } from "./error";
import { format } from "./format";
import { GLANCE_BYTES, Glance } from "./glance";
import { surveyBackups } from "./losses";
import { backupBefore, backupPath } from "./versions";

const backupGlance: Glance = changetype<Glance>(memory.data(GLANCE_BYTES, 2));

export function isOtherStarterPath(path: Path): bool {
  return path.equals(ownPath.clear().word(FileName.OtherStarterFile));
}

export function hasOtherStarter(): bool {
  const isThere = sizeOf(ownPath.clear().word(FileName.OtherStarterFile)) >= 0;
  takeError();
  return isThere;
}

/** For a file that was refused. One that is damaged or gone belongs to the edition that can restore its backups. */
export function isOtherEditions(path: Path, error: StoreError): bool {
  if (isOtherGeneration(error) || isOtherStarterPath(path)) return true;
  surveyBackups(path);
  const newest = backupBefore(AFTER_ALL_BACKUPS);
  if (newest === NO_BACKUP) return false;
  format.glance(backupPath(newest), backupGlance);
  return isOtherGeneration(backupGlance.verdict);
}
