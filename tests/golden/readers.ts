import { readPage, readWio } from "./boards.ts";
import { readReferee, readSnapshot } from "./programs.ts";
import { hearForfeit, readGym, readTeams, resumeDuel } from "./radio.ts";
import { readAnswers, readBackups, readCareer, readSettings } from "./solo.ts";

const pair = (folder, name) => ({ alex: folder(`${name}/alex`), ann: folder(`${name}/ann`) });

/** Each opens a part of a release's archive, as its user would, and returns what it finds. */
export const READERS = {
  "starter party, progress and replays": (folder) => readCareer(folder("career")),
  "journal of a commit": (folder) => readCareer(folder("commit-cut-off")),
  "journal of a restore": (folder) => readBackups(folder("restore-cut-off")),
  backups: (folder) => readBackups(folder("backups")),
  "answers about a save": (folder) => readAnswers(folder("backups")),
  settings: (folder) => readSettings(folder("airtime-spent")),
  "transcripts in mid-duel, and results": (folder) => resumeDuel(pair(folder, "mid-duel")),
  "closed transcript": (folder) => hearForfeit(pair(folder, "forfeit-unheard")),
  "gym, records and claim": (folder) => readGym(folder("gym"), folder("frames").claim),
  "neighbours' teams": (folder) => readTeams(folder("gym")),
  "Wio's card and inbox": (folder) => readWio(folder("wio")),
  "page's card": (folder) => readPage(folder("page")),
  snapshots: (folder) => JSON.parse(folder("library").snapshots).map(readSnapshot),
  "referee's database": (folder, t) => readReferee(t, folder("referee")),
};
