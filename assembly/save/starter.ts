// A party for a card with no save. It is kept in the cartridge's own layout.

import { Member } from "../gen1/battle/state";
import { Build } from "../gen1/battle/stats";
import { emptyBag } from "../gen1/save/bag";
import { cartridge, PLAYER_NAME } from "../gen1/save/draft";
import { LONGEST_NAME } from "../gen1/save/layout";
import { setMoney } from "../gen1/save/trainer";
import { STARTER_TRAINER } from "../generated/letters";
import { entropy, packRead } from "../platform";
import { chunk } from "../store/card";
import { settleDraft } from "../store/open-save";
import { openStarterFile } from "../store/starter-file";
import { addCatch } from "./boxes";
import { setTrainerId } from "./player";
import { party } from "./rosters";

const FIRST_MONEY: u32 = 3000;

/** Opens a new trainer with one creature and an empty bag. */
export function beginStarter(build: Build): void {
  openStarterFile();
  cartridge.starter = build.species;
  cartridge.isStarterParty = true;
  packRead(STARTER_TRAINER, PLAYER_NAME, LONGEST_NAME);
  entropy(chunk, 2);
  setTrainerId(load<u16>(chunk));
  setMoney(FIRST_MONEY);
  emptyBag();
  party.resize(0);
  const healthy = changetype<Member>(chunk);
  build.buildMember(healthy);
  addCatch(build, healthy);
  settleDraft();
}
