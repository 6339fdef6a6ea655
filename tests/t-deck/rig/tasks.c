// Virtual time, the one task, and light sleep.
#include "rig.h"

/** The millisecond clock wraps soon after the start. */
static uint64_t now = (UINT32_MAX - 3000ull) * 1000, asleep;
static bool notified, may_sleep;
int critical_sections;

uint64_t model_microseconds(void) { return now; }
int64_t esp_timer_get_time(void) { return now; }
uint64_t asleep_microseconds(void) { return asleep; }

static void pass_time(uint64_t end, bool is_idle) {
  do {
    now = earlier(end, trackball_next_change());
    raise_interrupts();
  } while (now < end);
  check_watchdog(is_idle);
}

void spend(uint64_t microseconds) { pass_time(now + microseconds, false); }

void esp_rom_delay_us(uint32_t microseconds) { spend(microseconds); }

esp_err_t esp_pm_configure(const esp_pm_config_t *config) {
  may_sleep = config->light_sleep_enable;
  return ESP_OK;
}

static uint64_t tick_after(uint32_t ticks) {
  enum { TICK = 1000000 / CONFIG_FREERTOS_HZ };
  return (now / TICK + ticks) * TICK;
}

static void idle_until(uint64_t end) {
  enum { SHORTEST_SLEEP = 3000 };
  if (end <= now) return;
  if (may_sleep && end - now >= SHORTEST_SLEEP) {
    check_pins_for_sleep();
    asleep += end - now;
  }
  pass_time(end, true);
}

void vTaskDelay(uint32_t ticks) { idle_until(tick_after(ticks)); }

void vTaskNotifyGiveFromISR(TaskHandle_t task, BaseType_t *woken) { *woken = notified = true; }

uint32_t ulTaskNotifyTake(BaseType_t clear, uint32_t ticks) {
  reject_if(ticks == 0, "SDK", "a task that does not wait starves the others");
  for (const uint64_t end = tick_after(ticks); !notified && now < end;) {
    const uint64_t scripted = follow_script();
    if (!notified) idle_until(earlier(earlier(end, scripted), next_pin_event()));
  }
  const bool was_notified = notified;
  notified = false;
  return was_notified;
}
