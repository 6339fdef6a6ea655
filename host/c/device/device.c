#include "device.h"

#include "../radio/sx1262.h"
#include "../spans.h"
#include "cell.h"

/** How long a flat cell waits for work that the game has lined up, such as a commit. */
enum { GRACE_MILLISECONDS = 10000 };

static const Board *board;
static Boot *pending_boot;
static uint32_t tick_asked_at, tick_delay = NEVER, last_sound_at;
static bool is_paused;

static void schedule_tick(uint32_t delay) {
  tick_asked_at = board_clock();
  tick_delay = delay;
}

static uint32_t tick_due(void) { return clock_left(tick_asked_at, tick_delay); }

static bool may_pause(void) {
  return (tick_due() > 0 && !sx1262_is_sending()) || clock_left(last_sound_at, GRACE_MILLISECONDS) == 0;
}

static void pause_game(void) {
  is_paused = true;
  schedule_tick(NEVER);
  host_pause(board, "The battery is flat.",
             "Charge it to play on from here. If the power goes first, what was not yet saved is lost.");
}

static void resume_game(void) {
  is_paused = false;
  schedule_tick(0);
  host_resume();
}

static void follow_cell(void) {
  if (cell_is_flat()) {
    if (!is_paused && may_pause()) pause_game();
    return;
  }
  if (is_paused) resume_game();
  if (pending_boot) schedule_tick(pending_boot(board));
  pending_boot = NULL;
  last_sound_at = board_clock();
}

void device_start(const Board *description, Boot *boot) {
  board = description;
  pending_boot = boot;
  cell_start();
  follow_cell();
}

void device_work(uint8_t key) {
  uint8_t frame[LONGEST_FRAME];
  int32_t snr;
  const size_t length = sx1262_poll(frame, &snr);
  if (length) schedule_tick(host_frame(frame, length, snr));
  if (key && !is_paused) schedule_tick(host_key(key));
  if (tick_due() == 0) schedule_tick(host_tick());
  cell_attend();
  follow_cell();
}

uint32_t device_due(void) { return radio_bus_dio1() ? 0 : sooner(sooner(sx1262_due(), cell_due()), tick_due()); }
