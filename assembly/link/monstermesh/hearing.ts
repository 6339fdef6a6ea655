import { ownNode, Packet, stopRelay } from "../../mesh/mesh";
import { isDuelling } from "../duel/state";
import { hosted } from "../gym/hosted";
import { readOwn } from "../own-party";
import { hearBeacon } from "./beacon";
import { isBeacon } from "./beacon-name";
import { hearForeignChallenge, hearFullState, hearUpdate } from "./client";
import { CLIENT, foreignDuel } from "./duel";
import { hearLadderPart, hearReply } from "./gym-challenger";
import { hearFightResult, hearLadderRequest, hearPing } from "./gym-host";
import { hearLockstep } from "./lockstep";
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
  } else if (type === Foreign.Accept) hearForeignAccept(packet);
  else if (type === Foreign.ActionV2) hearAction(packet);
  else if (type === Foreign.StateRequest) hearStateRequest();
}

export function hearMonsterMesh(packet: Packet): void {
  const type: i32 = packet.type;
  if (isBeacon(packet)) {
    hearBeacon(packet);
    return;
  }
  const session = packet.short();
  const sequence = packet.byte();
  if (packet.failed || type === Foreign.Forfeit) return;
  if (type >= Foreign.Ping) hearGymPacket(packet, type, session);
  else if (type <= Foreign.PartyMin || type === Foreign.Ready) hearLockstep(packet, session);
  else if (type === Foreign.Challenge) hearForeignChallenge(packet, session, !isDuelling() && readOwn(0));
  else if (packet.from === foreignDuel.peer && session === foreignDuel.session) hearPeer(packet, type, sequence);
}
