// A party for a card with no save. It is kept in the cartridge's own layout.

import { STARTER_TRAINER } from "../../generated/letters";
import { entropy, packRead } from "../../platform";
import { chunk } from "../../store/card";
import { settleDraft } from "../../store/open-save";
import { openStarterFile } from "../../store/starter-file";
import { Member } from "../battle/state";
import { Build } from "../battle/stats";
import { resizeBag } from "./bag";
import { addCatch } from "./boxes";
import { cartridge, HEAD, party } from "./draft";
import { LONGEST_NAME } from "./layout";
import { setMoney, setTrainerId } from "./trainer";

const FIRST_MONEY: u32 = 3000;

/** Opens a new trainer with one creature and an empty bag. */
export function beginStarter(build: Build): void {
  openStarterFile();
  cartridge.starter = build.species;
  packRead(STARTER_TRAINER, HEAD, LONGEST_NAME);
  entropy(chunk, 2);
  setTrainerId(load<u16>(chunk));
  setMoney(FIRST_MONEY);
  resizeBag(0);
  party.resize(0);
  const healthy = changetype<Member>(chunk);
  build.buildMember(healthy);
  addCatch(build, healthy);
  settleDraft();
}
