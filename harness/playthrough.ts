// Climbs the ladder on any board, by its keys and its screen, with auto-battle.
import type { Driver } from "../host/ts/drivers/driver.ts";
import { Key } from "../host/ts/handheld.ts";
import { type Playable, Player } from "./player.ts";

export interface PlayedBattle {
  /** "Pewter Gym" or "Elite Four". */
  venue: string;
  trainer: string;
  won: boolean;
  /** The lines of the rewards screen. */
  rewards: string[];
}

type TakeTurn = (player: Player<Driver>) => Promise<void>;

export interface PlaythroughOptions {
  /** Stops after so many gyms. Unless told, it goes on to the Champion, or from Kanto to Red. */
  gyms?: number;
  onBattle?: (battle: PlayedBattle) => void;
  /** Answers the battle's first menu, in place of Auto. */
  takeTurn?: TakeTurn;
}

export interface Playthrough {
  battles: PlayedBattle[];
  ending: "champion" | "summit" | "lost" | "stopped";
}

const LEAGUE = "Elite Four";
const SUMMIT = "Mt. Silver";
const LADDER_ROW = /^[★○✓]? ?(\w+ Gym|Elite Four|Mt\. Silver)/;
export const OUTCOME = /^.?(Victory!|Caught!|No winner|Defeat)/;
const LESSON = "Forget which one?";
/** Long enough for the ticks that a key asks for, and too short for a bar to move. */
const BEAT_MS = 20;
const LONGEST_BATTLE_BEATS = 20_000;
const MOST_OPENING_QUESTIONS = 8;

export function isMainMenu(screen: string): boolean {
  return /^.Tallgrass\b[^╭]*▶[^╭]*$/.test(screen);
}

/** Leaves the title, and takes the first answer to each question until the main menu shows. */
export async function reachMainMenu(player: Player<Playable & Pick<Driver, "settle">>): Promise<void> {
  for (let questions = 0; !isMainMenu(await player.text()); questions++) {
    if (questions === MOST_OPENING_QUESTIONS) throw new Error(`No save opens. The screen is:\n${await player.text()}`);
    await player.press(Key.Confirm);
    await player.board.settle();
  }
}

/** Reads the rewards screen to its end, and leaves it. */
async function collectRewards(player: Player<Driver>): Promise<string[]> {
  const rows = async (): Promise<string[]> =>
    (await player.text())
      .split("\n")
      .slice(1)
      .filter((row) => !row.includes("▲▼"))
      .map((row) => row.replace(/[▲▼]$/, "").replace(/\s+/g, " ").trim());
  const lines = await rows();
  while (!lines.includes("▶Continue") && !lines.includes("▶ Continue")) {
    await player.press(Key.Down);
    lines.push((await rows()).at(-1) ?? "");
  }
  await player.press(Key.Confirm);
  const end = lines.findIndex((line) => line.startsWith("▶"));
  return lines.slice(0, end).filter((line) => line !== "");
}

/** Plays the battle that has just begun. New moves are passed over, and evolutions go ahead. */
export async function autoBattle(
  player: Player<Driver>,
  takeTurn: TakeTurn = () => player.choose("Auto"),
): Promise<Pick<PlayedBattle, "won" | "rewards">> {
  for (let beats = 0; beats < LONGEST_BATTLE_BEATS; beats++) {
    const screen = await player.text();
    const outcome = screen.match(OUTCOME)?.[1];
    if (outcome) return { won: outcome.endsWith("!"), rewards: await collectRewards(player) };
    if (screen.includes("Try again")) throw new Error(await player.prose());
    if (/▶ ?Fight/.test(screen)) await takeTurn(player);
    else if (screen.includes(LESSON)) await player.choose("Keep these", "Yes");
    else if (screen.includes("Back stops it")) await player.board.settle();
    else await player.press(/▶ ?OK|Who goes next/.test(screen) ? Key.Confirm : Key.Left);
    await player.board.wait(BEAT_MS);
  }
  throw new Error(`The battle does not end. The screen is:\n${await player.text()}`);
}

/** From the ladder's screen and back to it. Returns whether the venue was won. */
async function playVenue(
  player: Player<Driver>,
  venue: string,
  note: (battle: PlayedBattle) => void,
  takeTurn?: TakeTurn,
): Promise<boolean> {
  await player.press(Key.Confirm);
  if (await player.sees(/Heal the party first|Heal anyway/)) await player.choose("Yes");
  for (;;) {
    const trainer = (await player.highlighted()).match(/^Fight (.*)/)?.[1];
    if (!trainer) return true;
    await player.press(Key.Confirm);
    const battle = { venue, trainer, ...(await autoBattle(player, takeTurn)) };
    note(battle);
    if (!battle.won) return false;
  }
}

/** Begins on the title or the main menu, goes on from the player's place, and ends on the main menu. */
export async function playThrough(board: Driver, options: PlaythroughOptions = {}): Promise<Playthrough> {
  const { gyms = Number.POSITIVE_INFINITY, onBattle } = options;
  const player = new Player(board);
  const battles: PlayedBattle[] = [];
  const note = (battle: PlayedBattle): void => {
    battles.push(battle);
    onBattle?.(battle);
  };
  await reachMainMenu(player);
  await player.choose("Ladder");
  // The cursor starts past the gyms that were won on the cartridge, and those are played too.
  while (LADDER_ROW.test(await player.highlighted())) await player.press(Key.Up);
  let ending: Playthrough["ending"] = "stopped";
  for (let venues = 0; venues < gyms && ending === "stopped"; venues++) {
    await player.moveTo(/^([○✓]|Mirror)/);
    if ((await player.highlighted()).startsWith("Mirror")) await player.press(Key.Up);
    const venue = (await player.highlighted()).match(LADDER_ROW)?.[1];
    if (!venue) throw new Error(`No gym is next. The screen is:\n${await player.text()}`);
    if (!(await playVenue(player, venue, note, options.takeTurn))) ending = "lost";
    else if (venue === LEAGUE) ending = "champion";
    else if (venue === SUMMIT) ending = "summit";
  }
  await player.press(Key.Back);
  await board.settle();
  return { battles, ending };
}

export function describeBattle({ venue, trainer, won, rewards }: PlayedBattle): string {
  return `${venue}, ${trainer}: ${won ? ["won", ...rewards].join("; ") : "lost"}`;
}
