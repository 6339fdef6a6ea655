#include "keys.h"

#include "driver/i2c_master.h"
#include "trackball.h"
#include "waiting.h"

/** The keyboard never raises its interrupt. It scans every 35 ms and holds one key. */
enum { KEYBOARD_POLL_MILLISECONDS = 30 };
enum { KEYBOARD_ADDRESS = 0x55, KEYBOARD_HERTZ = 100000, KEYBOARD_PATIENCE_MILLISECONDS = 20 };

static i2c_master_dev_handle_t keyboard;
static uint32_t polled_at;

void keys_start(void) {
  const i2c_master_bus_config_t wiring = {
      .i2c_port = I2C_NUM_0,
      .sda_io_num = PIN_SDA,
      .scl_io_num = PIN_SCL,
      .clk_source = I2C_CLK_SRC_DEFAULT,
      .glitch_ignore_cnt = 7,
      .flags.enable_internal_pullup = true,
  };
  const i2c_device_config_t device = {
      .dev_addr_length = I2C_ADDR_BIT_LEN_7, .device_address = KEYBOARD_ADDRESS, .scl_speed_hz = KEYBOARD_HERTZ};
  i2c_master_bus_handle_t bus;
  ESP_ERROR_CHECK(i2c_new_master_bus(&wiring, &bus));
  ESP_ERROR_CHECK(i2c_master_bus_add_device(bus, &device, &keyboard));
  pin_keep_in_sleep(PIN_SDA);
  pin_keep_in_sleep(PIN_SCL);
  trackball_start();
}

static uint8_t take_typed(void) {
  if (clock_left(polled_at, KEYBOARD_POLL_MILLISECONDS) > 0) return 0;
  polled_at = board_clock();
  uint8_t code;
  if (i2c_master_receive(keyboard, &code, 1, KEYBOARD_PATIENCE_MILLISECONDS) != ESP_OK) return 0;
  if (code == '\r') return KEY_CONFIRM;
  if (code == '\b') return KEY_BACK;
  return code >= ' ' && code <= '~' ? code : 0;
}

uint8_t keys_take(void) {
  const uint8_t key = trackball_take();
  return key ? key : take_typed();
}

uint32_t keys_due(void) { return clock_left(polled_at, KEYBOARD_POLL_MILLISECONDS); }
