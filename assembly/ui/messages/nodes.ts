// The nodes that have given their names, from which the player picks one to write to.
import { boardHas } from "../../core/board";
import { Colour } from "../../generated/display";
import { Word } from "../../generated/wording";
import { directLog } from "../../mesh/chat/log";
import { BROADCAST } from "../../mesh/frame";
import { ownNode } from "../../mesh/mesh";
import { appendNodeId } from "../../mesh/names";
import { swapNodeInfo } from "../../mesh/node-info";
import { NODE_LIMIT, nodeInSlot } from "../../mesh/nodes";
import { Feature } from "../../platform";
import { blank, chosen, close, detail, entry, gap, highlight, open, paragraph, roomy, say, tell, title } from "../kit";
import { openConversation } from "./conversation";
import { addRow, fillRowsBy, firstRow, hasMoreRows, rowAfter, rowsKey } from "./rows";

/** The small panel has room for the end of a number, which is what Meshtastic's default names show. */
const SHORT_ID_GLYPHS: u32 = 4;

let firstSlot: u32 = 0;
let nextSlot: u32 = 0;

export function openNodes(): void {
  open(draw, rowsKey);
  showFrom(0);
}

function showFrom(slot: u32): void {
  firstSlot = slot;
  fillRowsBy(fill);
  highlight(0);
}

function fill(): void {
  for (nextSlot = firstSlot; nextSlot < NODE_LIMIT; nextSlot++) {
    const known = nodeInSlot(nextSlot);
    if (known && !addRow(true, known.node)) return;
  }
}

function draw(): void {
  title(say(Word.NewConversation));
  if (!firstRow()) paragraph(say(Word.NoNodesYet), Colour.Slate);
  for (let row = firstRow(); row; row = rowAfter(row)) {
    entry(row.name, pick, row.peer);
    const id = appendNodeId(row.peer, blank());
    detail(roomy ? id : blank().bytes(id.start + id.length - SHORT_ID_GLYPHS, SHORT_ID_GLYPHS));
  }
  gap();
  if (hasMoreRows || firstSlot > 0) entry(say(Word.MoreRows), (): void => showFrom(nextSlot % NODE_LIMIT));
  if (ownNode !== 0 && !boardHas(Feature.StockNode)) entry(say(Word.AskForNames), askEverybody);
}

function pick(): void {
  const node = chosen();
  close();
  openConversation(directLog, node);
}

function askEverybody(): void {
  swapNodeInfo(BROADCAST);
  tell(say(Word.NamesAsked));
}
