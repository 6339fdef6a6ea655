// The rules of a challenge.
import { Text } from "../../core/text";
import { Word } from "../../generated/wording";
import { challenge } from "../../link/duel/handshake";
import { LEVELS_COUNT, Levels, Rules, USUAL_TURN_LIMIT } from "../../link/duel/rules";
import { nameOfNode } from "../../link/neighbours";
import { blank, close, cycle, entry, gap, menuKey, open, option, say, title } from "../kit";
import { hasCartridgeSave, isTeamFit, listTeam, offerTeams, team, teamOption } from "./team";

const TIMER_STEP: u32 = 30;
/** From none to two minutes. */
const TIMER_CHOICES: u32 = 5;

const rules = changetype<Rules>(memory.data<u8>([<u8>Levels.Own, <u8>(2 * TIMER_STEP), <u8>USUAL_TURN_LIMIT]));
let peer: u32 = 0;

export function openChallenge(node: u32): void {
  peer = node;
  if (!hasCartridgeSave()) rules.levels = <u8>Levels.Rentals;
  offerTeams(rules);
  open(draw, menuKey);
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
  gap();
  listTeam();
}

function changeLevels(step: i32): void {
  rules.levels = <u8>cycle(rules.levels, step, LEVELS_COUNT);
  offerTeams(rules);
}

function changeTimer(step: i32): void {
  rules.turnSeconds = <u8>(TIMER_STEP * cycle(<u32>rules.turnSeconds / TIMER_STEP, step, TIMER_CHOICES));
}

function changeLimit(_step: i32): void {
  rules.turnLimit = <u8>(USUAL_TURN_LIMIT - rules.turnLimit);
}

function send(): void {
  if (!isTeamFit(rules)) return;
  close();
  challenge(peer, rules, team);
}
