// The rules of a climb, which its challenger plays and its host plays again. It works on the battle's state.

import { Refusal } from "../../gen1/battle/refusal";
import { newBattle, startBattle } from "../../gen1/battle/setup";
import { BattleKind, battle, Fighter, PARTY_LIMIT } from "../../gen1/battle/state";
import { playTurn } from "../../gen1/battle/turn";
import { pickAction } from "../../gen1/tactics/picker";
import { Party } from "../duel/party";
import { Levels } from "../duel/rules";
import { enlistOwn } from "../own-party";
import { GymLadder, LADDER_TRAINERS } from "./ladder";

export const CLIMBER: u32 = 0;
const DEFENDER: u32 = 1;
const TURN_LIMIT: u32 = 100;
/** Turns, and the replacement of all but each side's last member. */
export const MOST_STEPS: u32 = LADDER_TRAINERS * (TURN_LIMIT + 2 * (PARTY_LIMIT - 1));

const packedPp: StaticArray<u32> = [0, 0, 0, 0, 0, 0];

@unmanaged
export class GymClimb {
  ladder: GymLadder;
  /** Without one it is the owner's, unchecked. */
  party: Party | null;
  trainer: u32;
  turns: u32;
  topLevel: u32;

  /** False if the party is impossible: see `partyFault`. */
  begin(ladder: GymLadder, party: Party | null, seed: u32): bool {
    this.ladder = ladder;
    this.party = party;
    this.trainer = ladder.nextTrainer(0);
    this.turns = 0;
    this.topLevel = 0;
    if (!this.enlist(seed)) return false;
    const climber = Fighter.of(CLIMBER);
    for (let slot: u32 = 0; slot < climber.partySize; slot++) {
      this.topLevel = max<u32>(this.topLevel, climber.bench(slot).level);
    }
    return startBattle() === Refusal.None;
  }

  private enlist(seed: u32): bool {
    const party = this.party;
    newBattle(BattleKind.Link, seed, TURN_LIMIT);
    this.ladder.team(this.trainer).enlist(DEFENDER);
    if (party) return party.enlist(CLIMBER, Levels.Own);
    enlistOwn(CLIMBER, true);
    return true;
  }

  /** False if the action is illegal. */
  play(action: u32): bool {
    const turn: u32 = battle.turn;
    const isLegal = playTurn(action, pickAction(DEFENDER)) === Refusal.None;
    this.turns += battle.turn - turn;
    return isLegal;
  }

  get next(): u32 {
    return this.ladder.nextTrainer(this.trainer + 1);
  }

  /** The fight is won, and was not the last. */
  get hasNext(): bool {
    return battle.winner === CLIMBER && this.next < LADDER_TRAINERS;
  }

  /** Starts the next fight. HP and status return, PP does not, and the dice run on. */
  advance(): void {
    const climber = Fighter.of(CLIMBER);
    const size: u32 = climber.partySize;
    for (let slot: u32 = 0; slot < size; slot++) packedPp[slot] = climber.member(slot).packedPp;
    this.trainer = this.next;
    this.enlist(battle.seed);
    for (let slot: u32 = 0; slot < size; slot++) climber.bench(slot).packedPp = packedPp[slot];
    startBattle();
  }
}
