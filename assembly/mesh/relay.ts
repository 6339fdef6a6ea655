// Passing on other nodes' frames, by the rules of a stock node in its default role.
import { hasDutyCycle } from "./duty-cycle";
import { notePassedOver, takePassedOver } from "./history";
import { heardFrame, ownNode, RADIO_FRAME } from "./mesh";
import { cancelRelay, enqueue, freeOutgoing, Priority, waitingRelay } from "./outbox";
import { radioSettings } from "./settings";

function relay(length: u32, snr: i32): void {
  const outgoing = freeOutgoing(Priority.Relay);
  if (!outgoing) return;
  memory.copy(changetype<usize>(outgoing.frame), RADIO_FRAME, length);
  outgoing.frame.markRelayedBy(ownNode);
  outgoing.length = <u8>length;
  outgoing.snr = <i8>snr;
  outgoing.wasAskedOfUs = heardFrame.names(ownNode);
  enqueue(outgoing, Priority.Relay, null);
}

/** Scarce airtime is not spent on what came over the internet. */
function isWorthRelaying(): bool {
  if (radioSettings.neverRelays || (heardFrame.cameByMqtt && hasDutyCycle())) return false;
  return heardFrame.hopsLeft > 0 && heardFrame.id !== 0 && heardFrame.to !== ownNode;
}

/** A copy of a frame that we are about to relay. */
function hearCopy(): bool {
  const waiting = waitingRelay(heardFrame.from, heardFrame.id);
  if (!waiting) return false;
  // One with more hops left than the first had will reach further.
  if (heardFrame.hopsLeft > waiting.frame.hopsLeft + 1) waiting.frame.flags = heardFrame.flags - 1;
  else if (heardFrame.hopsTaken > 0 && !waiting.wasAskedOfUs) cancelRelay(heardFrame.from, heardFrame.id);
  return true;
}

/**
 * Before the frame is decrypted. It is relayed again if its sender repeats it, or if a node that had named another
 * relay makes its last try without one.
 */
export function considerRelay(length: u32, snr: i32, isCopy: bool): void {
  if ((isCopy && hearCopy()) || !isWorthRelaying()) return;
  if (heardFrame.namedRelay !== 0 && !heardFrame.names(ownNode)) notePassedOver(heardFrame);
  else if (!isCopy || takePassedOver(heardFrame) || heardFrame.hopsTaken === 0) relay(length, snr);
}
