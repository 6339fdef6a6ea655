// Every packet of a duel is a broadcast, so that spectators and players behind a stock node hear it.
import { Packet, stopRelay } from "../../mesh/mesh";
import { PacketType } from "../packets";
import { hearRecall } from "./earlier";
import { hearAccept, hearDecline, hearOpen, hearWithdraw } from "./handshake";
import { hearChallenge } from "./invitation";
import { isDuelling, isInBattle, terms } from "./state";
import { hearPlay, hearStop } from "./turns";
import { forgetDuelOf, overhear } from "./watch";

function hearPeer(packet: Packet, type: PacketType): void {
  if (isDuelling()) stopRelay();
  if (isInBattle()) forgetDuelOf(packet.from);
  if (type >= PacketType.Play) hearPlay(packet);
  else if (type === PacketType.Accept) hearAccept(packet);
  else if (type === PacketType.Decline) hearDecline(packet);
  else if (type === PacketType.Open) hearOpen(packet);
  else if (type === PacketType.Stop) hearStop(packet);
}

export function hearDuelPacket(packet: Packet): void {
  const type: PacketType = packet.type;
  if (type === PacketType.Challenge) hearChallenge(packet);
  else if (type === PacketType.Withdraw) hearWithdraw(packet);
  else if (type === PacketType.Recall) hearRecall(packet);
  else if (packet.from === terms.peer) hearPeer(packet, type);
  overhear(packet.rewind());
}
