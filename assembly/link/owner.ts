// Who this device plays as. link/ never opens a save: whoever has one says here how to read it.

import { TEXT_HEADER, Text } from "../core/text";
import { ownNode } from "../mesh/mesh";
import { LONGEST_NODE_NAME, radioSettings } from "../mesh/settings";
import { Build } from "../rules/party";
import { defaultNameOf } from "./neighbours";

/** Fills in the party's member in a slot, or says that there is none. */
export type MemberReader = (slot: u32, build: Build, nickname: Text) => bool;
/** Appends the trainer's name, if there is a trainer. */
export type NameReader = (into: Text) => void;

export let readOwnMember: MemberReader = (_slot: u32, _build: Build, _nickname: Text): bool => false;
let readTrainerName: NameReader = (_into: Text): void => {};

const name = Text.over(memory.data(TEXT_HEADER + LONGEST_NODE_NAME), LONGEST_NODE_NAME);

export function setOwner(nameReader: NameReader, memberReader: MemberReader): void {
  readTrainerName = nameReader;
  readOwnMember = memberReader;
}

/** The name in the radio's settings, or else the trainer's, or else one made of the node's number. */
export function ownName(): Text {
  name.clear().text(radioSettings.name);
  if (name.length === 0) readTrainerName(name);
  return name.length > 0 ? name : defaultNameOf(ownNode, name);
}
