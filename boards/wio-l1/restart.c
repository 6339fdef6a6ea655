#include "restart.h"

#include <string.h>

#include "core.h"
#include "cortex-m/startup.h"

enum { HERTZ = 32768, ALARM_SECONDS = 25, WATCHDOG_SECONDS = 30, FIRST_INTERRUPT = 16, FIRST_HANDLER = 11 };

/** The vector table goes on. The carrying tool sends nothing to a board that lacks the mark in its reserved words. */
static const struct {
  char mark[16];
  void (*handlers[FIRST_INTERRUPT + RTC0_IRQ + 1 - FIRST_HANDLER])(void);
} MORE_VECTORS __attribute__((section(".vectors"), used)) = {
    "Tallgrass", {[0 ... FIRST_INTERRUPT + RTC0_IRQ - FIRST_HANDLER] = exception}};

/** After power-on this is noise. */
static volatile struct { uint32_t address, has_hung, check; } note __attribute__((section(".noinit")));

static uint32_t check_of_note(void) { return note.address ^ note.has_hung ^ 0x6e6f7465; }

/**
 * The chip's watchdog clears GPREGRET and gives no time to note anything, so an alarm on RTC0 comes before it. The
 * watchdog is for a hang in which not even that can run.
 */
void watchdog_start(void) {
  WDT_CONFIG = WDT_CONFIG_SLEEP_Run;
  WDT_CRV = WATCHDOG_SECONDS * HERTZ;
  WDT_TASKS_START = 1;
  RTC0_CC = ALARM_SECONDS * HERTZ;
  RTC0_INTENSET = RTC0_INTENSET_COMPARE0_Set;
  RTC0_TASKS_START = 1;
  NVIC_ENABLE = 1u << RTC0_IRQ;
}

void watchdog_feed(void) {
  WDT_RR = WDT_RR_RR_Reload;
  RTC0_TASKS_CLEAR = 1;
}

_Noreturn void fault(void) {
  enum { SKIP_BOOTLOADER = 0x6d, KEY = 0x05fa << 16, RESET_SYSTEM = 1 << 2 };
  note.address = fault_address;
  note.has_hung = RTC0_EVENTS_COMPARE;
  note.check = check_of_note();
  // The watchdog runs on through this kind of reset.
  watchdog_feed();
  // With Back held, the bootloader would wait for an update over Bluetooth. This is set no sooner than now, so that
  // nothing can keep the reset button from reaching the bootloader.
  POWER_GPREGRET = SKIP_BOOTLOADER;
  __asm__ volatile("dsb" ::: "memory");
  RESET_CONTROL = KEY | RESET_SYSTEM;
  for (;;) continue;
}

static void append_address(char *notice, uint32_t address) {
  notice = strchr(strcat(notice, " at 0x"), '\0');
  for (int shift = 28; shift >= 0; shift -= 4) *notice++ = "0123456789abcdef"[address >> shift & 15];
  *notice = '\0';
}

bool restart_explain(char notice[RESTART_NOTICE_BYTES]) {
  const uint32_t reasons = POWER_RESETREAS;
  POWER_RESETREAS = reasons;
  const bool is_noted = note.check == check_of_note();
  note.check = ~check_of_note();
  // Erratum 136: a reset by the pin may set the other bits too.
  const bool has_seized = !(reasons & POWER_RESETREAS_RESETPIN_Detected) &&
                          reasons & (POWER_RESETREAS_DOG_Detected | POWER_RESETREAS_LOCKUP_Detected);
  if (!is_noted && !has_seized) return false;
  strcpy(notice, "Tallgrass had to restart:\n");
  strcat(notice, !is_noted || note.has_hung ? "a hang" : note.address ? "a fault" : "a stack overflow");
  if (is_noted && note.address) append_address(notice, note.address);
  strcat(notice, "\n\nWhat was saved is safe.\nPress a key.");
  return true;
}
