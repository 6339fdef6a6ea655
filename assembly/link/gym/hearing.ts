import { Packet } from "../../mesh/mesh";
import { noticeGym } from "./challenge";
import { hearTeams, hearTicket, hearVerdict } from "./challenger";
import { hearAdvert } from "./directory";
import { hearCall, hearRequest } from "./host";
import { hosted } from "./hosted";
import { hearClaim } from "./judge";
import { GymPacket } from "./packets";
import { isVerifiedVisit, visited } from "./visit";

function hearAsHost(packet: Packet, type: i32): void {
  if (type === GymPacket.Call) hearCall(packet);
  else if (type === GymPacket.Request) hearRequest(packet);
  else if (type === GymPacket.Claim) hearClaim(packet);
}

function hearAsChallenger(packet: Packet, type: i32): void {
  if (type === GymPacket.Ticket) hearTicket(packet);
  else if (type === GymPacket.Teams) hearTeams(packet);
  else if (type === GymPacket.Verdict) hearVerdict(packet);
}

export function hearGymPacket(packet: Packet): void {
  if (packet.type === GymPacket.Advert) {
    hearAdvert(packet);
    noticeGym(packet.from);
  }
  if (hosted.isOpen) hearAsHost(packet, packet.type);
  if (packet.from === visited.node && isVerifiedVisit()) hearAsChallenger(packet, packet.type);
}
