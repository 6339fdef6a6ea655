// Does on the computer what the device does at boot, to a copy of its card and inbox. It is built as WebAssembly, so
// that the commands and the page share it. card-image.ts is its host.
#include <string.h>

#include "../card/card.h"
#include "../card/flash.h"
#include "../card/inbox.h"

#define IMPORT(name) __attribute__((import_module("host"), import_name(#name))) name
#define EXPORT(name) __attribute__((export_name(#name))) name

void IMPORT(found)(const char *path, size_t path_length, const uint8_t *bytes, size_t length, uint32_t padding_length,
                   uint32_t padding_byte);
void IMPORT(refused)(const char *reason, size_t length);

/** A sound card takes far fewer. The folders of a damaged one may lead round in circles. */
enum { MOST_READS = 4000000 };

static uint32_t words[(INBOX_END - CARD_START) / 4];

uint32_t *EXPORT(flash)(void) { return words; }

const uint8_t *flash_at(uint32_t address) {
  static uint32_t reads;
  if (++reads > MOST_READS) __builtin_trap();
  return (const uint8_t *)words + (address - CARD_START);
}
void flash_program(uint32_t address, uint32_t word) { words[(address - CARD_START) / 4] &= word; }
void flash_erase(uint32_t page) { memset(words + (page - CARD_START) / 4, 0xff, PAGE_BYTES); }

static bool report_file(const char *path) {
  static uint8_t bytes[sizeof words];
  const int32_t length = board_file_read(path, 0, bytes, sizeof bytes);
  if (length < 0) return false;
  Padding padding = {0};
  lfs_getattr(&card, path, PADDING_ATTRIBUTE, &padding, sizeof padding);
  found(path, strlen(path), bytes, length, padding.length, padding.byte);
  return true;
}

/** `path` is empty or ends with "/". */
static bool report_folder(char *path) {
  const size_t start = strlen(path), room = LONGEST_PATH + 1 - start;
  for (uint32_t index = 0;; index++) {
    path[start] = '\0';
    const int32_t length = board_file_list(path, index, (uint8_t *)path + start, room);
    if (length <= 0 || (size_t)length >= room) return length == FILE_NOT_FOUND;
    path[start + length] = '\0';
    if (!(path[start + length - 1] == '/' ? report_folder(path) : report_file(path))) return false;
  }
}

/** False if the card is damaged. */
bool EXPORT(boot)(void) {
  char path[LONGEST_PATH + 1] = "";
  if (!card_mount()) return false;
  const Delivery delivery = inbox_is_empty() ? DELIVERY_DONE : inbox_deliver();
  if (delivery != DELIVERY_DONE) refused(inbox_explain(delivery), strlen(inbox_explain(delivery)));
  return report_folder(path);
}
