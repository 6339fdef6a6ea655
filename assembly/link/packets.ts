/** The first byte of a packet. docs/formats.md gives the rest. */
export const enum PacketType {
  Hello = 0xc0,
  Challenge,
  Accept,
  Decline,
  Withdraw,
  Open,
  Stop,
  Recall,
  /** To 0xDF: the low four bits say what the packet holds. */
  Play = 0xd0,
  LastPlay = 0xdf,
}

/** Changes whenever two releases could no longer agree on a duel: the packets, the rules or the state's layout. */
export const PROTOCOL_VERSION: u32 = 1;
