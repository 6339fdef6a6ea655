// The task watchdog, as sdkconfig.defaults sets it up over the SDK's defaults.
#include <stdlib.h>

#include "rig.h"

#ifndef CONFIG_ESP_TASK_WDT_PANIC
#define CONFIG_ESP_TASK_WDT_PANIC 0
#endif
#ifndef CONFIG_ESP_TASK_WDT_CHECK_IDLE_TASK_CPU0
#define CONFIG_ESP_TASK_WDT_CHECK_IDLE_TASK_CPU0 1
#endif

esp_reset_reason_t reset_reason;
/** Each is 0 while it is not watched. */
static uint64_t task_fed_at, idle_fed_at;

esp_reset_reason_t esp_reset_reason(void) { return reset_reason; }
esp_err_t esp_task_wdt_add(TaskHandle_t task) { return task_fed_at = model_microseconds(), ESP_OK; }
esp_err_t esp_task_wdt_reset(void) { return task_fed_at ? esp_task_wdt_add(NULL) : ESP_FAIL; }

static bool is_starved(uint64_t fed_at) {
  return fed_at && model_microseconds() - fed_at > CONFIG_ESP_TASK_WDT_TIMEOUT_S * 1000000ull;
}

void check_watchdog(bool is_idle) {
  if (is_idle && CONFIG_ESP_TASK_WDT_CHECK_IDLE_TASK_CPU0) idle_fed_at = model_microseconds();
  if (!is_starved(task_fed_at) && !is_starved(idle_fed_at)) return;
  model_reject("watchdog", CONFIG_ESP_TASK_WDT_PANIC ? "it restarts the chip" : "it only prints");
  exit(EXIT_FAILURE);
}
