// The rules of a climb, which its challenger plays and its host plays again. It works on the battle's state.

import { BattleKind } from "../../battle/ending";
import { MAX_LEVEL, PARTY_LIMIT } from "../../battle/member";
import { Refusal } from "../../battle/refusal";
import { BattleOwner, newBattleFor, releaseBattle } from "../../rules/owner";
import { INTERRUPTS_TURNS } from "../../rules/party";
import { startBattle } from "../../rules/setup";
import { currentSeed, memberOf } from "../../rules/state";
import { pickAction } from "../../rules/tactics";
import { playTurn } from "../../rules/turn";
import { battleView, viewOf } from "../../rules/view";
import { Party } from "../duel/party";
import { Levels } from "../duel/rules";
import { enlistOwn } from "../own-party";
import { GymLadder, LADDER_TRAINERS } from "./ladder";

export const CLIMBER: u32 = 0;
const DEFENDER: u32 = 1;
const TURN_LIMIT: u32 = 100;
/** Each side may stop a turn with Baton Pass. */
const STEPS_IN_A_TURN: u32 = INTERRUPTS_TURNS ? 3 : 1;
/** Turns, and the replacement of all but each side's last member. */
export const MOST_STEPS: u32 = LADDER_TRAINERS * (STEPS_IN_A_TURN * TURN_LIMIT + 2 * (PARTY_LIMIT - 1));

const packedPp: StaticArray<u32> = [0, 0, 0, 0, 0, 0];

@unmanaged
export class GymClimb {
  ladder: GymLadder;
  /** Without one it is the owner's, unchecked. */
  party: Party | null;
  trainer: u32;
  turns: u32;
  topLevel: u32;
  levelCap: u32;

  /** False if the party is impossible: see `partyRefusal`. */
  begin(ladder: GymLadder, party: Party | null, seed: u32, levelCap: u32 = 0): bool {
    this.levelCap = levelCap > 0 ? levelCap : MAX_LEVEL;
    this.ladder = ladder;
    this.party = party;
    this.trainer = ladder.nextTrainer(0);
    this.turns = 0;
    this.topLevel = 0;
    const isPossible = this.enlist(seed) && startBattle() === Refusal.None;
    if (!isPossible) releaseBattle(BattleOwner.Climb);
    for (let slot: u32 = 0; slot < viewOf(CLIMBER).partySize; slot++) {
      this.topLevel = max<u32>(this.topLevel, memberOf(CLIMBER, slot).level);
    }
    return isPossible;
  }

  private enlist(seed: u32): bool {
    const party = this.party;
    newBattleFor(BattleOwner.Climb, BattleKind.Link, seed, TURN_LIMIT);
    this.ladder.team(this.trainer).enlist(DEFENDER);
    if (party) return party.enlist(CLIMBER, Levels.Own, this.levelCap);
    enlistOwn(CLIMBER, true);
    return true;
  }

  /** False if the action is illegal. */
  play(action: u32): bool {
    const turn: u32 = battleView.turn;
    const isLegal = playTurn(action, pickAction(DEFENDER)) === Refusal.None;
    this.turns += battleView.turn - turn;
    return isLegal;
  }

  get next(): u32 {
    return this.ladder.nextTrainer(this.trainer + 1);
  }

  /** The battle is won, and was not the last. */
  get hasNext(): bool {
    return battleView.winner === CLIMBER && this.next < LADDER_TRAINERS;
  }

  /** Starts the next battle. HP and status return, PP does not, and the dice run on. */
  advance(): void {
    const size: u32 = viewOf(CLIMBER).partySize;
    for (let slot: u32 = 0; slot < size; slot++) packedPp[slot] = memberOf(CLIMBER, slot).packedPp;
    this.trainer = this.next;
    this.enlist(currentSeed());
    for (let slot: u32 = 0; slot < size; slot++) memberOf(CLIMBER, slot).packedPp = packedPp[slot];
    startBattle();
  }
}
