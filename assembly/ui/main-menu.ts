import { Colour } from "../generated/display";
import { PLAYS_JOURNEY } from "../generated/edition";
import { Word } from "../generated/wording";
import { money, ownedCount, party, showPlayerName } from "../rules/save";
import { isPartyLocked } from "../rules/trade";
import { save } from "../store/open-save";
import { batteryMark } from "./battery";
import { appearanceOfRecord, creatureColumns, creatureRows, portrait } from "./creature";
import { journeyEntry } from "./journey-entry";
import { blank, entry, menuKey, openIdle, roomy, say, title, titleNote } from "./kit";
import { columns, fill, put, rows, style } from "./kit/grid";
import { openBag } from "./league/bag";
import { openBoxes } from "./league/boxes";
import { openExplore } from "./league/explore";
import { giftsEntry } from "./league/gifts";
import { openLadder } from "./league/ladder";
import { openRecords } from "./league/records";
import { openShop } from "./league/shop";
import { openDex } from "./league/whereabouts";
import { messagesEntry } from "./messages/list";
import { openParty } from "./party";
import { nearEntry } from "./radio/near";
import { openSaveMenu } from "./save/menu";
import { openSettings } from "./settings";
import { tradeEntry } from "./trade/screen";

export function openMainMenu(): void {
  openIdle(draw, menuKey);
}

function draw(): void {
  title(say(Word.GameName));
  titleNote(batteryMark(blank()));
  // A journey has no party at first.
  const hasParty = save.isOpen && (!PLAYS_JOURNEY || party.count > 0);
  const canPlay = hasParty && !isPartyLocked();
  if (hasParty) drawTrainer();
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
}

/** The party's leader beside the menu, and where there is room the trainer's card below it. */
function drawTrainer(): void {
  portrait(appearanceOfRecord(party.record(0)));
  if (!roomy) return;
  const left = columns - creatureColumns();
  const ground = 2 + creatureRows();
  const look = style(Colour.Night, Colour.Meadow);
  fill(left, ground, columns, rows - 1 - ground, look);
  put(left + 2, ground + 1, showPlayerName(blank()), look);
  put(left + 2, ground + 2, say(Word.MoneyHeld, money()), style(Colour.Forest, Colour.Meadow));
  put(left + 2, ground + 3, say(Word.SpeciesOwned, ownedCount()), style(Colour.Forest, Colour.Meadow));
}
