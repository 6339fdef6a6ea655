// Runs a Wio Tracker L1 in Unicorn, from where its bootloader jumps to the firmware. Usage: emulator FLASH SEED
// [CUT [MILLIVOLTS]].
// FLASH is a file that holds a FlashModel, and keeps the changes. The power fails in flash operation number CUT.
// Each command is answered by "ok" and the milliseconds until the board next wakes by itself.
#include <fcntl.h>
#include <png.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>

#include "../../../boards/desktop/panel.h"
#include "../../../boards/wio-l1/layout.h"
#include "../../models/script.h"
#include "../../models/sh1106_model.h"
#include "chip.h"
#include "scripted/seeded.h"

Chip chip;

uint64_t model_microseconds(void) { return chip.now; }

static void print_pixels(void) {
  for (unsigned y = 0; y < SH1106_HEIGHT; y++) {
    for (unsigned x = 0; x < SH1106_WIDTH; x++) putchar(sh1106_model_lit(x, y) ? '#' : '.');
    putchar('\n');
  }
}

/** As boards/desktop/panel.c writes it, so that equal pixels give equal files. */
static void print_png(void) {
  static Rgb pixels[SH1106_HEIGHT][SH1106_WIDTH];
  static uint8_t file[2 * sizeof pixels];
  for (unsigned y = 0; y < SH1106_HEIGHT; y++)
    for (unsigned x = 0; x < SH1106_WIDTH; x++) pixels[y][x] = sh1106_model_lit(x, y) ? PANEL_LIT : PANEL_DARK;
  png_image image = {
      .version = PNG_IMAGE_VERSION, .width = SH1106_WIDTH, .height = SH1106_HEIGHT, .format = PNG_FORMAT_RGB};
  png_alloc_size_t length = sizeof file;
  png_image_write_to_memory(&image, file, &length, false, pixels, 0, NULL);
  script_print_bytes(file, length);
}

static void print_state(void) {
  const uint8_t *deepest = chip.ram + 8, *top = chip.ram + (chip.flash->words[FIRMWARE_START / 4] - RAM_START);
  while (*deepest == UNTOUCHED_RAM) deepest++;
  printf("is lit %d\nis wakes %lu\nis erases %lu\n", sh1106_model_on(), chip.wakes, chip.erases);
  printf("is panelBytes %lu\nis crashAddress %u\n", chip.panel_bytes, chip.crash_address);
  printf("is flashOperations %lu\nis stackBytes %ld\n", -chip.operations_to_cut, top - deepest);
}

static void obey(void) {
  if (script_air()) return;
  if (script_verb_is("wait-for-air") && sx1262_model_air_end() > chip.now)
    processor_run(sx1262_model_air_end() - chip.now);
  if (script_verb_is("png")) print_png();
  if (script_verb_is("wait")) processor_run(1000 * script_number());
  if (script_verb_is("battery")) chip.battery_millivolts = script_number();
  if (script_verb_is("usb")) chip.is_on_usb = script_number();
  if (script_verb_is("stall")) chip.stalled = script_number();
  if (script_verb_is("crash")) chip.crash = script_number();
  if (script_verb_is("bus-error")) chip.bus_error = script_number(), chip.bytes_to_error = script_number();
  if (script_verb_is("reset")) processor_reset(BY_PIN);
  if (script_verb_is("power")) sh1106_model_lose_power(), processor_reset(BY_POWER);
  if (script_verb_is("pixels")) print_pixels();
  if (script_verb_is("state")) print_state();
  if (script_verb_is("button")) {
    ButtonModel *button = &chip.buttons[(script_number() - 1) % BUTTON_COUNT];
    button_model_set(button, script_number());
    chip_is_woken();
  }
}

int main(int count, char **arguments) {
  if (count < 3) return 2;
  chip.flash = mmap(NULL, sizeof(FlashModel), PROT_READ | PROT_WRITE, MAP_SHARED, open(arguments[1], O_RDWR), 0);
  if (chip.flash == MAP_FAILED) return perror(arguments[1]), 2;
  seeded_start(arguments[2]);
  chip.operations_to_cut = count > 3 ? atol(arguments[3]) : 0;
  chip.battery_millivolts = count > 4 ? atol(arguments[4]) : 0;
  processor_power_on();
  processor_run(0);
  for (;; obey()) {
    printf("ok %lu\n", (chip_next_event() - chip.now + 999) / 1000);
    if (!script_next_line()) return 0;
  }
}
