// From a challenge to the first step: Challenge, Accept, Open. The challenger is bound to its party and its public key
// before it sees the other's, and shows them only after the other has given its own.
import { ownNode, Packet } from "../../mesh/mesh";
import { MOST_HOPS } from "../../mesh/settings";
import {
  CANDIDATE_KEY,
  deriveKey,
  drawId,
  drawKeyPair,
  hasPeersTag,
  idOfToken,
  sealOf,
  TAG_BYTES,
  trustCandidateKey,
} from "../../session/keys";
import { KEY_BYTES, SEAL_BYTES, SESSION_ID_BYTES } from "../../session/session";
import { readGeneration } from "../generation";
import { heardName, hopsTo, nameOfNode } from "../neighbours";
import { isCarried } from "./airtime";
import { finish, restartDeadline } from "./ending";
import { closeInvitation, declineFor, declineInvitation, invitation, isInvited } from "./invitation";
import { isPossible, Party } from "./party";
import { Cause, DuelOutcome, Who } from "./results";
import { Rules } from "./rules";
import { speaker } from "./speaker";
import {
  CHALLENGER,
  clearDuel,
  DuelState,
  duelProgress,
  duelState,
  enter,
  isDuelling,
  setRejoining,
  terms,
} from "./state";
import { beginTranscript, transcript } from "./transcript";
import { beginBattle } from "./turns";

function prepare(side: u32, peer: u32, rules: Rules, party: Party): bool {
  if (isDuelling() || ownNode === 0 || !isCarried(rules) || !isPossible(party, rules)) return false;
  clearDuel();
  terms.side = <u8>side;
  terms.peer = peer;
  terms.rules.copyFrom(rules);
  terms.party(side).copyFrom(party);
  drawKeyPair(terms);
  return true;
}

export function propose(state: DuelState, hops: u32): void {
  speaker.reset(hops);
  enter(state);
  restartDeadline();
  speaker.say();
}

/** False unless the duel `isCarried` and our party `isPossible`. It accepts the same challenge from the peer. */
export function challenge(peer: u32, rules: Rules, party: Party): bool {
  if (isInvited && invitation.from === peer && invitation.rules.equals(rules)) return acceptInvitation(party);
  if (!prepare(CHALLENGER, peer, rules, party)) return false;
  declineInvitation();
  nameOfNode(peer, terms.peerName);
  drawId(terms);
  terms.challengerPartySize = party.size;
  memory.copy(terms.seal, sealOf(terms, terms.publicKey, party), SEAL_BYTES);
  propose(DuelState.Challenging, hopsTo(peer, MOST_HOPS));
  return true;
}

/** As `challenge`, for the open invitation. */
export function acceptInvitation(party: Party): bool {
  if (isInvited && !isCarried(invitation.rules)) declineFor(Cause.NoAirtime);
  if (!isInvited || !prepare(CHALLENGER ^ 1, invitation.from, invitation.rules, party)) return false;
  terms.peerName.text(invitation.name);
  terms.id = invitation.session;
  terms.challengerPartySize = invitation.partySize;
  memory.copy(terms.seal, invitation.seal, SEAL_BYTES);
  beginTranscript();
  closeInvitation();
  propose(DuelState.Accepted, invitation.hops);
  return true;
}

function deriveDuelKey(peerKey: usize): bool {
  return deriveKey(terms, peerKey, offsetof<Rules>(), terms.party(0), terms.party(1));
}

function agree(packet: Packet): void {
  trustCandidateKey(terms);
  setRejoining(false);
  speaker.notePeerHops(packet.hops, true);
  speaker.cancelRepeats();
  speaker.hush();
}

function namesOurSession(packet: Packet): bool {
  const session = packet.take(SESSION_ID_BYTES);
  return !packet.failed && terms.side === CHALLENGER && load<u64>(session) === terms.id;
}

export function hearAccept(packet: Packet): void {
  if (packet.long() !== ownNode || !namesOurSession(packet) || duelState === DuelState.Resuming) return;
  if (duelState !== DuelState.Challenging) {
    if (!terms.isAgreed) speaker.sayAgain();
    else if (!duelProgress.isConfirmed) speaker.sayPrefaceAgain();
    return;
  }
  if (!readGeneration(packet)) return;
  // The rules are repeated for spectators. Ours go into the key.
  packet.take(offsetof<Rules>());
  const peerKey = packet.take(KEY_BYTES);
  packet.text(heardName);
  if (!terms.party(CHALLENGER ^ 1).read(packet, packet.left) || !deriveDuelKey(peerKey)) return;
  if (heardName.length > 0) terms.peerName.clear().text(heardName);
  agree(packet);
  beginTranscript();
  beginBattle();
  speaker.sayPreface();
}

export function hearOpen(packet: Packet): void {
  if (duelState !== DuelState.Accepted) return;
  const peerKey = packet.take(KEY_BYTES);
  const party = terms.party(CHALLENGER);
  if (!party.read(packet, packet.left - TAG_BYTES) || party.size !== terms.challengerPartySize) return;
  if (memory.compare(sealOf(terms, peerKey, party), terms.seal, SEAL_BYTES) !== 0) return;
  if (!deriveDuelKey(peerKey) || !hasPeersTag(terms, packet, CANDIDATE_KEY, 0)) return;
  agree(packet);
  duelProgress.isConfirmed = true;
  transcript.storeTerms();
  beginBattle();
}

export function hearDecline(packet: Packet): void {
  if (duelState !== DuelState.Challenging || !namesOurSession(packet)) return;
  const cause: Cause = packet.byte();
  if (packet.isSound && cause >= Cause.Unanswered && cause <= Cause.NoAirtime)
    finish(DuelOutcome.Void, cause, Who.Peer);
}

/** Only the challenger knows the token that hashes to the session, so nobody else can call a duel off. */
export function hearWithdraw(packet: Packet): void {
  const token = packet.take(SESSION_ID_BYTES);
  if (!packet.isSound) return;
  const session = idOfToken(token);
  if (session === invitation.session) closeInvitation();
  if (duelState === DuelState.Accepted && session === terms.id) finish(DuelOutcome.Void, Cause.Withdrawn, Who.Peer);
}
