// What the last battle, or the last item, has brought, in the order that it came.

/** Beside each kind, its `value`. Those up to `Evolution` belong to a member. */
export const enum RewardKind {
  /** Points. */
  Exp,
  /** The new level. */
  Level,
  /** The `Word` that says why it grew no further. */
  Held,
  /** The move learnt. */
  Move,
  /** The new species. */
  Evolution,
  /** Money. */
  Prize,
  PayDay,
  /** The species. */
  CatchInParty,
  CatchInBox,
  DexSeen,
  DexOwned,
  /** The gym. */
  Badge,
  /** The ladder whose Champion fell. */
  Title,
  /** The ladder that this opened. */
  Tier,
  /** The route whose last trainer fell for the first time. */
  RouteBeaten,
  /** The gift: one that was handed over, and one that waits. */
  Gift,
  GiftWaits,
}

@unmanaged
export class Reward {
  /** A `RewardKind`. */
  kind: u8;
  slot: u8;
  value: u16;
}

/** Enough for six knock-outs shared by six members under Exp. All. Past it a reward is still given, but not listed. */
const REWARD_LIMIT: u32 = 144;
const REWARDS: usize = memory.data(REWARD_LIMIT * offsetof<Reward>(), 4);
let count: u32 = 0;

export function rewardCount(): u32 {
  return count;
}

export function rewardAt(index: u32): Reward {
  return changetype<Reward>(REWARDS + index * offsetof<Reward>());
}

export function clearRewards(): void {
  count = 0;
}

export function noteReward(kind: RewardKind, value: u32, slot: u32 = 0): void {
  assert(count < REWARD_LIMIT, "Too many rewards");
  if (count === REWARD_LIMIT) return;
  const reward = rewardAt(count++);
  reward.kind = <u8>kind;
  reward.slot = <u8>slot;
  reward.value = <u16>value;
}

/** Once in a battle is enough. */
export function noteHold(word: u32, slot: u32): void {
  if (lastValue(RewardKind.Held, slot) !== word) noteReward(RewardKind.Held, word, slot);
}

/** All the EXP of one member. */
export function expEarned(slot: u32): u32 {
  let total: u32 = 0;
  for (let index: u32 = 0; index < count; index++) {
    const reward = rewardAt(index);
    if (reward.kind === <u8>RewardKind.Exp && reward.slot === slot) total += reward.value;
  }
  return total;
}

/** Of a member's last reward of that kind, or 0. */
export function lastValue(kind: RewardKind, slot: u32): u32 {
  for (let index = count; index-- > 0; ) {
    const reward = rewardAt(index);
    if (reward.kind === <u8>kind && reward.slot === slot) return reward.value;
  }
  return 0;
}
