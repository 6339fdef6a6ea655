// A Cortex-M4 in QEMU with the nRF52840's memory. It obeys a script by semihosting, and reports what each call costs.
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "cortex-m/startup.h"
#include "counter.h"
#include "scripted/script.h"
#include "scripted/seeded.h"

enum { STACK_PAINT = 0xa5 };

void initialise_monitor_handles(void);

/** Only the image that has a T-Deck's memory is linked with these. */
#pragma weak second_edition
#pragma weak journey_edition

static Board board = {
    .stack_trap_bytes = CORTEX_M_STACK_TRAP_BYTES, .other_edition = &second_edition, .journey = &journey_edition};

void fault(void) {
  fputs("The processor faulted.\n", stderr);
  _Exit(EXIT_FAILURE);
}

/** Making the pixels is counted. Moving them to a panel is a bus's time, not the processor's. */
static void discard_pixels(unsigned x, unsigned y, unsigned width, const uint8_t *pixels) {
  (void)x, (void)y, (void)width, (void)pixels;
}

void board_show(const Screen *screen) {
  if (board.features & FEATURE_COLOUR)
    render_colour(screen, discard_pixels);
  else
    render_monochrome(screen, discard_pixels);
  counter_pause();
  script_show(screen);
  counter_resume();
}

bool board_radio_tune(const Tuning *tuning) {
  if (!(board.features & FEATURE_RADIO)) return false;
  counter_pause();
  script_tune(tuning);
  counter_resume();
  return true;
}

SendResult board_radio_send(const uint8_t *frame, size_t length) {
  if (!(board.features & FEATURE_RADIO)) return SEND_FAILED;
  counter_pause();
  script_send(frame, length);
  counter_resume();
  return SEND_SENT;
}

void board_log(const uint8_t *text, size_t length) {
  counter_pause();
  script_log(text, length);
  counter_resume();
}

void board_entropy(uint8_t *into, size_t length) { seeded_fill(into, length); }
uint32_t board_clock(void) { return script_clock(); }
uint32_t board_battery(void) { return 0; }

static void report_cost(const char *call) { printf("cost %s %" PRIu32 "\n", call, counter_pause()); }

static bool own_command(const char *name, __attribute__((unused)) char *argument) {
  if (strcmp(name, "memory") != 0) return false;
  const uint8_t *deepest = stack_limit;
  while (*deepest == STACK_PAINT) deepest++;
  script_figure("ramBytes", heap_high_water() - stack_limit);
  script_figure("stackBytes", stack_top - deepest);
  return true;
}

int main(void) {
  uint8_t *unused_stack = (uint8_t *)__builtin_frame_address(0) - 256;
  memset(stack_limit, STACK_PAINT, unused_stack - stack_limit);
  initialise_monitor_handles();
  setvbuf(stdout, NULL, _IOFBF, BUFSIZ);
  char seed[32];
  if (scanf("%" SCNu32 " %u %31s%*c", &board.features, &board.code_cache_bytes, seed) != 3) fault();
  if (!board.code_cache_bytes) board.code_cache_bytes = CORTEX_M_CODE_CACHE_BYTES;
  seeded_start(seed);
  _Exit(script_run(&board, &(ScriptHooks){own_command, counter_start, report_cost}));
}
