// Runs a Wio Tracker L1 in Unicorn, from where its bootloader jumps to the firmware. Usage: emulator FLASH SEED [CUT].
// FLASH is a file that holds a FlashModel, and keeps the changes. The power fails in flash operation number CUT.
// Each command is answered by "ok" and the milliseconds until the board next wakes by itself.
#include <fcntl.h>
#include <png.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unicorn/unicorn.h>

#include "../../../boards/desktop/panel.h"
#include "../../../boards/wio-l1/layout.h"
#include "../../models/script.h"
#include "../../models/sh1106_model.h"
#include "chip.h"
#include "scripted/seeded.h"

enum { UNTOUCHED_RAM = 0xa5 };

Chip chip;
static uc_engine *processor;
static bool asleep;

uint64_t model_microseconds(void) { return chip.now; }

_Noreturn void chip_fail(const char *reason, uint32_t value) {
  uint32_t counter;
  uc_reg_read(processor, UC_ARM_REG_PC, &counter);
  fprintf(stderr, "%s (0x%x) near 0x%x\n", reason, value, counter);
  exit(1);
}

static void check(uc_err error) {
  if (error) chip_fail(uc_strerror(error), error);
}

static uint64_t read_register(uc_engine *, uint64_t offset, unsigned, void *base) {
  return peripheral_read((uintptr_t)base + offset);
}

static void write_register(uc_engine *, uint64_t offset, unsigned, uint64_t value, void *base) {
  peripheral_write((uintptr_t)base + offset, value);
}

static uint64_t read_card(uc_engine *, uint64_t offset, unsigned bytes, void *) {
  uint64_t value = 0;
  memcpy(&value, (uint8_t *)chip.flash->words + CARD_START + offset, bytes);
  return value;
}

static void write_card(uc_engine *, uint64_t offset, unsigned bytes, uint64_t value, void *) {
  flash_write(CARD_START + offset, value, bytes);
}

static void map_registers(uintptr_t base, size_t length) {
  check(uc_mmio_map(processor, base, length, read_register, (void *)base, write_register, (void *)base));
}

static void power_on(void) {
  uint32_t *vectors = chip.flash->words + FIRMWARE_START / 4;
  memset(chip.ram, UNTOUCHED_RAM, sizeof chip.ram);
  check(uc_open(UC_ARCH_ARM, UC_MODE_THUMB | UC_MODE_MCLASS, &processor));
  check(uc_ctl_set_cpu_model(processor, UC_CPU_ARM_CORTEX_M4));
  check(uc_mem_map_ptr(processor, FIRMWARE_START, CARD_START - FIRMWARE_START, UC_PROT_READ | UC_PROT_EXEC, vectors));
  check(uc_mmio_map(processor, CARD_START, INBOX_END - CARD_START, read_card, NULL, write_card, NULL));
  check(uc_mem_map_ptr(processor, RAM_START, RAM_BYTES, UC_PROT_READ | UC_PROT_WRITE, chip.ram));
  map_registers(0x40000000, 0x24000);
  map_registers(0x50000000, 0x1000);
  map_registers(0xe000e000, 0x1000);
  check(uc_reg_write(processor, UC_ARM_REG_SP, &vectors[0]));
  check(uc_reg_write(processor, UC_ARM_REG_PC, &vectors[1]));
}

/** Lets at least this much time pass, and more until the firmware has nothing to do. */
static void run(uint64_t microseconds) {
  for (const uint64_t end = chip.now + microseconds;;) {
    if (!asleep || chip_is_woken()) {
      uint32_t counter;
      uc_reg_read(processor, UC_ARM_REG_PC, &counter);
      chip.wakes += chip_is_idle();
      // Only WFI ends a run without an error.
      check(uc_emu_start(processor, counter | 1, 0, 0, 0));
      uint32_t masked;
      uc_reg_read(processor, UC_ARM_REG_PRIMASK, &masked);
      if (!masked) chip_fail("interrupts are not masked, and the firmware has no handlers", 0);
      asleep = true;
      continue;
    }
    const uint64_t next = chip_next_event();
    if (chip_is_idle() && next > end) {
      if (chip.now < end) chip.now = end;
      return;
    }
    if (next == NO_EVENT) chip_fail("a sleep that nothing ends", 0);
    if (next > chip.now) chip.now = next;
  }
}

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
  printf("is flashOperations %lu\nis stackBytes %ld\n", -chip.operations_to_cut, top - deepest);
}

static void obey(void) {
  if (script_air()) return;
  if (script_verb_is("wait-for-air") && sx1262_model_air_end() > chip.now) run(sx1262_model_air_end() - chip.now);
  if (script_verb_is("png")) print_png();
  if (script_verb_is("wait")) run(1000 * script_number());
  if (script_verb_is("battery")) chip.battery_millivolts = script_number();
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
  power_on();
  run(0);
  for (;; obey()) {
    printf("ok %lu\n", (chip_next_event() - chip.now + 999) / 1000);
    if (!script_next_line()) return 0;
  }
}
