// channel.txt on the card: a Meshtastic channel URL, among any other text.
import { boardHas } from "../core/board";
import { shortDigest } from "../core/digest";
import { PATH_HEADER, Path } from "../core/path";
import { Text } from "../core/text";
import { CURSOR_BYTES, Reader, Writer } from "../core/wire";
import { CHANNEL_FILE, RICH_CHANNEL_FILE, URL_ADDS, URL_MARK } from "../generated/radio";
import { Word } from "../generated/wording";
import { Feature, fileRead, fileSize } from "../platform";
import { findRootFile, isInAnyCase, isRichText, isSpellingOf, ROOT_NAME_BYTES } from "../store/root-file";
import { storeSettings } from "../store/settings";
import { decodeBase64 } from "./base64";
import { applyChannelSet, holdChannels, judgeChannelSet } from "./channel-set";
import { channelsFile, loadChatChannels, storeChatChannels } from "./held-channels";
import { OUTBOX } from "./outbox";
import { radioSettings } from "./settings";

/** A URL with all eight channels takes about 650. */
const LONGEST_FILE: u32 = 1024;
const SPACE: u32 = 0x20;
const HASH: u32 = 0x23;

const path = changetype<Path>(memory.data(PATH_HEADER + ROOT_NAME_BYTES, 2));
const reader = changetype<Reader>(memory.data(CURSOR_BYTES, 4));
const decoded = changetype<Writer>(memory.data(CURSOR_BYTES, 4));

/** Why the file on the card was not used, or `Word.None`. */
export let channelFileError: Word = Word.None;
let isFound: bool = false;

/** The address after the first match, or 0. */
function findAfter(literal: usize, from: usize, end: usize): usize {
  const wanted = changetype<Text>(literal);
  for (let at = from; at + wanted.length <= end; at++) {
    if (isInAnyCase(at, wanted.start, wanted.length)) return at + wanted.length;
  }
  return 0;
}

function findByte(lowest: u32, highest: u32, from: usize, end: usize): usize {
  while (from < end && <u32>load<u8>(from) - lowest > highest - lowest) from++;
  return from;
}

function importUrl(content: usize, start: usize, end: usize): Word {
  const onlyAdds = findAfter(URL_ADDS, start, end) !== 0;
  const fragment = min(findByte(HASH, HASH, start, end) + 1, end);
  decodeBase64(reader.open(fragment, <u32>(end - fragment)), decoded.open(content, LONGEST_FILE));
  if (reader.failed) return Word.UrlDamaged;
  const digest = shortDigest(content, decoded.length) + <u32>onlyAdds;
  // A URL that release 0.1.0 took has yet to give its channels. A stock node as the radio has its own.
  const lacksChannels = digest !== channelsFile.urlDigest && !boardHas(Feature.StockNode);
  if (digest === radioSettings.urlDigest && !lacksChannels) return Word.None;
  const error = judgeChannelSet(content, decoded.length, onlyAdds);
  if (error !== Word.None) return error;
  if (lacksChannels && !takeChannels(digest, onlyAdds)) return Word.UrlTooManyChannels;
  if (digest === radioSettings.urlDigest) return Word.None;
  applyChannelSet(onlyAdds);
  radioSettings.urlDigest = digest;
  storeSettings();
  return Word.None;
}

function takeChannels(digest: u32, onlyAdds: bool): bool {
  if (!holdChannels(onlyAdds)) {
    loadChatChannels();
    return false;
  }
  channelsFile.urlDigest = digest;
  storeChatChannels();
  return true;
}

function importText(content: usize, end: usize): Word {
  if (findByte(0, 0, content, end) < end) return Word.UrlIsUtf16;
  if (fileSize(path.start, path.length) > <i32>LONGEST_FILE) return Word.UrlFileTooLong;
  const start = findAfter(URL_MARK, content, end);
  if (!start) return Word.UrlMissing;
  if (findAfter(URL_MARK, start, end)) return Word.UrlTwice;
  return importUrl(content, start, findByte(0, SPACE, start, end));
}

function importFile(content: usize): Word {
  const length = fileRead(path.start, path.length, 0, content, LONGEST_FILE);
  if (length < 0) return Word.UrlUnreadable;
  const isRich = isRichText(content, length);
  const error = importText(content, content + length);
  return isRich && error !== Word.None ? Word.UrlIsRichText : error;
}

/** A URL is taken once: what is changed on the device afterwards stands until it changes. */
function importThrough(scratch: usize): void {
  channelFileError = importFile(scratch);
  memory.fill(scratch, 0, LONGEST_FILE);
}

/** Before the radio starts, while the outbox, which is longer than the file, is empty. */
export function importChannelFile(): void {
  isFound = findRootFile(changetype<Text>(CHANNEL_FILE), path);
  if (isFound || findRootFile(changetype<Text>(RICH_CHANNEL_FILE), path)) importThrough(OUTBOX);
}

/** Takes a name in the root for the file, if it is the first to fit. Returns whether it did. */
export function considerChannelFile(name: Path, kibibyte: usize): bool {
  if (isFound || !isSpellingOf(changetype<Text>(CHANNEL_FILE), name)) return false;
  isFound = true;
  path.copy(name);
  importThrough(kibibyte);
  return true;
}
