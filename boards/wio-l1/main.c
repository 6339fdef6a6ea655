// Tallgrass on the Seeed Wio Tracker L1 Pro: one loop that sleeps between events.
#include "board.h"
#include "card/card.h"
#include "card/inbox.h"
#include "clock.h"
#include "core.h"
#include "cortex-m/startup.h"
#include "device/device.h"
#include "keys.h"
#include "layout.h"
#include "panel.h"
#include "pins.h"
#include "radio.h"
#include "restart.h"

/** The board has no console. */
void board_log(const uint8_t *text, size_t length) { (void)text, (void)length; }

static void quieten_other_parts(void) {
  pin_drive(PIN_GPS_AWAKE, false);
  pin_drive(PIN_BUZZER, false);
  pin_drive(PIN_LED, false);
  pin_drive(PIN_QSPI_SELECT, true);
}

/** A key that finds the panel dark only lights it. A key that is stuck in a pocket does not keep it lit. */
static uint8_t take_key(void) {
  bool repeated;
  const uint8_t key = keys_take(&repeated);
  if (!key || (repeated ? panel_is_lit() : panel_wake())) return key;
  keys_stop_repeats();
  return 0;
}

static uint8_t ask(const char *lines) {
  panel_notice(lines);
  for (;; clock_sleep(sooner(keys_due(), panel_attend()))) {
    clock_forget_pins();
    const uint8_t key = take_key();
    if (key) return key;
  }
}

static void open_card(void) {
  if (!card_mount()) {
    if (ask("The stored files cannot\nbe read, so nothing can\nbe saved.\n\nUp: erase them\nOther keys: leave them") !=
            KEY_UP ||
        ask("Erase every save on this\ndevice?\n\nRight: erase\nOther keys: leave them") != KEY_RIGHT)
      return;
    card_format();
  }
  if (inbox_is_empty()) return;
  panel_notice("Taking in the file...");
  const Delivery delivery = inbox_deliver();
  if (delivery != DELIVERY_DONE) ask(inbox_explain(delivery));
}

static __attribute__((noinline)) void report_restart(void) {
  char notice[RESTART_NOTICE_BYTES];
  if (restart_explain(notice)) ask(notice);
}

static uint32_t boot(const Board *board) {
  report_restart();
  open_card();
  return host_boot(board);
}

int main(void) {
  VECTOR_TABLE = FIRMWARE_START;
  POWER_DCDCEN = 1;
  NVMC_ICACHECNF = NVMC_ICACHECNF_CACHEEN_Enabled;
  quieten_other_parts();
  clock_start();
  keys_start();
  panel_start();
  const Board board = {radio_start() ? FEATURE_RADIO : 0, .code_cache_bytes = CORTEX_M_CODE_CACHE_BYTES,
                       .stack_trap_bytes = CORTEX_M_STACK_TRAP_BYTES};
  device_start(&board, boot);

  for (;;) {
    clock_forget_pins();
    const uint8_t key = take_key();
    device_work(key);
    const uint32_t panel_due = panel_attend();
    clock_sleep(key ? 0 : sooner(sooner(keys_due(), device_due()), panel_due));
  }
}
