#include "imports.h"

#include <string.h>

#include "embedded.h"
#include "engine.h"

static Screen screen;
static Tuning tuning;
static uint32_t paused_at, paused_for;

void imports_start(uint8_t columns, uint8_t rows) {
  screen = (Screen){.columns = columns, .rows = rows, .compositor = edition->compositor};
  crypto_start();
}

void imports_pause(void) {
  paused_at = board_clock();
  if (tuning.hertz) board_radio_tune(&(Tuning){0});
}

void imports_resume(void) {
  if (tuning.hertz) board_radio_tune(&tuning);
  paused_for += board_clock() - paused_at;
}

void imports_show_again(void) {
  if (screen.cells) board_show(&screen);
}

static bool is_within(uint32_t start, uint32_t length, uint32_t size) {
  return start <= size && length <= size - start;
}

uint8_t *span(uint32_t address, uint32_t length) {
  if (!is_within(address, length, edition->memory_size)) trap("a pointer leaves the module's memory");
  return engine_memory() + address;
}

void import_screen_show(uint32_t cells, uint32_t pictures, uint32_t picture_count) {
  if (picture_count > PICTURE_LIMIT) trap("too many pictures");
  screen.picture_count = picture_count;
  screen.cells = (const Cell *)span(cells, screen.columns * screen.rows * sizeof(Cell));
  const PictureRecord *record = (const PictureRecord *)span(pictures, picture_count * sizeof *record);
  for (Picture *picture = screen.pictures; picture < screen.pictures + picture_count; picture++, record++) {
    *picture = (Picture){record->column, record->row,           record->columns,       record->rows, record->width,
                         record->height, record->mirrored != 0, record->isMasked != 0, {0},          NULL};
    memcpy(picture->palette, &(uint64_t){record->palette}, sizeof picture->palette);
    picture->pixels = span(record->pixels, picture_bytes(picture));
  }
  board_show(&screen);
  screen.calls_player = false;
}

void import_screen_tiles(uint32_t layer) {
  if (!screen.compositor) trap("no compositor");
  screen.tiles = layer ? span(layer, TILE_LAYER_BYTES) : NULL;
}

void import_screen_light(uint32_t brightness, uint32_t calls_player) {
  if (brightness > BRIGHTNESS_LOW) trap("no such brightness");
  screen.brightness = brightness;
  screen.calls_player = calls_player;
}

/**
 * Terminates a path, or returns NULL if it could leave the card. No part may be empty or start with a dot, which rules
 * out ".." and the host's own files. FAT would take a backslash for a slash.
 */
static const char *card_path(uint32_t address, uint32_t length) {
  static char path[LONGEST_PATH + 1];
  const uint8_t *bytes = span(address, length);
  if (length == 0 || length > LONGEST_PATH || bytes[length - 1] == '/') return NULL;
  for (uint32_t at = 0; at < length; at++) {
    bool starts_part = at == 0 || bytes[at - 1] == '/';
    if (bytes[at] < ' ' || bytes[at] == '\\' || (starts_part && (bytes[at] == '/' || bytes[at] == '.'))) return NULL;
    path[at] = bytes[at];
  }
  path[length] = '\0';
  return path;
}

uint32_t import_file_size(uint32_t name, uint32_t name_length) {
  const char *path = card_path(name, name_length);
  return path ? board_file_size(path) : FILE_FAILED;
}

uint32_t import_file_read(uint32_t name, uint32_t name_length, uint32_t offset, uint32_t into, uint32_t length) {
  const char *path = card_path(name, name_length);
  uint8_t *bytes = span(into, length);
  return path && is_within(offset, length, INT32_MAX) ? board_file_read(path, offset, bytes, length) : FILE_FAILED;
}

uint32_t import_file_write(uint32_t name, uint32_t name_length, uint32_t offset, uint32_t from, uint32_t length) {
  const char *path = card_path(name, name_length);
  const uint8_t *bytes = span(from, length);
  return path && is_within(offset, length, INT32_MAX) ? board_file_write(path, offset, bytes, length) : FILE_FAILED;
}

uint32_t import_file_sync(void) { return board_file_sync(); }

uint32_t import_file_remove(uint32_t name, uint32_t name_length) {
  const char *path = card_path(name, name_length);
  return path ? board_file_remove(path) : FILE_FAILED;
}

uint32_t import_file_list(uint32_t name, uint32_t name_length, uint32_t index, uint32_t into, uint32_t capacity) {
  const char *path = card_path(name, name_length);
  uint8_t *bytes = span(into, capacity);
  return path || name_length == 0 ? board_file_list(path ? path : "", index, bytes, capacity) : FILE_FAILED;
}

void import_pack_read(uint32_t offset, uint32_t into, uint32_t length) {
  if (!is_within(offset, length, edition->pack->size)) trap("a read leaves the pack");
  memcpy(span(into, length), edition->pack->bytes + offset, length);
}

uint32_t import_radio_tune(uint32_t hertz, uint32_t spreading, uint32_t kilohertz_wide, uint32_t coding_rate,
                           uint32_t dbm) {
  tuning = (Tuning){hertz, spreading, kilohertz_wide, coding_rate, (int32_t)dbm};
  return board_radio_tune(&tuning);
}

uint32_t import_radio_send(uint32_t frame, uint32_t length) {
  const uint8_t *bytes = span(frame, length);
  return length >= 1 && length <= LONGEST_FRAME ? board_radio_send(bytes, length) : SEND_FAILED;
}

void import_entropy(uint32_t into, uint32_t length) { board_entropy(span(into, length), length); }
uint32_t import_clock(void) { return board_clock() - paused_for; }
uint32_t import_battery(void) { return board_battery(); }
void import_log(uint32_t text, uint32_t length) { board_log(span(text, length), length); }
