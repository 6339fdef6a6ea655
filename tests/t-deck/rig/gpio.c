// The pins, their interrupts, and the trackball.
#include "../../models/button_model.h"
#include "../../models/sx1262_model.h"
#include "rig.h"

static struct {
  gpio_mode_t mode;
  gpio_pull_mode_t pull;
  gpio_int_type_t trigger;
  bool high, kept_in_sleep, interrupts;
  void (*handler)(void *);
  void *argument;
} pins[GPIO_NUM_MAX];

static const int DIRECTIONS[] = {UP, DOWN, LEFT, RIGHT}, SOURCES[] = {PRESS, UP, DOWN, LEFT, RIGHT, DIO1};
/** A Hall sensor rests at either level. */
static bool sensors[GPIO_NUM_MAX] = {[UP] = true, [LEFT] = true};
static ButtonModel button;
static uint64_t powered_at;
static struct {
  int key;
  unsigned changes;
  uint64_t next, apart;
} spin;
static bool has_service, pins_wake;

bool pin_is_driven_high(int pin) { return pins[pin].mode == GPIO_MODE_OUTPUT && pins[pin].high; }
bool pin_is_pulled_up(int pin) { return pins[pin].pull == GPIO_PULLUP_ONLY; }
uint64_t powered_microseconds(void) { return pin_is_driven_high(POWER) ? model_microseconds() - powered_at : 0; }

static void set_pin(int pin, gpio_mode_t mode, bool high) {
  const bool was_high = pin_is_driven_high(pin);
  pins[pin].mode = mode;
  pins[pin].high = high;
  if (was_high == pin_is_driven_high(pin)) return;
  if (pin == POWER) powered_at = model_microseconds();
  if (pin == RADIO_RESET) sx1262_model_reset(was_high);
  if (pin == BACKLIGHT) backlight_drive(!was_high);
}

esp_err_t gpio_config(const gpio_config_t *config) {
  const int pin = __builtin_ctzll(config->pin_bit_mask);
  reject_if(config->mode == GPIO_MODE_OUTPUT && (pin == BUSY || pin == DIO1), "SX1262", "one of its outputs is driven");
  pins[pin].pull = GPIO_FLOATING;
  set_pin(pin, config->mode, pins[pin].high);
  return ESP_OK;
}

esp_err_t gpio_set_level(gpio_num_t pin, uint32_t level) { return set_pin(pin, pins[pin].mode, level), ESP_OK; }
esp_err_t gpio_set_pull_mode(gpio_num_t pin, gpio_pull_mode_t pull) { return pins[pin].pull = pull, ESP_OK; }
esp_err_t gpio_sleep_sel_dis(gpio_num_t pin) { return pins[pin].kept_in_sleep = true, ESP_OK; }
esp_err_t gpio_wakeup_enable(gpio_num_t pin, gpio_int_type_t level) { return pins[pin].trigger = level, ESP_OK; }
esp_err_t gpio_intr_disable(gpio_num_t pin) { return pins[pin].interrupts = false, ESP_OK; }
esp_err_t gpio_install_isr_service(int flags) { return has_service = true, ESP_OK; }
esp_err_t esp_sleep_enable_gpio_wakeup(void) { return pins_wake = true, ESP_OK; }

esp_err_t gpio_intr_enable(gpio_num_t pin) {
  pins[pin].interrupts = true;
  raise_interrupts();
  return ESP_OK;
}

esp_err_t gpio_isr_handler_add(gpio_num_t pin, void (*handler)(void *), void *argument) {
  pins[pin].handler = handler;
  pins[pin].argument = argument;
  return has_service ? gpio_intr_enable(pin) : ESP_ERR_INVALID_STATE;
}

int gpio_get_level(gpio_num_t number) {
  const int pin = number;
  reject_if(pins[pin].mode != GPIO_MODE_INPUT, "ESP32-S3", "a pin that is no input is read");
  if (pin == BUSY) return sx1262_model_busy();
  if (pin == DIO1) return sx1262_model_dio1();
  if (pin == PRESS) return button_model_level(&button, pin_is_pulled_up(pin), false);
  reject_if(!pin_is_pulled_up(pin), "trackball", "a sensor has no pull-up");
  return sensors[pin];
}

static bool is_interrupting(int pin) {
  return pins[pin].interrupts && pins[pin].trigger &&
         gpio_get_level(pin) == (pins[pin].trigger == GPIO_INTR_HIGH_LEVEL);
}

void raise_interrupts(void) {
  if (trackball_next_change() <= model_microseconds()) {
    trackball_roll(spin.key);
    spin.changes--;
    spin.next += spin.apart;
  }
  for (size_t index = 0; index < sizeof SOURCES / sizeof *SOURCES; index++) {
    const int pin = SOURCES[index];
    if (!is_interrupting(pin)) continue;
    pins[pin].handler(pins[pin].argument);
    reject_if(is_interrupting(pin), "ESP32-S3", "a level goes on interrupting");
  }
}

void check_pins_for_sleep(void) {
  static const int NEEDED[] = {POWER, BACKLIGHT, RADIO_RESET, RADIO_SELECT, PANEL_SELECT, CARD_SELECT, SCK, MOSI};
  for (size_t index = 0; index < sizeof NEEDED / sizeof *NEEDED; index++)
    reject_if(!pins[NEEDED[index]].kept_in_sleep, "ESP32-S3", "light sleep lets go of a pin that is needed");
  reject_if(!pins_wake, "ESP32-S3", "no pin can end a light sleep");
}

uint64_t next_pin_event(void) {
  const uint64_t radio = sx1262_model_next_event(), bounce = button_model_next_event(&button);
  return earlier(earlier(radio, bounce), trackball_next_change());
}

void trackball_roll(int key) { sensors[DIRECTIONS[key - 1]] ^= true; }

void trackball_spin(int key, unsigned changes, uint64_t apart) {
  spin = (typeof(spin)){key, changes, model_microseconds() + apart, apart};
}

uint64_t trackball_next_change(void) { return spin.changes ? spin.next : NO_EVENT; }
void trackball_press(bool pressed) { button_model_set(&button, pressed); }
