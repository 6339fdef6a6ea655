// Wires the SX1262 driver to its model, and lets a script reach the driver or any model's pins.
#include <stdio.h>

#include "../../host/c/radio/sx1262.h"
#include "button_model.h"
#include "keyboard_model.h"
#include "script.h"
#include "sh1106_model.h"
#include "st7789_model.h"

/** The millisecond clock wraps soon after the start. */
static uint64_t now = (UINT32_MAX - 200ull) * 1000;
static ButtonModel button;

uint64_t model_microseconds(void) { return now; }
uint32_t board_clock(void) { return now / 1000; }
void radio_bus_exchange(uint8_t *bytes, size_t length) { sx1262_model_exchange(bytes, length); }
bool radio_bus_busy(void) { return sx1262_model_busy(); }
bool radio_bus_dio1(void) { return sx1262_model_dio1(); }
void radio_bus_reset(bool held) { sx1262_model_reset(held); }
void radio_bus_antenna(bool receiving) { sx1262_model_antenna(receiving); }
void radio_bus_pause(uint32_t microseconds) { now += microseconds; }

/** Does what a board's main loop would. */
static void run(long milliseconds) {
  for (const uint64_t end = now + 1000 * milliseconds; now < end; now += 1000) {
    uint8_t frame[LONGEST_FRAME];
    int32_t snr;
    const size_t length = sx1262_poll(frame, &snr);
    if (!length) continue;
    printf("frame %d ", snr);
    script_print_bytes(frame, length);
  }
}

static void drive_radio(void) {
  uint8_t frame[LONGEST_FRAME];
  if (script_verb_is("start")) puts(sx1262_start(400000000, 930000000) ? "found" : "absent");
  if (script_verb_is("run")) run(script_number());
  if (script_verb_is("send")) {
    const size_t length = script_bytes(frame, sizeof frame);
    puts((const char *[]){"sending", "busy", "failed"}[board_radio_send(frame, length)]);
  }
  if (script_verb_is("tune")) {
    Tuning tuning;
    tuning.hertz = script_number();
    tuning.spreading = script_number();
    tuning.kilohertz_wide = script_number();
    tuning.coding_rate = script_number();
    tuning.dbm = script_number();
    puts(board_radio_tune(&tuning) ? "tuned" : "refused");
  }
}

static void drive_pins(void) {
  uint8_t bytes[300];
  if (script_verb_is("pause")) now += script_number();
  if (script_verb_is("reset")) sx1262_model_reset(script_number());
  if (script_verb_is("antenna")) sx1262_model_antenna(script_number());
  if (script_verb_is("spi")) sx1262_model_exchange(bytes, script_bytes(bytes, sizeof bytes));
  if (script_verb_is("button")) button_model_set(&button, script_number());
  if (script_verb_is("level")) {
    const bool pulled_up = script_number();
    puts(button_model_level(&button, pulled_up, script_number()) ? "high" : "low");
  }
  if (script_verb_is("i2c")) {
    const uint8_t address = script_number();
    if (!sh1106_model_write(address, bytes, script_bytes(bytes, sizeof bytes))) puts("no answer");
  }
  if (script_verb_is("pixel")) {
    const unsigned x = script_number();
    puts(sh1106_model_lit(x, script_number()) ? "lit" : "dark");
  }
}

static void drive_deck(void) {
  uint8_t bytes[32];
  if (script_verb_is("st7789")) {
    const size_t length = script_bytes(bytes, sizeof bytes);
    st7789_model_write(bytes[0], bytes + 1, length - 1);
  }
  if (script_verb_is("corner")) printf("%04x\n", st7789_model_pixel(0, 0));
  if (script_verb_is("type")) keyboard_model_type(script_number());
  if (script_verb_is("keyboard")) {
    const long powered = script_number(), hertz = script_number();
    if (keyboard_model_read(powered, 0x55, hertz, bytes, 1)) script_print_bytes(bytes, 1);
  }
}

int main(void) {
  while (script_next_line()) {
    script_air();
    drive_radio();
    drive_pins();
    drive_deck();
  }
}
