// What a screen is written with. It is opened as `open(draw, menuKey)`, or with a `key` of its own that ends in
// `menuKey`. `draw` runs after every key, tick and frame, so it changes nothing and reads no file.
export { hint, title, titleNote } from "./kit/chrome";
export { ask, askDefaultNo, tell } from "./kit/dialog";
export { roomy } from "./kit/grid";
export {
  chosen,
  cycle,
  detail,
  entry,
  fitsRow,
  gap,
  gauge,
  highlight,
  line,
  list,
  menuKey,
  option,
  paragraph,
} from "./kit/menu";
export { announce, callPlayer, dropNews, mention } from "./kit/news";
export {
  backTo,
  close,
  closeAll,
  closeFrom,
  isOnTop,
  isOpen,
  isPlayerIdle,
  open,
  openForText,
  openIdle,
  replace,
} from "./kit/stack";
export { askText, typed } from "./kit/typing";
export { blank, padded, say } from "./kit/words";
