// Following somebody else's duel by listening. A spectator has no key and asks for nothing, so it takes packets on trust
// and loses the thread if it misses one that both players got.

import { NOBODY } from "../../battle/ending";
import { Task } from "../../core/timers";
import { ownNode, Packet } from "../../mesh/mesh";
import { listenOnly } from "../../mesh/outbox";
import { clock } from "../../platform";
import { BattleOwner, releaseBattle } from "../../rules/owner";
import { battleView } from "../../rules/view";
import { TAG_BYTES } from "../../session/keys";
import { KEY_BYTES, SESSION_ID_BYTES } from "../../session/session";
import { readGeneration } from "../generation";
import { heardName, meetNeighbour, noteDuelling } from "../neighbours";
import { PacketType } from "../packets";
import { DUEL_PARTY_BYTES, Party, startDuelBattle } from "./party";
import { Cause } from "./results";
import { Rules } from "./rules";
import { terms } from "./state";
import {
  COMMITMENT_BYTES,
  digestState,
  heardPlay,
  isOurState,
  OPENING_BYTES,
  Opening,
  passes,
  playDuelStep,
  STATE_HASH_BYTES,
  Stance,
} from "./step";

export const enum Sight {
  /** A step was played, and its events are there to show. */
  Step,
  Waiting,
  Ended,
  Stopped,
  Lost,
}

/** So far into a duel, a spectator can still begin at its start. */
const STEPS_KEPT: u32 = 64;
/** A duel that has been silent this long gives way to a new one. */
const STALE_MILLIS: u32 = 180_000;
/** Before an opening: which lap of the ring it is from, counting from 1. */
const SLOT_BYTES: u32 = 1 + OPENING_BYTES;

@unmanaged
class Player {
  node: u32;
  /** The furthest that it has been heard at. */
  step: u32;

  static of(side: u32): Player {
    return changetype<Player>(PLAYERS + side * PLAYER_BYTES);
  }

  get party(): Party {
    return changetype<Party>(changetype<usize>(this) + offsetof<Player>());
  }

  slot(step: u32): usize {
    return changetype<usize>(this.party) + DUEL_PARTY_BYTES + (step % STEPS_KEPT) * SLOT_BYTES;
  }

  hasOpened(step: u32): bool {
    return load<u8>(this.slot(step)) === <u8>(step / STEPS_KEPT + 1);
  }

  opening(step: u32): Opening {
    return changetype<Opening>(this.slot(step) + 1);
  }

  /** The first that is heard stands. */
  keep(step: u32, opening: Opening): void {
    if (this.hasOpened(step)) return;
    store<u8>(this.slot(step), step / STEPS_KEPT + 1);
    this.opening(step).copyFrom(opening);
  }
}

const PLAYER_BYTES: u32 = offsetof<Player>() + DUEL_PARTY_BYTES + STEPS_KEPT * SLOT_BYTES;
const PLAYERS: usize = memory.data(2 * PLAYER_BYTES, 4);
const rules = changetype<Rules>(memory.data(offsetof<Rules>()));
/** The latest hash that a player gave, and its step. */
const STATE_HASH: usize = memory.data(STATE_HASH_BYTES);
let hashedStep: i32 = -1;

let session: u64 = 0;
let heardAt: u32 = 0;
let shownStep: u32 = 0;
let observer: Task | null = null;

/** Who accepted the last duel that we cannot follow, or 0. */
let otherGenerationsNode: u32 = 0;
let otherGenerationHeardAt: u32 = 0;

/** When anybody else was last heard duelling, or 0. */
let anyHeardAt: u32 = 0;

let isStopped: bool = false;
/** A side, or `NOBODY`. Any other Stop may be the answer to one that we missed, so it says nothing of who stopped. */
export let forfeiter: u32 = NOBODY;

export function watchedNode(side: u32): u32 {
  return Player.of(side).node;
}

function isLive(): bool {
  return Player.of(0).party.length > 0 && !isStopped && clock() - heardAt < STALE_MILLIS;
}

export function canWatch(): bool {
  return isLive() && max(Player.of(0).step, Player.of(1).step) < STEPS_KEPT;
}

export function hearsDuel(): bool {
  return anyHeardAt !== 0 && clock() - anyHeardAt < STALE_MILLIS;
}

/** For a duel that is heard and cannot be watched: whether that is only because it has gone on too long. */
export function isTooFarOn(): bool {
  return isLive();
}

export function hearsOtherGeneration(): bool {
  return otherGenerationsNode !== 0 && clock() - otherGenerationHeardAt < STALE_MILLIS;
}

