import type { Wording } from "../../parts/wording.ts";

/** What the world says in its own words. Everything else that it says is read from the ROM. */
export const wording: Wording = {
  // In the order of `SPECIAL_LETTERS` in assembly/world/text/letters.ts.
  RomLetters: ` | |POKé||PKMN|POKé|……|PC|TM|ROCKET|.|:|'|"|PO|KE|"|"|·|…|◀|▶|▶|▶|▼|₽`.split("|"),

  RefusedByName: "Journey does not play {word}. Everything is as it was before.",
  LackedByName: "Journey does not have {word}.",
  TowerRefused: "Journey does not play the Battle Tower's rooms. Everything is as it was before.",
  UnknownSpecial: "Special {number} is not one of Crystal's. Everything is as it was before.",
  UnknownRoutine: "The routine at byte {number} of the ROM is not known. Everything is as it was before.",
  UnknownCommand: "Script command {number} cannot be played. Everything is as it was before.",
  UnknownMap: "Map {number} is not one of Crystal's. Everything is as it was before.",
  EndlessScript: "This script does not end. Everything is as it was before.",
  CallbackWaits: "This map asks a question while it loads. Everything is as it was before.",
  GlitchRefused: "That creature cannot exist. Everything is as it was before.",
  RomLost: "The ROM can't be read. Is the card still in?",

  SharedHealth: "{number} HP was shared.",
  SumOfMoney: "₽{number}",
  AmountKept: "x{number}",
  MartServices: ["Buy", "Sell", "Quit"],
  PcAccounts: ["Boxes", "Your PC", "Oak's PC", "Hall of Fame"],
  PcErrands: ["Withdraw item", "Deposit item", "Toss item", "Mailbox", "Decorate"],
  PcTurnOff: "Turn off",
  BeforeAuthor: "\nFrom ",
  MailErrands: ["Read", "Put in pack", "Attach"],
  DecorationPlaces: ["Bed", "Carpet", "Plant", "Poster", "Console", "Big doll", "Left ornament", "Right ornament"],
  PutDecorationAway: "Put it away",
  BankErrands: ["Take", "Give", "Change", "Cancel"],
  PresentFloor: "Here",
  RemembersPassword: ["Yes", "No"],
  CardSuits: ["Pikachu", "Jigglypuff", "Poliwag", "Oddish"],
  CardOdds: "{number} left, pays {number}",
  CardWins: "! You win {number} coins.",
  CardLoses: ". You win nothing.",
  EitherSuit: "{word}/{word}",
  EitherNumber: "{number} or {number}",
  TowerErrands: ["Challenge", "Explanation", "Cancel"],
};
