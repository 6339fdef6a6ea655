// Starts the radio, and hands each packet to the conversation that it belongs to.

import { importChannelFile } from "../mesh/channel-file";
import { ChatNews, reportChat } from "../mesh/chat/arrivals";
import { startDutyCycle } from "../mesh/duty-cycle";
import { loadMesh, receiveFrame } from "../mesh/hearing";
import { ownNode, Packet, retune } from "../mesh/mesh";
import { observeNodes, restartNodeInfo } from "../mesh/node-info";
import { setRoomMaker } from "../store/thinning";
import { noticePeer } from "./duel/earlier";
import { hearDuelPacket } from "./duel/hearing";
import { restoreDuel } from "./duel/resuming";
import { hearGymPacket } from "./gym/hearing";
import { loadGym } from "./gym/hosted";
import { loadKnownTeams } from "./gym/known-teams";
import { importLadderFile } from "./gym/ladder-file";
import { GymPacket } from "./gym/packets";
import { restartBeacon } from "./monstermesh/beacon";
import { isBeacon, meetBeaconSender } from "./monstermesh/beacon-name";
import { hearForeignNode, hearMonsterMesh } from "./monstermesh/hearing";
import { Foreign, PLAYS_MONSTERMESH } from "./monstermesh/packets";
import { PacketType } from "./packets";
import { hearHello, restartPresence } from "./presence";
import { giveWayToSave } from "./room";
import { hearTradePacket, noticeTrader } from "./trade/hearing";
import { TradePacket } from "./trade/speaker";

function hearForeignPacket(packet: Packet): void {
  if (PLAYS_MONSTERMESH) hearMonsterMesh(packet);
  else if (isBeacon(packet)) meetBeaconSender(packet);
}

/** A packet of an unknown type is dropped without a reply. */
function deliver(packet: Packet): void {
  const type: i32 = packet.type;
  noticeTrader(packet.from);
  if (type === PacketType.Hello) hearHello(packet);
  else if (type >= TradePacket.Offer && type <= TradePacket.Stance) hearTradePacket(packet);
  else if (type > PacketType.Hello && type <= PacketType.LastPlay) hearDuelPacket(packet);
  else if (type >= GymPacket.Call) hearGymPacket(packet);
  else if (type >= Foreign.Beacon && type <= Foreign.LadderParties) hearForeignPacket(packet);
  if (type === PacketType.Hello) noticePeer(packet.from);
}

/** The node has joined the air, left it, or changed its channel or number. */
function rejoin(): void {
  restartNodeInfo();
  reportChat(ChatNews.Change);
  restartPresence();
  if (PLAYS_MONSTERMESH) restartBeacon();
}

export function applyRadioSettings(): void {
  retune();
  rejoin();
}

/** After the settings are loaded. */
export function startLink(): void {
  startDutyCycle();
  loadMesh();
  if (PLAYS_MONSTERMESH) observeNodes(hearForeignNode);
  importChannelFile();
  applyRadioSettings();
  restoreDuel();
  setRoomMaker(giveWayToSave);
  loadKnownTeams();
  loadGym();
  importLadderFile(false);
}

export function hearFrame(length: u32, snr: i32): void {
  const node = ownNode;
  const packet = receiveFrame(length, snr);
  if (packet) deliver(packet);
  if (ownNode !== node) rejoin();
}
