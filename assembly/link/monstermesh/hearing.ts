import { ownNode, Packet, stopRelay } from "../../mesh/mesh";
import { KnownNode } from "../../mesh/nodes";
import { isDuelling } from "../duel/state";
import { hosted } from "../gym/hosted";
import { readOwn } from "../own-party";
import { meetByNodeInfo } from "./acquaintance";
import { hearBeacon } from "./beacon";
import { isBeacon } from "./beacon-name";
import { hearForeignChallenge, hearForfeit, hearFullState, hearUpdate } from "./client";
import { CLIENT, foreignDuel } from "./duel";
import { hearLadderPart, hearReply } from "./gym-challenger";
import { hearFightResult, hearLadderRequest, hearPing, replyIfOwed } from "./gym-host";
import { Foreign } from "./packets";
import { hearAction, hearForeignAccept, hearStateRequest } from "./server";

function hearGymPacket(packet: Packet, type: i32, session: u32): void {
  const isForOurGym = hosted.isOpen && packet.to === ownNode;
  if (type === Foreign.Ping && hosted.isOpen) hearPing(packet);
  else if (type === Foreign.Reply) hearReply(packet);
  else if (type === Foreign.LadderRequest && isForOurGym) hearLadderRequest(packet, session);
  else if (type === Foreign.FightResult && isForOurGym) hearFightResult(packet);
  else if (type >= Foreign.LadderNames) hearLadderPart(packet, session);
}

function hearPeer(packet: Packet, type: i32, sequence: u32): void {
  stopRelay();
  if (foreignDuel.side === CLIENT) {
    if (type === Foreign.Update) hearUpdate(packet, sequence);
    else if (type === Foreign.FullState) hearFullState(packet, sequence);
    else if (type === Foreign.Forfeit) hearForfeit();
  } else if (type === Foreign.Accept || type === Foreign.LaterAccept) hearForeignAccept(packet);
  else if (type === Foreign.ActionV2) hearAction(packet);
  else if (type === Foreign.StateRequest) hearStateRequest();
}

export function hearForeignNode(node: KnownNode, packet: Packet): void {
  meetByNodeInfo(node, packet);
  if (hosted.isOpen) replyIfOwed(packet);
}

export function hearMonsterMesh(packet: Packet): void {
  const type: i32 = packet.type;
  if (isBeacon(packet)) {
    hearBeacon(packet);
    return;
  }
  const session = packet.short();
  const sequence = packet.byte();
  if (packet.failed) return;
  if (type >= Foreign.Ping) hearGymPacket(packet, type, session);
  else if (type === Foreign.Challenge || type === Foreign.LaterChallenge)
    hearForeignChallenge(packet, session, !isDuelling() && readOwn(0));
  else if (packet.from === foreignDuel.peer && session === foreignDuel.session) hearPeer(packet, type, sequence);
}
