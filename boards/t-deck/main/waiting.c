#include "waiting.h"

#include "esp_pm.h"
#include "esp_sleep.h"
#include "esp_timer.h"
#include "freertos/FreeRTOS.h"
#include "freertos/task.h"

static TaskHandle_t task;
static volatile enum { UNUSED, WATCHED, SEEN } watches[GPIO_NUM_MAX];
static struct {
  OnChange *on_change;
  bool high;
} followed[GPIO_NUM_MAX];

uint32_t board_clock(void) { return esp_timer_get_time() / 1000; }

void waiting_start(void) {
  const esp_pm_config_t power = {
      .max_freq_mhz = CONFIG_ESP_DEFAULT_CPU_FREQ_MHZ, .min_freq_mhz = 80, .light_sleep_enable = true};
  task = xTaskGetCurrentTaskHandle();
  ESP_ERROR_CHECK(gpio_install_isr_service(0));
  ESP_ERROR_CHECK(esp_sleep_enable_gpio_wakeup());
  ESP_ERROR_CHECK(esp_pm_configure(&power));
}

/** The first tick may come at once. */
void wait_milliseconds(uint32_t milliseconds) { vTaskDelay(pdMS_TO_TICKS(milliseconds) + 1); }

/** Never for no time at all, so that the SDK's own tasks get their turn. */
void wait_for_pins(uint32_t milliseconds) { ulTaskNotifyTake(pdTRUE, milliseconds ? pdMS_TO_TICKS(milliseconds) : 1); }

static void end_wait(void) {
  BaseType_t woken = pdFALSE;
  vTaskNotifyGiveFromISR(task, &woken);
  portYIELD_FROM_ISR(woken);
}

static void await_level(gpio_num_t pin, bool high) {
  ESP_ERROR_CHECK(gpio_wakeup_enable(pin, high ? GPIO_INTR_HIGH_LEVEL : GPIO_INTR_LOW_LEVEL));
}

static void on_level(void *argument) {
  const gpio_num_t pin = (intptr_t)argument;
  // A level would interrupt for as long as it lasts.
  gpio_intr_disable(pin);
  watches[pin] = SEEN;
  end_wait();
}

void watch_pin(gpio_num_t pin, bool high) {
  if (watches[pin] == UNUSED) ESP_ERROR_CHECK(gpio_isr_handler_add(pin, on_level, (void *)(intptr_t)pin));
  watches[pin] = WATCHED;
  await_level(pin, high);
  ESP_ERROR_CHECK(gpio_intr_enable(pin));
}

bool pin_was_seen(gpio_num_t pin) { return watches[pin] == SEEN; }

/** Awaiting the other level each time finds every edge, and still wakes the chip. */
static void on_other_level(void *argument) {
  const gpio_num_t pin = (intptr_t)argument;
  followed[pin].high = !followed[pin].high;
  await_level(pin, !followed[pin].high);
  if (followed[pin].on_change(pin)) end_wait();
}

void follow_pin(gpio_num_t pin, OnChange *on_change) {
  followed[pin].on_change = on_change;
  followed[pin].high = gpio_get_level(pin);
  await_level(pin, !followed[pin].high);
  ESP_ERROR_CHECK(gpio_isr_handler_add(pin, on_other_level, (void *)(intptr_t)pin));
  ESP_ERROR_CHECK(gpio_intr_enable(pin));
}
