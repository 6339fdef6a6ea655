// The rules of a challenge.
import { CLAUSE_COUNT } from "../../battle/clauses";
import { Text } from "../../core/text";
import { Word } from "../../generated/wording";
import { isCarried, turnsCarried } from "../../link/duel/airtime";
import { challenge } from "../../link/duel/handshake";
import { invitation, isInvited } from "../../link/duel/invitation";
import { LEVELS_COUNT, Levels, Rules, USUAL_TURN_LIMIT } from "../../link/duel/rules";
import { terms } from "../../link/duel/state";
import { nameOfNode } from "../../link/neighbours";
import { hasTeamFile } from "../../link/text/team-file";
import { blank, chosen, close, cycle, entry, gap, menuKey, open, option, say, tell, title } from "../kit";
import { hasCartridgeSave, isTeamFit, listTeam, offerTeams, offerTeamsFrom, team, teamOption } from "./team";

const TIMER_STEP: u32 = 30;
/** From none to two minutes. */
const TIMER_CHOICES: u32 = 5;
const LIMIT_STEP: u32 = 10;

const rules = changetype<Rules>(memory.data<u8>([<u8>Levels.Own, <u8>(2 * TIMER_STEP), <u8>USUAL_TURN_LIMIT]));
let peer: u32 = 0;

export function openChallenge(node: u32): void {
  peer = node;
  if (!hasCartridgeSave() && !hasTeamFile()) rules.set(Levels.Rentals, rules.clauses);
  offerTeams(rules);
  open(draw, menuKey);
}

/** The last duel's rules and team, which the player can still change. */
export function openRematch(node: u32): void {
  peer = node;
  rules.copyFrom(terms.rules);
  offerTeamsFrom(rules, terms.party(terms.side));
  open(draw, menuKey);
}

export function noAirtimeText(): Text {
  return say(Word.DutyCannotCarryDuel, turnsCarried());
}

export function timerText(given: Rules): Text {
  return given.turnSeconds > 0 ? say(Word.RuleSeconds, given.turnSeconds) : say(Word.NoRule);
}

export function limitText(given: Rules): Text {
  return given.turnLimit > 0 ? blank().number(given.turnLimit) : say(Word.NoRule);
}

function draw(): void {
  title(say(Word.ChallengeTitle, nameOfNode(peer, blank()).argument));
  entry(say(Word.SendChallenge), send);
  option(say(Word.LevelsRule), say(Word.LevelRules + rules.levels), changeLevels);
  option(say(Word.TimerRule), timerText(rules), changeTimer);
  option(say(Word.LimitRule), limitText(rules), changeLimit);
  teamOption();
  for (let clause: u32 = 0; clause < CLAUSE_COUNT; clause++) {
    option(
      say(Word.ClauseNames + clause),
      say((rules.clauses >> clause) & 1 ? Word.Yes : Word.No),
      changeClause,
      clause,
    );
  }
  gap();
  listTeam();
}

function changeLevels(step: i32): void {
  rules.set(cycle(rules.levels, step, LEVELS_COUNT), rules.clauses);
  offerTeams(rules);
}

function changeTimer(step: i32): void {
  rules.turnSeconds = <u8>(TIMER_STEP * cycle(<u32>rules.turnSeconds / TIMER_STEP, step, TIMER_CHOICES));
}

function changeLimit(step: i32): void {
  rules.turnLimit = <u8>(
    (LIMIT_STEP * cycle(<u32>rules.turnLimit / LIMIT_STEP, step, 1 + USUAL_TURN_LIMIT / LIMIT_STEP))
  );
}

function changeClause(_step: i32): void {
  rules.set(rules.levels, rules.clauses ^ (1 << chosen()));
}

function send(): void {
  if (!isCarried(rules)) {
    tell(noAirtimeText());
  } else if (isTeamFit(rules)) {
    close();
    // The screen below shows their challenge, which came first.
    const wantsOtherRules = isInvited && invitation.from === peer && !invitation.rules.equals(rules);
    if (!wantsOtherRules) challenge(peer, rules, team);
  }
}
