#include "watchdog.h"

#include "esp_system.h"
#include "esp_task_wdt.h"
#include "spans.h"

enum { LONGEST_ROUND_MILLISECONDS = 10 * 60000 };

static uint32_t round_began_at;

void watchdog_start(void) {
  ESP_ERROR_CHECK(esp_task_wdt_add(NULL));
  watchdog_feed();
}

void watchdog_feed(void) {
  round_began_at = board_clock();
  ESP_ERROR_CHECK(esp_task_wdt_reset());
}

esp_err_t watchdog_card_command(int slot, sdmmc_command_t *command) {
  if (clock_left(round_began_at, LONGEST_ROUND_MILLISECONDS) > 0) ESP_ERROR_CHECK(esp_task_wdt_reset());
  return sdspi_host_do_transaction(slot, command);
}

const char *watchdog_crash_reason(void) {
  const esp_reset_reason_t reason = esp_reset_reason();
  if (reason == ESP_RST_TASK_WDT || reason == ESP_RST_INT_WDT) return "the firmware hung";
  return reason == ESP_RST_PANIC ? "the firmware crashed" : NULL;
}
