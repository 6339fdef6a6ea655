import { BoxRefusal, StoreError } from "../../host/ts/generated/tallgrass.ts";
import { inOrderOf } from "../boundary.ts";
import { GENERATION } from "../generation.ts";
import type { Wording } from "../parts/wording.ts";
import { LANGUAGES } from "../tables/letters.ts";

const { GlitchMove, NoMove, GlitchLevel, GlitchStats } = StoreError;
const SIT_OUT_CAUSES = {
  GlitchMove: "a glitch move",
  NoMove: "no move",
  GlitchLevel: "a level outside 1 to 100",
  GlitchStats: "a stat of 0",
};
const blame = (cause: string): string => `Party member {number} has ${cause}, and no other can fight here.`;

export const wording: Wording = {
  LanguageNames: LANGUAGES,
  StoreErrors: inOrderOf(StoreError, {
    None: "",
    NotFound: "The save is not on the card.",
    NoCard: "There is no card, or it was pulled out, or it is not FAT32.",
    Full: "The card is full.",
    Failed: "The card could not be read or written. It may be write-protected or failing.",
    Locked: "Another program is using this card.",
    Changed: "The save changed on the card after it was opened, so nothing was written over it.",
    PathTooLong: "The file's path is too long. Move it or give it a shorter name.",
    NewerProgress: "This trainer's progress was written by a newer Tallgrass. Update to play on.",
    NewerJournal: "A newer Tallgrass was cut off while saving to this card. Update to finish that.",
    DamagedBackup: "This backup is damaged.",
    Trading: "A trade is unfinished. Finish or cancel it before you restore a backup.",
    Blank: "The file is blank: the game was never saved to it.",
    TooShort: "The file is shorter than a save (32 KiB).",
    TooLarge: "The file is too large to be a save.",
    BadChecksum: "The save's checksum is wrong: the cartridge would call it destroyed.",
    OtherGeneration:
      GENERATION === 1
        ? "This is a Generation 2 save (Gold, Silver or Crystal), which needs that edition."
        : "This is a Generation 1 save (Red, Blue or Yellow), which needs that edition.",
    Korean: "This is a save of Korean Gold or Silver, whose layout is not supported.",
    UnknownLayout: "This looks like a save of a changed Gold, Silver or Crystal, which keeps its data elsewhere.",
    Generation3: "This is a Generation 3 save (Game Boy Advance), which is not supported.",
    SaveState: "This is an emulator's save state. Save inside the game and use that file.",
    Compressed: "The file is compressed. Unpack it, or export a plain save.",
    Wrapped: "The file has a Switch header before the save. Convert it to a plain save.",
    NotASave: "This is not a save of Generation 1 or 2. If it is a save state, save inside the game.",
    EmptyParty: "The party is empty. Get your first creature in the game and save again.",
    DamagedLists: "The save's party list is garbled.",
    GlitchSpecies: "Party member {number} is a glitch species. Box it in the game first.",
    MismatchedSpecies: "Party member {number} is a glitch: it is stored as two different species.",
    GlitchMove: blame(SIT_OUT_CAUSES.GlitchMove),
    NoMove: blame(SIT_OUT_CAUSES.NoMove),
    GlitchLevel: blame(SIT_OUT_CAUSES.GlitchLevel),
    GlitchStats: blame(SIT_OUT_CAUSES.GlitchStats),
    Egg: "Party member {number} is an egg, and no other can fight here.",
  }),
  SitOutCauses: inOrderOf({ GlitchMove, NoMove, GlitchLevel, GlitchStats }, SIT_OUT_CAUSES),
  SitsOut: "sits out",
  SitsOutBecause: "It has {word}, so it sits out and is left as it is.",
  EggSitsOut: "It is an egg, so it sits out. It hatches only on the cartridge.",
  BoxRefusals: inOrderOf(BoxRefusal, {
    None: "",
    Unreadable: "The box could not be read from the card.",
    Damaged: "This box is garbled, so it is left alone.",
    Uncommitted: "The last change to a box has not been saved yet.",
    BoxFull: "The box is full.",
    PartyFull: "The party is full.",
    LastStanding: "The party needs someone who can fight.",
    LastHolder: "Nobody else in the party knows its HM move. Save in a Pokémon Center first.",
    LastHolderForGood: "Nobody else in the party knows its HM move. Save in a mainland Pokémon Center first.",
    Glitch: "That one is a glitch and cannot battle here.",
    Egg: "An egg stays where it is. Move it on the cartridge.",
    Held: "",
  }).slice(0, BoxRefusal.Held),
};
