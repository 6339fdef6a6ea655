import { Colour } from "../generated/display";
import { PLAYS_JOURNEY } from "../generated/edition";
import { Word } from "../generated/wording";
import { badgeCount } from "../league/ladder";
import { Facing } from "../pictures/sprite";
import { money, ownedCount, party, showPlayerName } from "../rules/save";
import { isPartyLocked } from "../rules/trade";
import { save } from "../store/open-save";
import { batteryMark } from "./battery";
import { appearanceOfRecord, creatureColumns, creatureRows, portrait, putCreature } from "./creature";
import { journeyEntry } from "./journey-entry";
import { blank, entry, menuKey, openIdle, roomy, say, title, titleNote } from "./kit";
import { columns, fill, put, rows, style } from "./kit/grid";
import { narrow } from "./kit/menu";
import { openBag } from "./league/bag";
import { openBoxes } from "./league/boxes";
import { openExplore } from "./league/explore";
import { giftsEntry } from "./league/gifts";
import { goToSuggestion } from "./league/guide";
import { openLadder } from "./league/ladder";
import { openRecords } from "./league/records";
import { openShop } from "./league/shop";
import { setGuide, suggestionEntry, suggestionHint } from "./league/suggestion-row";
import { openDex } from "./league/whereabouts";
import { messagesEntry } from "./messages/list";
import { openParty } from "./party";
import { nearEntry } from "./radio/near";
import { openSaveMenu } from "./save/menu";
import { openSettings } from "./settings";
import { tradeEntry } from "./trade/screen";

export function openMainMenu(): void {
  setGuide(goToSuggestion);
  openIdle(draw, menuKey);
}

function draw(): void {
  title(say(Word.GameName));
  titleNote(batteryMark(blank()));
  // A journey has no party at first.
  const hasParty = save.isOpen && (!PLAYS_JOURNEY || party.count > 0);
  const canPlay = hasParty && !isPartyLocked();
  if (hasParty && roomy) drawTrainer();
  if (canPlay) suggestionEntry();
  if (hasParty && !roomy) drawSmallLeader();
  if (canPlay) {
    entry(say(Word.LadderMenu), openLadder);
    entry(say(Word.ExploreMenu), openExplore);
  }
  journeyEntry();
  nearEntry();
  messagesEntry();
  if (canPlay) {
    entry(say(Word.Party), openParty);
    entry(say(Word.BagMenu), openBag);
    entry(say(Word.ShopMenu), openShop);
    entry(say(Word.BoxesMenu), openBoxes);
    giftsEntry();
    entry(say(Word.DexMenu), openDex);
    entry(say(Word.RecordsMenu), openRecords);
  }
  if (hasParty) tradeEntry();
  entry(say(Word.SaveMenu), openSaveMenu);
  entry(say(Word.Settings), openSettings);
  suggestionHint();
}

/** It leaves the first row the whole width, which a suggestion needs. */
function drawSmallLeader(): void {
  putCreature(0, appearanceOfRecord(party.record(0)), Facing.Front, columns - creatureColumns(), 2);
  narrow(creatureColumns());
}

/** The party's leader beside the menu, and the trainer's card below it. */
function drawTrainer(): void {
  portrait(appearanceOfRecord(party.record(0)));
  const left = columns - creatureColumns();
  const ground = 2 + creatureRows();
  const look = style(Colour.Night, Colour.Meadow);
  fill(left, ground, columns, rows - 1 - ground, look);
  put(left + 2, ground + 1, showPlayerName(blank()), look);
  put(left + 2, ground + 2, say(Word.MoneyHeld, money()), style(Colour.Forest, Colour.Meadow));
  put(left + 2, ground + 3, say(Word.SpeciesOwned, ownedCount()), style(Colour.Forest, Colour.Meadow));
  put(left + 2, ground + 4, say(Word.BadgesHeld, badgeCount()), style(Colour.Forest, Colour.Meadow));
}
