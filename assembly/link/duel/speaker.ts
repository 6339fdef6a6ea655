// What a duel sends in each state, and how long it waits for the answer.
import { beginPacket } from "../../mesh/mesh";
import { radioSettings } from "../../mesh/settings";
import { GENERATION } from "../../rules/party";
import { appendTag } from "../../session/keys";
import { KEY_BYTES, SEAL_BYTES, SESSION_ID_BYTES } from "../../session/session";
import { Speaker } from "../../session/speaker";
import { writeGeneration } from "../generation";
import { ownName } from "../owner";
import { PacketType, PROTOCOL_VERSION } from "../packets";
import { PARTY_FRAME_BYTES, PLAY_FRAME_BYTES } from "./airtime";
import { CHALLENGER, DuelProgress, DuelState, duelProgress, duelState, Terms, terms } from "./state";
import {
  COMMITMENT_BYTES,
  commitmentOf,
  OPENING_BYTES,
  playType,
  STATE_DIGEST,
  STATE_HASH_BYTES,
  Stance,
} from "./step";
import { transcript } from "./transcript";

const CHALLENGE_MILLIS: u32 = 12_000;

/** Its preface is the challenger's Open. */
export const speaker: Speaker = changetype<Speaker>(memory.data(offsetof<Speaker>(), 4));
speaker.compose = compose;
speaker.repeatMillis = repeatMillis;
speaker.frameBytes = (): u32 => (duelProgress.isConfirmed ? PLAY_FRAME_BYTES : PARTY_FRAME_BYTES);
speaker.sayTask = (): void => speaker.say();
speaker.speakTask = (): void => speaker.speak();
speaker.spokenTask = (): void => speaker.spoken();

function composeChallenge(): void {
  const packet = beginPacket(PacketType.Challenge).long(terms.peer).bytes(terms.idBytes, SESSION_ID_BYTES);
  terms.rules.write(packet.byte(PROTOCOL_VERSION).byte(GENERATION));
  packet.byte(terms.challengerPartySize).bytes(terms.seal, SEAL_BYTES).text(ownName());
}

function composeAccept(): void {
  const packet = beginPacket(PacketType.Accept).long(terms.peer).bytes(terms.idBytes, SESSION_ID_BYTES);
  terms.rules.write(writeGeneration(packet)).bytes(terms.publicKey, KEY_BYTES).text(ownName());
  terms.party(terms.side).write(packet);
}

function composeOpen(): void {
  appendTag(terms, terms.party(CHALLENGER).write(beginPacket(PacketType.Open).bytes(terms.publicKey, KEY_BYTES)), 0);
}

function ownStance(): Stance {
  if (duelState === DuelState.Committed) return Stance.Commitment;
  return duelState === DuelState.Opened ? Stance.Opening : Stance.None;
}

/** A Play packet, or the Stop of a duel that was stopped. */
export function composeWord(duel: Terms, progress: DuelProgress, stance: Stance): void {
  if (progress.stop) {
    appendTag(duel, beginPacket(PacketType.Stop).byte(progress.stop), 0);
    return;
  }
  const step = progress.step;
  const first = min(progress.peerStep, step);
  const packet = beginPacket(playType(step - first, stance)).byte(step);
  for (let opened = first; opened < step + <u32>(stance === Stance.Opening); opened++) {
    packet.bytes(changetype<usize>(progress.opening(opened)), OPENING_BYTES);
  }
  if (stance === Stance.Commitment) {
    packet.bytes(commitmentOf(duel.key, duel.side, step, progress.opening(step)), COMMITMENT_BYTES);
    packet.bytes(STATE_DIGEST, STATE_HASH_BYTES);
  }
  appendTag(duel, packet, step);
}

function compose(): bool {
  if (duelState === DuelState.Challenging) composeChallenge();
  else if (duelState === DuelState.Accepted) composeAccept();
  else if (!terms.isAgreed) beginPacket(PacketType.Withdraw).bytes(terms.tokenBytes, SESSION_ID_BYTES);
  else if (speaker.isPrefaceDue) composeOpen();
  else composeWord(terms, duelProgress, ownStance());
  return transcript.storeNotes();
}

function repeatMillis(): u32 {
  if (duelState === DuelState.Challenging)
    return max(CHALLENGE_MILLIS, 4 * radioSettings.preset.airtimeMillis(PARTY_FRAME_BYTES));
  if (duelState === DuelState.Committed || duelState === DuelState.Waiting) return speaker.playerMillis;
  return duelState === DuelState.Accepted || duelState === DuelState.Opened ? speaker.deviceMillis : 0;
}
