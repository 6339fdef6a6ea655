// Reads an UPDATE and writes a server's packets from the state that it leaves: our dice never give MonsterMesh's example.

import { BattleKind } from "../../assembly/battle/ending";
import { CURSOR_BYTES, Reader } from "../../assembly/core/wire";
import { writeFullState } from "../../assembly/link/monstermesh/full-state";
import { beginForeign, Foreign } from "../../assembly/link/monstermesh/packets";
import { applyUpdate, ForeignResult, scanUpdate, writeUpdate } from "../../assembly/link/monstermesh/update";
import { RADIO_FRAME } from "../../assembly/mesh/mesh";
import { Build } from "../../assembly/rules/party";
import { enlistBuild, newBattle, startBattle } from "../../assembly/rules/setup";

const build = changetype<Build>(memory.data(offsetof<Build>(), 4));
const reader = changetype<Reader>(memory.data(CURSOR_BYTES, 4));

export { RADIO_FRAME };

/** Takes an UPDATE's body from `RADIO_FRAME`, for one member a side, and says whether its hash holds. */
export function readUpdate(length: u32): bool {
  newBattle(BattleKind.Link, 0, 0);
  build.species = build.level = 7;
  build.packedMoves = 1;
  for (let side: u32 = 0; side < 2; side++) enlistBuild(side, build);
  startBattle();
  return scanUpdate(reader.open(RADIO_FRAME, length)) && applyUpdate();
}

/** Leaves an UPDATE or a FULL_STATE at `RADIO_FRAME`, and returns its length. */
export function write(type: Foreign, session: u32, sequence: u32): u32 {
  const packet = beginForeign(type, session, sequence);
  if (type === Foreign.Update) writeUpdate(packet, ForeignResult.None);
  else writeFullState(packet);
  memory.copy(RADIO_FRAME, packet.start, packet.length);
  return packet.length;
}
