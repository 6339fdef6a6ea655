#include "backlight.h"

#include "esp_rom_sys.h"
#include "freertos/FreeRTOS.h"
#include "waiting.h"

enum { START_MICROSECONDS = 30, PULSE_MICROSECONDS = 2, OFF_MILLISECONDS = 3 };

static unsigned present;

static void hold(bool high, uint32_t microseconds) {
  ESP_ERROR_CHECK(gpio_set_level(PIN_BACKLIGHT, high));
  esp_rom_delay_us(microseconds);
}

/** The chip starts at its brightest. Each brief low pulse takes it down a step, and from the lowest to the top. */
static void pulse_to(unsigned step) {
  static portMUX_TYPE lock = portMUX_INITIALIZER_UNLOCKED;
  if (present == 0) hold(true, START_MICROSECONDS);
  // An interrupt could stretch a pulse past the 500 microseconds that it may last.
  portENTER_CRITICAL(&lock);
  for (unsigned pulses = (BACKLIGHT_STEPS + present - step) % BACKLIGHT_STEPS; pulses > 0; pulses--) {
    hold(false, PULSE_MICROSECONDS);
    hold(true, PULSE_MICROSECONDS);
  }
  portEXIT_CRITICAL(&lock);
}

void backlight_set(unsigned step) {
  if (step == present) return;
  if (step > 0) {
    pulse_to(step);
  } else {
    hold(false, 0);
    wait_milliseconds(OFF_MILLISECONDS);
  }
  present = step;
}
