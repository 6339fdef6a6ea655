#include "cell.h"

#include "../radio/sx1262.h"
#include "../spans.h"

/** No cell that can run a board reads below the first. A flat one that rests recovers a little, but not to the last. */
enum { ABSENT_MILLIVOLTS = 2500, FLAT_MILLIVOLTS = 3300, CHARGED_MILLIVOLTS = 3550 };
/** The verdict changes only after so many readings in a row against it. */
enum { READINGS_TO_CONVINCE = 5 };
enum { SOUND_MILLISECONDS = 20000, FLAT_MILLISECONDS = 5000, DOUBT_MILLISECONDS = 1000, START_MICROSECONDS = 20000 };

static uint32_t millivolts, measured_at, looked_at, next_look;
static unsigned readings_against;
static bool is_flat;

static void measure(void) {
  millivolts = cell_measure();
  measured_at = board_clock();
}

static bool reads_flat(void) {
  measure();
  if (cell_is_on_usb()) return false;
  return is_flat ? millivolts < CHARGED_MILLIVOLTS : millivolts >= ABSENT_MILLIVOLTS && millivolts < FLAT_MILLIVOLTS;
}

static void look(void) {
  looked_at = board_clock();
  next_look = DOUBT_MILLISECONDS;
  // The transmitter pulls the voltage down.
  if (sx1262_is_sending()) return;
  if (reads_flat() != is_flat) {
    if (++readings_against < READINGS_TO_CONVINCE) return;
    is_flat = !is_flat;
  }
  readings_against = 0;
  next_look = is_flat ? FLAT_MILLISECONDS : SOUND_MILLISECONDS;
}

void cell_start(void) {
  for (look(); readings_against > 0; look()) radio_bus_pause(START_MICROSECONDS);
}

uint32_t cell_due(void) { return clock_left(looked_at, next_look); }

void cell_attend(void) {
  if (cell_due() == 0) look();
}

bool cell_is_flat(void) { return is_flat; }

uint32_t board_battery(void) {
  enum { FRESH_MILLISECONDS = 10000 };
  if ((millivolts == 0 || clock_left(measured_at, FRESH_MILLISECONDS) == 0) && !sx1262_is_sending()) measure();
  return millivolts;
}
