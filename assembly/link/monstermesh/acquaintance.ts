// NodeInfo between us and MonsterMesh's nodes. Their `mmb` finds us only by ours, and some are heard only by theirs.
import { boardHas } from "../../core/board";
import { GAME_CHANNEL, isGamesChannel } from "../../mesh/held-channels";
import { ownNode, Packet } from "../../mesh/mesh";
import { isHeardNodeHomeMade, swapNodeInfo } from "../../mesh/node-info";
import { KnownNode, knowsUs, noteKnowsUs } from "../../mesh/nodes";
import { Feature } from "../../platform";
import {
  findNeighbour,
  heardName,
  meetNeighbour,
  NEIGHBOUR_LIMIT,
  Neighbour,
  neighbourCount,
  Trait,
} from "../neighbours";

/** There the list forgets who is one of ours, and airtime is short. */
export function hasManyNeighbours(): bool {
  return neighbourCount >= NEIGHBOUR_LIMIT / 2;
}

/** On the game's channel, which is the only one that we are sure to share. A stock node as the radio does this itself. */
export function swapWith(node: u32): void {
  if (!boardHas(Feature.StockNode)) swapNodeInfo(node, GAME_CHANNEL);
}

/** One is enough, since the others overhear it. */
export function introduceToStrangers(): void {
  for (let index: u32 = 0; index < neighbourCount && !hasManyNeighbours(); index++) {
    const neighbour = Neighbour.at(index);
    if (neighbour.has(Trait.Tallgrass) || neighbour.isAway || knowsUs(neighbour.node)) continue;
    swapWith(neighbour.node);
    return;
  }
}

/** Without a cartridge MonsterMesh sends no beacon after its first, but it announces itself on the game's channel. */
export function meetByNodeInfo(node: KnownNode, packet: Packet): void {
  if (isHeardNodeHomeMade || packet.id === 0 || !isGamesChannel(packet.channel)) return;
  if (packet.to === ownNode && packet.requestId !== 0) noteKnowsUs(packet.from, true);
  const known = findNeighbour(packet.from);
  meetNeighbour(packet, heardName.clear().text(known ? known.name : node.shortName)).mark(Trait.MonsterMesh, true);
}
