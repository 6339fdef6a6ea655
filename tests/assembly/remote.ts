// A module that does as it is told, so that tests can hand a host's imports anything. tests/host/remote.ts tells it.
import {
  aesCcm,
  aesCtr,
  battery,
  clock,
  entropy,
  fileList,
  fileRead,
  fileRemove,
  fileSize,
  fileSync,
  fileWrite,
  log,
  NEVER,
  packRead,
  radioSend,
  radioTune,
  screenShow,
  sha256Add,
  sha256Finish,
  x25519,
} from "../../assembly/platform";

/** What a frame holds. The bytes for `poke` follow it. */
@unmanaged
class Order {
  verb: u32;
  a: u32;
  b: u32;
  c: u32;
  d: u32;
  e: u32;
}

const FRAME: usize = memory.data(255, 4);
const ANSWER: usize = memory.data(4, 4);
const SCRATCH: usize = memory.data(8192, 8);

let ordersObeyed: u32 = 0;

function descend(depth: u32): u32 {
  return depth === 0 ? clock() : descend(depth - 1) ^ descend(0);
}

function seven(): u32 {
  return 7;
}

function perform(order: Order): void {
  const verb = order.verb;
  if (verb === 0) screenShow(order.a, order.b, order.c);
  if (verb === 1) packRead(order.a, order.b, order.c);
  if (verb === 2) entropy(order.a, order.b);
  if (verb === 3) log(order.a, order.b);
  if (verb === 4) aesCtr(order.a, order.b, order.c, order.d, order.e);
  if (verb === 5) sha256Add(order.a, order.b, order.c);
  if (verb === 6) sha256Finish(order.a, order.b);
  if (verb === 7) memory.copy(order.a, FRAME + offsetof<Order>(), order.b);
  if (verb === 8) unreachable();
}

function obey(order: Order): u32 {
  const verb = order.verb;
  if (verb === 9) return fileSize(order.a, order.b);
  if (verb === 10) return fileRead(order.a, order.b, order.c, order.d, order.e);
  if (verb === 11) return fileWrite(order.a, order.b, order.c, order.d, order.e);
  if (verb === 12) return fileSync();
  if (verb === 13) return fileRemove(order.a, order.b);
  if (verb === 14) return fileList(order.a, order.b, order.c, order.d, order.e);
  if (verb === 15) return <u32>radioTune(order.a, order.b, order.c, order.d, order.e);
  if (verb === 16) return radioSend(order.a, order.b);
  if (verb === 17) return clock();
  if (verb === 18) return battery();
  if (verb === 19) return <u32>x25519(order.a, order.b, order.c);
  if (verb === 20) return <u32>SCRATCH;
  if (verb === 21) return descend(order.a);
  if (verb === 22) return load<u8>(order.a);
  if (verb === 23) return ordersObeyed;
  if (verb === 24) return order.a === 0 ? seven.index : order.a === 1 ? battery.index : descend.index;
  if (verb === 25) return call_indirect<u32>(order.a);
  if (verb === 26) return load<u32>(order.a, 8);
  if (verb === 27) store<u32>(order.a, order.b, 8);
  if (verb === 28) return <u32>aesCcm(order.a, order.b, order.c, order.d, order.e !== 0);
  perform(order);
  return 0;
}

export function boot(_columns: u32, _rows: u32, _features: u32): u32 {
  return NEVER;
}

/** Sends the key, for a test on another board to hear. */
export function key(key: u32): u32 {
  store<u8>(ANSWER, key);
  radioSend(ANSWER, 1);
  return NEVER;
}

export function tick(): u32 {
  return NEVER;
}

export function frameBuffer(): usize {
  return FRAME;
}

/** Logs a frame that is too short for an order. */
export function frame(length: u32, _snr: i32): u32 {
  if (length < offsetof<Order>()) {
    log(FRAME, length);
  } else {
    store<u32>(ANSWER, obey(changetype<Order>(FRAME)));
    ordersObeyed++;
    radioSend(ANSWER, 4);
  }
  return NEVER;
}
