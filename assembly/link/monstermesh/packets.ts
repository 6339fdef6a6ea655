// What MonsterMesh's packets have in common. docs/formats.md says which we speak.

import { withoutAccent } from "../../core/accents";
import { Text } from "../../core/text";
import { Writer } from "../../core/wire";
import { Glyph } from "../../generated/display";
import { beginPacket } from "../../mesh/mesh";
import { GENERATION } from "../../rules/party";

/**
 * Its parties have no items and only Generation 1's species. Elsewhere tools/binding.js leaves out every file of a folder
 * monstermesh/ but this one and beacon-name.ts, so test this before any use of them.
 */
export const PLAYS_MONSTERMESH: bool = GENERATION === 1;

export const enum Foreign {
  /** A shorter packet of this type starts a kind of duel that MonsterMesh no longer offers. */
  Beacon = 0x60,
  /** An action in that kind of duel. */
  KeepAlive,
  Forfeit,
  Update = 0x66,
  ActionV2,
  Challenge,
  Accept,
  StateRequest,
  FullState,
  LaterChallenge = 0x6d,
  LaterAccept,
  Ping = 0x70,
  Reply,
  FightResult = 0x73,
  LadderRequest,
  LadderNames,
  LadderParties,
}

export function beginForeign(type: Foreign, session: u32 = 0, sequence: u32 = 0): Writer {
  return beginPacket(type).short(session).byte(sequence);
}

/** MonsterMesh shows nothing but ASCII. */
export function asciiOf(glyph: u32): u32 {
  if (glyph - 0x20 < 0x5f) return glyph;
  if (glyph === Glyph.Female) return 0x46;
  if (glyph === Glyph.Male) return 0x4d;
  if (glyph === Glyph.Ellipsis) return 0x2e;
  return withoutAccent(glyph);
}

export function writeAscii(writer: Writer, text: Text): Writer {
  writer.byte(text.length);
  for (let at: u32 = 0; at < text.length; at++) writer.byte(asciiOf(text.glyphs[at]));
  return writer;
}
