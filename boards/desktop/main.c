// The desktop board: it obeys a script, in virtual time. `make play` puts host/ts/terminal over it.
#include <errno.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

#include "air.h"
#include "card_lock.h"
#include "options.h"
#include "panel.h"
#include "scripted/script.h"
#include "scripted/seeded.h"

/** Loopback is a strong signal. */
enum { AIR_SNR = 10 };

static Options options;
static int air = -1;

static void trace(const Screen *screen) {
  static Cell traced[COLOUR_ROWS * COLOUR_COLUMNS];
  size_t size = screen->rows * screen->columns * sizeof(Cell);
  if (memcmp(traced, screen->cells, size) == 0) return;
  memcpy(traced, screen->cells, size);
  script_print_screen();
  putchar('\n');
}

void board_show(const Screen *screen) {
  panel_show(screen);
  script_show(screen);
  if (options.traces) trace(screen);
}

bool board_radio_tune(const Tuning *tuning) {
  if (!(options.board.features & FEATURE_RADIO)) return false;
  script_tune(tuning);
  air_tune(tuning);
  return true;
}

SendResult board_radio_send(const uint8_t *frame, size_t length) {
  if (!(options.board.features & FEATURE_RADIO)) return SEND_FAILED;
  script_send(frame, length);
  return air < 0 || air_send(frame, length) ? SEND_SENT : SEND_FAILED;
}

void board_entropy(uint8_t *into, size_t length) {
  enum { MOST_AT_ONCE = 256 };
  if (options.seed) return seeded_fill(into, length);
  for (size_t at = 0; at < length; at += MOST_AT_ONCE)
    if (getentropy(into + at, length - at < MOST_AT_ONCE ? length - at : MOST_AT_ONCE) != 0) abort();
}

uint32_t board_clock(void) { return script_clock(); }

uint32_t board_battery(void) { return 0; }

void board_log(const uint8_t *text, size_t length) { script_log(text, length); }

static bool write_png(const char *path) {
  FILE *file = fopen(path, "wb");
  bool is_written = file && panel_write_png(file);
  if (!file || fclose(file) != 0 || !is_written) return perror(path), false;
  return true;
}

static bool listen_to_air(void) {
  uint8_t frame[LONGEST_FRAME];
  for (size_t length; air >= 0 && (length = air_receive(frame));) script_frame(frame, length, AIR_SNR);
  return true;
}

static bool own_command(const char *name, char *argument) {
  if (strcmp(name, "png") == 0) return write_png(argument);
  if (strcmp(name, "listen") == 0) return listen_to_air();
  if (strcmp(name, "cpu") == 0) return script_figure("cpuMicroseconds", 1e6 * clock() / CLOCKS_PER_SEC), true;
  return false;
}

int main(int count, char **arguments) {
  options = read_options(count, arguments);
  if (!open_card(options.card)) {
    fprintf(stderr, "%s cannot be the card, which is a folder that holds saves: %s.\n", options.card, strerror(errno));
    return EXIT_FAILURE;
  }
  if (options.air_port && (air = air_open(options.air_port)) < 0) {
    fprintf(stderr, "The radio cannot use port %u: %s. Try --air or --no-radio.\n", options.air_port, strerror(errno));
    return EXIT_FAILURE;
  }
  if (options.seed) seeded_start(options.seed);
  return script_run(&options.board, &(ScriptHooks){.command = own_command});
}
