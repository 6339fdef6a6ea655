// Somebody's challenge, to accept or decline.
import { CLAUSE_COUNT } from "../../battle/clauses";
import { Text } from "../../core/text";
import { Colour } from "../../generated/display";
import { Word } from "../../generated/wording";
import { isCarried } from "../../link/duel/airtime";
import { acceptInvitation } from "../../link/duel/handshake";
import { declineInvitation, invitation, isInvited } from "../../link/duel/invitation";
import { terms } from "../../link/duel/state";
import { Key } from "../../platform";
import { blank, callPlayer, closeFrom, detail, entry, gap, line, menuKey, open, say, tell, title } from "../kit";
import { limitText, noAirtimeText, timerText } from "./challenge";
import { labelOf } from "./label";
import { isTeamFit, listTeam, offerTeams, offerTeamsFrom, team, teamOption } from "./team";

/** The cursor starts on the team, so that a key meant for the screen below answers nothing. */
export function showInvitation(): void {
  if (!isInvited) return;
  const isRematch = invitation.from === terms.peer && invitation.rules.equals(terms.rules);
  if (isRematch) offerTeamsFrom(invitation.rules, terms.party(terms.side));
  else offerTeams(invitation.rules);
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
  title(say(Word.InvitationTitle, labelOf(invitation.from).argument));
  term(Word.LevelsRule, say(Word.LevelRules + rules.levels));
  term(Word.TimerRule, timerText(rules));
  term(Word.LimitRule, limitText(rules));
  for (let clause: u32 = 0; clause < CLAUSE_COUNT; clause++) {
    if ((rules.clauses >> clause) & 1) term(Word.ClauseNames + clause, say(Word.Yes));
  }
  term(Word.TheirTeam, blank().number(invitation.partySize));
  teamOption();
  entry(say(Word.AcceptChallenge), accept);
  entry(say(Word.DeclineChallenge), declineInvitation);
  gap();
  listTeam();
}

function accept(): void {
  const lacksAirtime = !isCarried(invitation.rules);
  if (lacksAirtime || isTeamFit(invitation.rules)) acceptInvitation(team);
  if (lacksAirtime) tell(noAirtimeText());
}

function key(key: u32): void {
  if (key === Key.Back) declineInvitation();
  else menuKey(key);
}
