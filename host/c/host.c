// The entry points of board.h, and the host's own screens.
#include <setjmp.h>
#include <string.h>

#include "engine.h"
#include "imports.h"
#include "render/font.h"

const Edition *edition = &first_edition;

static Board board;
static uint8_t columns, rows;
static bool is_running;
/** Left set by a trap, so that the next start does not go straight back to an edition that cannot start. */
static bool is_swapping;
static jmp_buf on_trap;
static const char *trap_reason, *pause_heading, *pause_advice;

void trap(const char *reason) {
  trap_reason = reason;
  longjmp(on_trap, 1);
}

/** Breaks a text between words, and returns the row after it. */
static unsigned put_paragraph(Cell *cells, unsigned row, const char *text) {
  for (; *text && row < rows; row++) {
    size_t length = strlen(text);
    if (length > columns)
      for (length = columns; length > 1 && text[length] != ' ';) length--;
    for (size_t at = 0; at < length; at++) cells[row * columns + at].glyph = text[at];
    text += length + (text[length] == ' ');
  }
  return row;
}

static __attribute__((noinline)) void show_message(const char *heading, const char *reason, const char *advice) {
  Cell cells[COLOUR_ROWS * COLOUR_COLUMNS];
  for (unsigned at = 0; at < columns * rows; at++) cells[at] = (Cell){GLYPH_SPACE, COLOUR_NIGHT << 4 | COLOUR_PAPER};
  unsigned row = put_paragraph(cells, 0, heading);
  row = put_paragraph(cells, row, reason);
  put_paragraph(cells, row + 1, advice);
  board_show(&(Screen){.columns = columns, .rows = rows, .cells = cells, .brightness = BRIGHTNESS_LOW});
}

void host_show_again(void) {
  if (pause_heading)
    show_message(pause_heading, "", pause_advice);
  else if (is_running)
    imports_show_again();
  else if (trap_reason)
    show_message("Tallgrass had to stop:", trap_reason, "What was saved is safe. Press a key to restart.");
}

/** Nothing here touches the card: a commit that was cut short is settled from its journal at the next start. */
static uint32_t recover(void) {
  is_running = false;
  engine_stop();
  if (board.features & FEATURE_RADIO) import_radio_tune(0, 0, 0, 0, 0);
  board_log((const uint8_t *)trap_reason, strlen(trap_reason));
  host_show_again();
  return NEVER;
}

static uint32_t call(EntryPoint entry, uint32_t first, uint32_t second, uint32_t third) {
  return engine_call(entry, (const uint32_t[MOST_ARGUMENTS]){first, second, third});
}

static void describe(const Board *description) {
  board = *description;
  columns = board.features & FEATURE_COLOUR ? COLOUR_COLUMNS : MONOCHROME_COLUMNS;
  rows = board.features & FEATURE_COLOUR ? COLOUR_ROWS : MONOCHROME_ROWS;
}

static void start(const Edition *next) {
  engine_stop();
  edition = next;
  imports_start(columns, rows);
  engine_start(&board);
  is_running = true;
}

/** The edition that an entry point's result asks for, or NULL. */
static const Edition *edition_asked(uint32_t due) {
  if (due == SWAP_TO_JOURNEY) return board.journey;
  if (due != SWAP_EDITION || !board.other_edition) return NULL;
  return edition == &first_edition ? board.other_edition : &first_edition;
}

static uint32_t boot(void) {
  const uint32_t editions = (board.other_edition ? FEATURE_OTHER_EDITION : 0) | (board.journey ? FEATURE_JOURNEY : 0) |
                            (is_swapping ? FEATURE_SWAPPED : 0);
  const uint32_t due = call(ENTRY_BOOT, columns, rows, board.features | editions);
  if (is_swapping && edition_asked(due)) trap("the editions ask for each other");
  is_swapping = false;
  return due;
}

static uint8_t *handover(void) { return span(call(ENTRY_HANDOVER, 0, 0, 0), HANDOVER_BYTES); }

static __attribute__((noinline)) void swap_to(const Edition *next) {
  uint8_t carried[HANDOVER_BYTES];
  memcpy(carried, handover(), sizeof carried);
  is_swapping = true;
  start(next);
  memcpy(handover(), carried, sizeof carried);
}

/** Takes what an entry point has returned. */
static uint32_t follow(uint32_t due) {
  const Edition *next = edition_asked(due);
  if (!next) return due;
  swap_to(next);
  return boot();
}

uint32_t host_boot(const Board *description) {
  describe(description);
  if (setjmp(on_trap)) return recover();
  start(&first_edition);
  return follow(boot());
}

uint32_t host_key(uint8_t key) {
  if (!is_running) return host_boot(&board);
  if (setjmp(on_trap)) return recover();
  return follow(call(ENTRY_KEY, key, 0, 0));
}

uint32_t host_tick(void) {
  if (!is_running) return NEVER;
  if (setjmp(on_trap)) return recover();
  return follow(call(ENTRY_TICK, 0, 0, 0));
}

uint32_t host_frame(const uint8_t *frame, size_t length, int32_t snr) {
  if (!is_running || length > LONGEST_FRAME) return host_tick();
  if (setjmp(on_trap)) return recover();
  memcpy(span(call(ENTRY_FRAME_BUFFER, 0, 0, 0), LONGEST_FRAME), frame, length);
  return follow(call(ENTRY_FRAME, length, snr, 0));
}

uint32_t host_report_crash(const Board *description, const char *reason) {
  describe(description);
  trap_reason = reason;
  return recover();
}

void host_pause(const Board *description, const char *heading, const char *advice) {
  describe(description);
  imports_pause();
  pause_heading = heading;
  pause_advice = advice;
  host_show_again();
}

void host_resume(void) {
  pause_heading = NULL;
  host_show_again();
  imports_resume();
}
