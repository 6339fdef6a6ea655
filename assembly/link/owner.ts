// Who this device plays as. link/ never opens a save: whoever has one says here how to read it.

import { Text } from "../core/text";
import { Build } from "../rules/party";

export { ownName } from "../mesh/names";

/** Fills in the party's member in a slot, or says that there is none. */
export type MemberReader = (slot: u32, build: Build, nickname: Text) => bool;

export let readOwnMember: MemberReader = (_slot: u32, _build: Build, _nickname: Text): bool => false;

export function setOwner(memberReader: MemberReader): void {
  readOwnMember = memberReader;
}
