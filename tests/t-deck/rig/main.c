// t-deck FOLDER SEED in|out|exfat desktop|own [hung]: runs the T-Deck's app_main, and obeys a script whenever it waits.
// With "desktop" the game draws the desktop board's entropy; with "own", the board's, from seeded noise.
// With "hung" it is the watchdog that has started the chip.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "../../models/keyboard_model.h"
#include "../../models/script.h"
#include "../../models/st7789_model.h"
#include "rig.h"
#include "scripted/script.h"
#include "scripted/seeded.h"
#include "spans.h"

void app_main(void);

static bool has_desktop_entropy;
static const char *seed;
static uint64_t resume_at, started_at;
static uint32_t asked_at, delay = NEVER;
static unsigned keys;

// The linker sends these calls through here, so that a script can see the screen's text and when the game rests.
typeof(board_show) __real_board_show;
typeof(board_entropy) __real_board_entropy;
typeof(host_boot) __real_host_boot;
typeof(host_key) __real_host_key;
typeof(host_tick) __real_host_tick;
typeof(host_frame) __real_host_frame;

static uint32_t note(uint32_t next_delay) { return asked_at = board_clock(), delay = next_delay; }

uint32_t __wrap_host_boot(const Board *board) {
  if (has_desktop_entropy) seeded_start(seed);
  return note(__real_host_boot(board));
}

uint32_t __wrap_host_key(uint8_t key) { return keys++, note(__real_host_key(key)); }
uint32_t __wrap_host_tick(void) { return note(__real_host_tick()); }
uint32_t __wrap_host_frame(const uint8_t *frame, size_t length, int32_t snr) {
  return note(__real_host_frame(frame, length, snr));
}

void __wrap_board_show(const Screen *screen) {
  script_show(screen);
  __real_board_show(screen);
}

void __wrap_board_entropy(uint8_t *into, size_t length) {
  (has_desktop_entropy ? seeded_fill : __real_board_entropy)(into, length);
}

void check_result(esp_err_t result, const char *call) { reject_if(result != ESP_OK, "SDK", call); }

/** As RGB565, high byte first. */
static void print_pixels(void) {
  for (unsigned y = 0; y < ST7789_HEIGHT; y++) {
    for (unsigned x = 0; x < ST7789_WIDTH; x++) {
      const uint16_t colour = pin_is_driven_high(BACKLIGHT) ? st7789_model_pixel(x, y) : 0;
      print_hex((uint8_t[]){colour >> 8, colour}, 2);
    }
  }
  putchar('\n');
}

static void print_state(void) {
  script_figure("lit", pin_is_driven_high(BACKLIGHT));
  script_figure("backlight", backlight_step());
  script_figure("panelAwake", st7789_model_is_awake());
  script_figure("leastInternalBytes", least_internal_bytes());
  script_figure("keys", keys);
  script_figure("cardCalls", card_calls());
  script_figure("milliseconds", (model_microseconds() - started_at) / 1000);
  script_figure("asleepMilliseconds", asleep_microseconds() / 1000);
}

static void obey(void) {
  if (script_verb_is("wait")) resume_at = model_microseconds() + 1000 * script_number();
  if (script_verb_is("type")) keyboard_model_type(script_number());
  if (script_verb_is("roll")) trackball_roll(script_number());
  if (script_verb_is("button")) trackball_press(script_number());
  if (script_verb_is("jam")) bus_is_jammed = true;
  if (script_verb_is("slow-card")) card_delay_microseconds = 1000 * script_number();
  if (script_verb_is("spin")) {
    const long key = script_number(), changes = script_number();
    trackball_spin(key, changes, script_number());
  }
  if (script_verb_is("supply")) supply_millivolts = script_number();
  if (script_verb_is("screen")) script_print_screen();
  if (script_verb_is("pixels")) print_pixels();
  if (script_verb_is("state")) print_state();
  if (script_verb_is("card")) {
    const char *what = script_word();
    card_obey(what, script_number());
  }
  script_air();
  raise_interrupts();
}

uint64_t follow_script(void) {
  if (model_microseconds() < resume_at) return resume_at;
  const uint32_t left = clock_left(asked_at, delay);
  printf(left == NEVER ? "ok\n" : "ok %u\n", left ? left : 1);
  if (!script_next_line()) exit(EXIT_SUCCESS);
  obey();
  return resume_at;
}

int main(int count, char **arguments) {
  if (count < 5) return EXIT_FAILURE;
  if (count > 5) reset_reason = ESP_RST_TASK_WDT;
  card_set_folder(arguments[1]);
  seeded_start(seed = arguments[2]);
  card_obey(arguments[3], 0);
  has_desktop_entropy = strcmp(arguments[4], "desktop") == 0;
  started_at = model_microseconds();
  app_main();
}
