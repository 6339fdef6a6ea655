// The panel's I2C bus, and what can go wrong on it.
#include "../../models/sh1106_model.h"
#include "chip.h"

/** The panel holds the data line low until it has had this many clock pulses. */
static unsigned pulses_owed;

void panel_bus_pulse(void) { pulses_owed -= pulses_owed > 0; }

uint32_t panel_bus_write(uint8_t address, const uint8_t *bytes, uint32_t length, bool *has_failed, bool *has_stopped) {
  *has_failed = *has_stopped = false;
  if (pulses_owed) return 0;
  const bool is_struck = chip.bytes_to_error > 0 && chip.bytes_to_error <= 1 + length;
  const uint32_t passed = is_struck ? chip.bytes_to_error - 1 : 1 + length, taken = passed ? passed - 1 : 0;
  if (chip.bytes_to_error > 0) chip.bytes_to_error -= passed + is_struck;
  chip.panel_bytes += passed;
  chip.now += passed * 9 * 1000 / 390;
  if (!sh1106_model_write(address, bytes, taken)) chip_fail("the panel is not addressed", address);
  *has_stopped = !is_struck || chip.bus_error == STOPPED_EARLY;
  if (!is_struck) return length;
  sh1106_model_cut_off();
  if (chip.bus_error == BROWNED_OUT) sh1106_model_lose_power();
  if (chip.bus_error == HELD) pulses_owed = 8;
  *has_failed = chip.bus_error == REFUSED || chip.bus_error == BROWNED_OUT;
  // The last byte ends with a stop even if it is refused, and counts as sent.
  if (*has_failed && passed == length) return *has_stopped = true, length;
  return taken;
}
