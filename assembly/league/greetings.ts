// What a leader, one of the league or the rival says as a battle opens.
import { Text } from "../core/text";
import { Word } from "../generated/wording";
import { trainerOf } from "./battle";
import { isLastStep, venueLength } from "./ladder";
import { LEAGUE } from "./progress";
import { isRival } from "./routes";
import { SoloBattleKind, soloBattle } from "./solo-battle";

function greetingWord(): u32 {
  const place: u32 = soloBattle.place;
  if (soloBattle.kind === <u8>SoloBattleKind.Route && isRival(place)) return Word.RivalGreetings + place;
  if (soloBattle.kind !== <u8>SoloBattleKind.Ladder) return Word.None;
  if (place === LEAGUE) return Word.Greetings + place + soloBattle.step;
  if (!isLastStep(place, soloBattle.step)) return Word.None;
  return Word.Greetings + place + (place > LEAGUE ? venueLength(LEAGUE) - 1 : 0);
}

/** For the battle that is on. It adds nothing for anybody else. */
export function appendGreeting(into: Text): Text {
  const word = greetingWord();
  return word === Word.None ? into : into.say(Word.Spoken, Word.TrainerNames + trainerOf(soloBattle), word);
}
