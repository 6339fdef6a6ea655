// What the gyms' screens share.
import { Text } from "../../core/text";
import { Colour } from "../../generated/display";
import { Word } from "../../generated/wording";
import { Team } from "../../link/gym/team";
import { readOwn } from "../../link/own-party";
import { blank, detail, line, padded, say, tell } from "../kit";

/** Adds a team's size and top level to the last row. */
export function teamDetail(team: Team): void {
  detail(padded(say(Word.TeamSummary, team.size, team.topLevel), 6));
}

/** An empty name is nobody. */
export function leaderRow(name: Text, isVerified: bool): void {
  line(say(Word.GymLeader), Colour.Slate);
  detail(name.length > 0 ? name : say(Word.NoLeaderYet), Colour.Night);
  if (name.length === 0 || isVerified) return;
  line(blank());
  unverifiedDetail();
}

export function unverifiedDetail(): void {
  detail(say(Word.UnverifiedWin), Colour.Orange);
}

/** Tells the player if there is none. */
export function hasParty(): bool {
  if (!readOwn(0)) tell(say(Word.PartyNeeded));
  return readOwn(0);
}
