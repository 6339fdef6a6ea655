// Somebody's challenge, to accept or decline.
import { Text } from "../../core/text";
import { Colour } from "../../generated/display";
import { Word } from "../../generated/wording";
import { acceptInvitation } from "../../link/duel/handshake";
import { declineInvitation, invitation, isInvited } from "../../link/duel/invitation";
import { Key } from "../../platform";
import { blank, callPlayer, closeFrom, detail, entry, gap, line, menuKey, open, say, title } from "../kit";
import { limitText, timerText } from "./challenge";
import { isTeamFit, listTeam, offerTeams, team, teamOption } from "./team";

/** The cursor starts on the team, so that a key meant for the screen below answers nothing. */
export function showInvitation(): void {
  if (!isInvited) return;
  offerTeams(invitation.rules);
  open(draw, key);
  callPlayer();
}

export function closeInvitationScreen(): void {
  closeFrom(draw);
}

function term(word: Word, value: Text): void {
  line(say(word), Colour.Slate);
  detail(value);
}

function draw(): void {
  const rules = invitation.rules;
  title(say(Word.InvitationTitle, invitation.name.argument));
  term(Word.LevelsRule, say(Word.LevelRules + rules.levels));
  term(Word.TimerRule, timerText(rules));
  term(Word.LimitRule, limitText(rules));
  term(Word.TheirTeam, blank().number(invitation.partySize));
  teamOption();
  entry(say(Word.AcceptChallenge), accept);
  entry(say(Word.DeclineChallenge), declineInvitation);
  gap();
  listTeam();
}

function accept(): void {
  if (isTeamFit(invitation.rules)) acceptInvitation(team);
}

function key(key: u32): void {
  if (key === Key.Back) declineInvitation();
  else menuKey(key);
}
