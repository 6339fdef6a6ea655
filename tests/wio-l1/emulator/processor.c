// The Cortex-M4 in Unicorn, with the exceptions and resets that Unicorn lacks, and the bootloader's part in a start.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unicorn/unicorn.h>

#include "../../../boards/wio-l1/layout.h"
#include "chip.h"

enum { HARD_FAULT = 3, RTC0_EXCEPTION = 16 + 11 };

static uc_engine *processor;
static bool asleep, wants_reset, is_crashing, has_crashed;

static uint32_t get(int name) {
  uint32_t value;
  uc_reg_read(processor, name, &value);
  return value;
}

static void set(int name, uint32_t value) { uc_reg_write(processor, name, &value); }
static uint32_t *vectors(void) { return chip.flash->words + FIRMWARE_START / 4; }

_Noreturn void chip_fail(const char *reason, uint32_t value) {
  fprintf(stderr, "%s (0x%x) near 0x%x\n", reason, value, get(UC_ARM_REG_PC));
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

void processor_power_on(void) {
  check(uc_open(UC_ARCH_ARM, UC_MODE_THUMB | UC_MODE_MCLASS, &processor));
  check(uc_ctl_set_cpu_model(processor, UC_CPU_ARM_CORTEX_M4));
  check(uc_mem_map_ptr(processor, FIRMWARE_START, CARD_START - FIRMWARE_START, UC_PROT_READ | UC_PROT_EXEC, vectors()));
  check(uc_mmio_map(processor, CARD_START, INBOX_END - CARD_START, read_card, NULL, write_card, NULL));
  check(uc_mem_map_ptr(processor, RAM_START, RAM_BYTES, UC_PROT_READ | UC_PROT_WRITE, chip.ram));
  map_registers(0x40000000, 0x24000);
  map_registers(0x50000000, 0x1000);
  map_registers(0xe000e000, 0x1000);
  processor_reset(BY_POWER);
}

void processor_reset(Reset reason) {
  enum { SKIP = 0x6d, BACK = 5, SOFTDEVICE_END = 0x1678, BOOTLOADER_START = 0x7f7c };
  if (peripherals_reset(reason) != SKIP && chip.buttons[BACK].pressed)
    chip_fail("the bootloader waits in its Bluetooth mode", reason);
  memset(chip.ram, UNTOUCHED_RAM, reason == BY_POWER ? RAM_BYTES : SOFTDEVICE_END);
  memset(chip.ram + BOOTLOADER_START, UNTOUCHED_RAM, RAM_BYTES - BOOTLOADER_START);
  set(UC_ARM_REG_PRIMASK, 0);
  set(UC_ARM_REG_SP, vectors()[0]);
  set(UC_ARM_REG_PC, vectors()[1]);
  asleep = wants_reset = has_crashed = false;
}

void processor_request_reset(void) { wants_reset = true, uc_emu_stop(processor); }
void processor_crash(void) { is_crashing = true, uc_emu_stop(processor); }
bool processor_is_masked(void) { return get(UC_ARM_REG_PRIMASK); }

/** Of the eight words that are stacked, only the address matters to a handler that never returns. */
static void take_exception(unsigned number) {
  const uint32_t frame = (get(UC_ARM_REG_SP) - 32) & ~7u;
  chip.crash_address = get(UC_ARM_REG_PC);
  if (frame >= RAM_START) memcpy(chip.ram + (frame - RAM_START) + 24, &chip.crash_address, 4);
  set(UC_ARM_REG_SP, frame);
  set(UC_ARM_REG_PC, vectors()[number]);
  has_crashed = true;
}

static void crash(Crash kind) {
  is_crashing = false;
  chip.crash = NO_CRASH;
  if (kind == OVERFLOW) set(UC_ARM_REG_SP, RAM_START);
  if (kind == BAD_ACCESS || kind == OVERFLOW)
    take_exception(HARD_FAULT);
  else if (peripherals_outwait(kind == MASKED_HANG || processor_is_masked()))
    take_exception(RTC0_EXCEPTION);
  else
    processor_reset(BY_WATCHDOG);
}

/** Up to a WFI, unless something goes wrong. Only a script's crashes and stalled parts excuse a fault. */
static void execute(void) {
  const uc_err error = uc_emu_start(processor, get(UC_ARM_REG_PC) | 1, 0, 0, 0);
  if (error && chip.stalled && !has_crashed) return take_exception(HARD_FAULT);
  check(error);
  if (is_crashing) return crash(chip.crash);
  if (wants_reset && !has_crashed) chip_fail("the firmware reset the board", 0);
  if (wants_reset) return processor_reset(BY_REQUEST);
  asleep = true;
}

void processor_run(uint64_t microseconds) {
  for (const uint64_t end = chip.now + microseconds;;) {
    if (!asleep || chip_is_woken()) {
      chip.wakes += chip_is_idle();
      asleep = false;
      execute();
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
