import { NameRefusal } from "../../host/ts/generated/tallgrass.ts";
import { inOrderOf } from "../boundary.ts";
import type { Wording } from "../parts/wording.ts";
import { STARTER_TRAINER } from "../tables/letters.ts";

export const wording: Wording = {
  YourName: "Your name",
  StartersTrainer: STARTER_TRAINER,
  Nickname: "Nickname",
  // Whole rows of 19 keys. The second is for a Japanese save.
  NameKeypads: [
    "ABCDEFGHIJKLMNOPQRSTUVWXYZ .-!?',/():;abcdefghijklmnopqrstuvwxyz♂♀0123456789",
    "ABCDEFGHIJKMNOPRSTUWYZ -!?♂♀0123456789",
  ],
  NameRefusals: inOrderOf(NameRefusal, {
    None: "",
    Blank: "A name needs a letter.",
    TooLong: "A nickname has up to 10 letters or 5 kana, and a trainer 7 letters.",
    Unspellable: "This save has no letters for that. A Japanese one takes syllables, as in PIKACHUU.",
    Traded: "Only its original trainer can name it.",
    Egg: "An egg has no name yet.",
    CartridgesTrainer: "A cartridge's trainer keeps their name.",
    CableCode: "A link cable would garble a name that has a 7 or an 8.",
  }),
};
