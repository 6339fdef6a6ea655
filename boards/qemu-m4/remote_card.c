// The card is kept by harness/m4-driver.ts. A request is a line; its answer is a result, a count and that many bytes.
#include <inttypes.h>
#include <stdio.h>

#include "counter.h"
#include "scripted/script.h"

static int32_t ask(const char *verb, const char *path, uint32_t position, const uint8_t *from, uint8_t *into,
                   uint32_t length) {
  counter_pause();
  printf("card %s ", verb);
  print_hex(path, strlen(path));
  printf(" %" PRIu32 " %" PRIu32 " ", position, length);
  if (from) print_hex(from, length);
  putchar('\n');
  fflush(stdout);
  int32_t result = FILE_NO_CARD;
  uint32_t count = 0;
  if (fread(&result, sizeof result, 1, stdin) != 1 || fread(&count, sizeof count, 1, stdin) != 1 ||
      (count && fread(into, 1, count, stdin) != count))
    result = FILE_NO_CARD;
  counter_resume();
  return result;
}

int32_t board_file_size(const char *path) { return ask("size", path, 0, NULL, NULL, 0); }

int32_t board_file_read(const char *path, uint32_t offset, uint8_t *into, uint32_t length) {
  return ask("read", path, offset, NULL, into, length);
}

int32_t board_file_write(const char *path, uint32_t offset, const uint8_t *from, uint32_t length) {
  return ask("write", path, offset, from, NULL, length);
}

int32_t board_file_sync(void) { return ask("sync", "", 0, NULL, NULL, 0); }

int32_t board_file_remove(const char *path) { return ask("remove", path, 0, NULL, NULL, 0); }

int32_t board_file_list(const char *path, uint32_t index, uint8_t *into, uint32_t capacity) {
  return ask("list", path, index, NULL, into, capacity);
}
