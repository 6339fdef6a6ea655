// Opening a save can lead to a commit or to its backups, and those can lead back to opening it.
import { Path } from "../../core/path";
import { closeAll } from "../kit";

type Opener = (path: Path) => void;

let opener: Opener | null = null;

export function setSaveOpener(open: Opener): void {
  opener = open;
}

/** Closes every screen, and opens a save as if it had been chosen from the list. */
export function reopenSave(path: Path): void {
  const open = opener;
  closeAll();
  if (open) open(path);
}
