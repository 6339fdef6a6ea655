// What this node is called on the air. The save's trainer name is here only if the player has chosen it.
import { ownPath } from "../core/path";
import { TEXT_HEADER, Text } from "../core/text";
import { Word } from "../generated/wording";
import { ownNode } from "./mesh";
import { LONGEST_SHORT_NAME } from "./nodes";
import { LONGEST_NODE_NAME, radioSettings } from "./settings";

const EXCLAMATION_MARK: u32 = 0x21;
const SPACE: u32 = 0x20;
const SLASH: u32 = 0x2f;
const DEFAULT_NAMES: u32 = 10_000;

const name = Text.over(memory.data(TEXT_HEADER + LONGEST_NODE_NAME), LONGEST_NODE_NAME);

export function defaultNameOf(node: u32, into: Text): Text {
  return into.say(Word.NamelessNode, node % DEFAULT_NAMES);
}

/** As Meshtastic writes a node's number. */
export function appendNodeId(node: u32, into: Text): Text {
  const digits = ownPath.clear().hex(node, 8);
  return into.glyph(EXCLAMATION_MARK).bytes(digits.start, digits.length);
}

/** The name in the radio's settings, or else one made of the node's number. */
export function ownName(): Text {
  return radioSettings.name.length > 0 ? name.clear().text(radioSettings.name) : defaultNameOf(ownNode, name.clear());
}

/** The start of the player's name, or the digits of the default one. It takes the place of `ownName`'s text. */
export function ownShortName(): Text {
  const chosen = radioSettings.name;
  name.clear();
  for (let at: u32 = 0; at < chosen.length && name.length < LONGEST_SHORT_NAME; at++) {
    // MonsterMesh cuts a name at either before it looks it up.
    if (chosen.glyphs[at] !== SPACE && chosen.glyphs[at] !== SLASH) name.glyph(chosen.glyphs[at]);
  }
  return name.length > 0 ? name : name.number(ownNode % DEFAULT_NAMES);
}