/** Sets up the battle from its start. `onNews` runs whenever `watchNextStep` may have more. */
export function beginWatching(onNews: Task): bool {
  if (!canWatch() || startDuelBattle(BattleOwner.Spectator, rules, Player.of(0).party, Player.of(1).party) !== NOBODY) {
    releaseBattle(BattleOwner.Spectator);
    return false;
  }
  digestState();
  shownStep = 0;
  observer = onNews;
  listenOnly(true);
  return true;
}

export function endWatching(): void {
  releaseBattle(BattleOwner.Spectator);
  observer = null;
  listenOnly(false);
}

export function watchNextStep(): Sight {
  const first = Player.of(0);
  const second = Player.of(1);
  if (battleView.isOver) return Sight.Ended;
  if (hashedStep === <i32>shownStep && !isOurState(STATE_HASH)) return Sight.Lost;
  if ((passes(0) || first.hasOpened(shownStep)) && (passes(1) || second.hasOpened(shownStep))) {
    return playDuelStep(first.opening(shownStep), second.opening(shownStep++)) ? Sight.Step : Sight.Lost;
  }
  if (isStopped) return Sight.Stopped;
  return min(first.step, second.step) > shownStep ? Sight.Lost : Sight.Waiting;
}

/** One duel is followed at a time. A player who begins another has left the last. */
function overhearAccept(packet: Packet, side: u32): void {
  const challenger = packet.long();
  const heardSession = packet.take(SESSION_ID_BYTES);
  if (packet.failed || challenger === ownNode || load<u64>(heardSession) === session || observer) return;
  if (!readGeneration(packet)) {
    otherGenerationsNode = packet.from;
    otherGenerationHeardAt = clock();
    // Either may have been in the duel that we follow, whose packets theirs would now pass for.
    if (side !== NOBODY || sideOf(challenger) !== NOBODY) memory.fill(PLAYERS, 0, 2 * PLAYER_BYTES);
    return;
  }
  if (packet.from === otherGenerationsNode) otherGenerationsNode = 0;
  if (isLive() && side === NOBODY && sideOf(challenger) === NOBODY) return;
  memory.fill(PLAYERS, 0, 2 * PLAYER_BYTES);
  const isPlayable = rules.read(packet);
  packet.take(KEY_BYTES);
  packet.text(heardName);
  if (!isPlayable || !Player.of(1).party.read(packet, packet.left)) return;
  meetNeighbour(packet, heardName).noteGeneration(true);
  Player.of(0).node = challenger;
  Player.of(1).node = packet.from;
  session = load<u64>(heardSession);
  hashedStep = -1;
  isStopped = false;
  forfeiter = NOBODY;
}

function overhearPlay(packet: Packet, player: Player): void {
  if (!heardPlay.read(packet, player.step) || heardPlay.step < player.step) return;
  player.step = heardPlay.step;
  for (let step = heardPlay.openingsStart; step < heardPlay.openingsEnd; step++)
    player.keep(step, heardPlay.opening(step));
  if (heardPlay.stance !== Stance.Commitment) return;
  hashedStep = heardPlay.step;
  memory.copy(STATE_HASH, heardPlay.commitment + COMMITMENT_BYTES, STATE_HASH_BYTES);
}

function sideOf(node: u32): u32 {
  if (node === Player.of(0).node) return 0;
  return node === Player.of(1).node ? 1 : NOBODY;
}

/** The packets of a duel of our own must not pass for those of one that its peer was in before. */
export function forgetDuelOf(node: u32): void {
  if (!observer && sideOf(node) !== NOBODY) memory.fill(PLAYERS, 0, 2 * PLAYER_BYTES);
}

export function overhear(packet: Packet): void {
  const type: i32 = packet.type;
  const side = sideOf(packet.from);
  if (type === PacketType.Accept) overhearAccept(packet, side);
  if (packet.from === otherGenerationsNode && type >= PacketType.Play) otherGenerationHeardAt = clock();
  if (type === PacketType.Stop) {
    noteDuelling(packet.from, false);
    anyHeardAt = 0;
  } else if (type >= PacketType.Play && (packet.from !== terms.peer || side !== NOBODY)) {
    noteDuelling(packet.from, true);
    anyHeardAt = clock();
  }
  if (side === NOBODY) return;
  const player = Player.of(side);
  if (type >= PacketType.Play) overhearPlay(packet, player);
  else if (type === PacketType.Stop) {
    isStopped = true;
    if (packet.byte() === Cause.Forfeit) forfeiter = side;
    noteDuelling(watchedNode(side ^ 1), false);
  } else if (type === PacketType.Open && player.party.length === 0) {
    packet.take(KEY_BYTES);
    player.party.read(packet, packet.left - TAG_BYTES);
  } else return;
  heardAt = clock();
  const onNews = observer;
  if (onNews) onNews();
}
