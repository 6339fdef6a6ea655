// Lists the card's root in slices, for a channel.txt, gym.txt or team.txt whose name is spelt in an unusual way.
import { PATH_HEADER, Path } from "../core/path";
import { wakeIn } from "../core/timers";
import { considerChannelFile } from "../mesh/channel-file";
import { fileList } from "../platform";
import { ROOT_NAME_BYTES } from "../store/root-file";
import { considerLadderFile } from "./gym/ladder-file";
import { applyRadioSettings } from "./link";
import { considerTeamFile } from "./text/team-file";

const NAMES_IN_SLICE: u32 = 128;

const name = changetype<Path>(memory.data(PATH_HEADER + ROOT_NAME_BYTES, 2));
let index: u32 = 0;
let scratch: usize = 0;

/** `kibibyte` is memory that any tick may overwrite. */
export function searchRoot(delay: u32, kibibyte: usize): void {
  index = 0;
  scratch = kibibyte;
  wakeIn(delay, continueRootSearch);
}

export function continueRootSearch(): void {
  do {
    const length = fileList(name.start, 0, index++, name.start, ROOT_NAME_BYTES);
    if (length < 0) return;
    if (length > ROOT_NAME_BYTES) continue;
    name.length = <u16>length;
    considerLadderFile(name);
    considerTeamFile(name);
    if (considerChannelFile(name, scratch)) applyRadioSettings();
  } while (index % NAMES_IN_SLICE !== 0);
  wakeIn(0, continueRootSearch);
}
