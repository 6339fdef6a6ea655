// The firmware's card and inbox on the flash model, under a script. Every flash operation is recorded, so that
// `cut-everywhere` can go back and fail the power in each of them.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "../../boards/wio-l1/card/card.h"
#include "../../boards/wio-l1/card/flash.h"
#include "../../boards/wio-l1/card/inbox.h"
#include "../models/flash_model.h"
#include "../models/script.h"

typedef struct {
  uint32_t address, word;
  bool erases;
  /** How many times the script had said `step`. */
  unsigned step;
} Operation;

enum { MOST_OPERATIONS = 1 << 20, LONGEST_FILE = 1 << 17 };

static FlashModel flash, past;
static Operation operations[MOST_OPERATIONS];
static unsigned operation_count, step, erases[FLASH_MODEL_BYTES / PAGE_BYTES];
static bool recording;
static uint8_t bytes[LONGEST_FILE];

uint64_t model_microseconds(void) { return 0; }

static void apply(FlashModel *model, Operation operation, uint32_t torn) {
  if (operation.address < CARD_START || operation.address >= INBOX_END) model_reject("flash", "outside the card");
  if (operation.erases) return flash_model_erase(model, operation.address, torn);
  flash_model_program(model, operation.address, operation.word, torn);
}

static void perform(Operation operation) {
  if (recording && operation_count == MOST_OPERATIONS) abort();
  if (recording) operations[operation_count++] = operation;
  erases[operation.address / PAGE_BYTES] += operation.erases;
  apply(&flash, operation, 0);
}

const uint8_t *flash_at(uint32_t address) { return (const uint8_t *)flash.words + address; }
void flash_program(uint32_t address, uint32_t word) { perform((Operation){address, word, false, step}); }
void flash_erase(uint32_t page) { perform((Operation){page, 0, true, step}); }

/** Appends "PATH:LENGTH:SUM " for each file, where SUM adds up each byte times its place, counted from 1. */
static char *describe(char *text, char *path) {
  const size_t start = strlen(path);
  for (int32_t index = 0, length;; index++) {
    path[start] = '\0';
    if ((length = board_file_list(path, index, (uint8_t *)path + start, LONGEST_PATH - start)) < 0) return text;
    path[start + length] = '\0';
    if (path[start + length - 1] == '/') {
      text = describe(text, path);
      continue;
    }
    uint64_t sum = 0;
    length = board_file_read(path, 0, bytes, sizeof bytes);
    for (int32_t at = 0; at < length; at++) sum += bytes[at] * (at + 1ull);
    text += sprintf(text, "%s:%d:%lu ", path, length, sum);
  }
}

static void boot(void) {
  if (!card_mount()) puts("unreadable");
  if (card_is_mounted && !inbox_is_empty() && inbox_deliver() != DELIVERY_DONE) puts("undelivered");
}

/** Boots, proves that the card still takes a write, and prints its files if they differ from the last time. */
static void recover(unsigned in_step) {
  static char last[4096];
  char text[sizeof last], path[LONGEST_PATH + 1] = "";
  boot();
  if (board_file_write("own/.probe", 0, bytes, 4) != 4 || board_file_sync() != 0 || !card_mount()) puts("unwritable");
  describe(text + sprintf(text, "%u ", in_step), path);
  board_file_sync();
  if (strcmp(text, last) != 0) puts(strcpy(last, text));
}

static void cut_everywhere(void) {
  enum { FIRST = CARD_START / 4, COUNT = (INBOX_END - CARD_START) / 4, TEARS_OF_AN_ERASE = 22 };
  board_file_sync();
  recording = false;
  for (unsigned index = 0; index < operation_count; index++) {
    const Operation operation = operations[index];
    // Tear 0 lets the operation finish.
    for (unsigned tear = 0; tear <= (operation.erases ? TEARS_OF_AN_ERASE : 1); tear++) {
      memcpy(flash.words + FIRST, past.words + FIRST, 4 * COUNT);
      memcpy(flash.writes + FIRST, past.writes + FIRST, COUNT);
      apply(&flash, operation, tear ? index * TEARS_OF_AN_ERASE + tear : 0);
      recover(operation.step);
    }
    apply(&past, operation, 0);
  }
}

static void call_card(void) {
  const char *word = script_word(), *path = strcmp(word, "/") == 0 ? "" : word;
  const uint32_t at = script_number();
  if (script_verb_is("size")) printf("%d\n", board_file_size(path));
  if (script_verb_is("remove")) printf("%d\n", board_file_remove(path));
  if (script_verb_is("write")) printf("%d\n", board_file_write(path, at, bytes, script_bytes(bytes, sizeof bytes)));
  if (script_verb_is("read") || script_verb_is("list")) {
    const int32_t length =
        (script_verb_is("read") ? board_file_read : board_file_list)(path, at, bytes, script_number());
    printf("%d ", length);
    script_print_bytes(bytes, length > 0 ? length : 0);
  }
}

int main(void) {
  memset(flash.words, 0xff, sizeof flash.words);
  while (script_next_line()) {
    if (script_verb_is("boot")) boot();
    if (script_verb_is("sync")) printf("%d\n", board_file_sync());
    if (script_verb_is("step")) step++;
    if (script_verb_is("record")) past = flash, recording = true;
    if (script_verb_is("operations")) printf("%u\n", operation_count);
    if (script_verb_is("cut-everywhere")) cut_everywhere();
    if (script_verb_is("dump")) script_print_bytes(flash_at(CARD_START), INBOX_START - CARD_START);
    if (script_verb_is("poke")) {
      const uint32_t address = script_number();
      const size_t length = script_bytes((uint8_t *)flash.words + address, FLASH_MODEL_BYTES - address);
      memset(flash.writes + address / 4, 1, length / 4);
    }
    if (script_verb_is("erases"))
      for (unsigned page = CARD_START / PAGE_BYTES; page < INBOX_START / PAGE_BYTES; page++)
        printf("%u\n", erases[page]);
    call_card();
  }
}
