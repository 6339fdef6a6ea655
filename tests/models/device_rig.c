// The shared main loop over the SX1262's model, a cell that a script sets, and a stand-in for the host that prints what
// it is asked. A key makes the stand-in ask for as many ticks, one after another, as the key's code.
#include <stdio.h>

#include "../../host/c/device/cell.h"
#include "../../host/c/device/device.h"
#include "../../host/c/radio/sx1262.h"
#include "script.h"

enum { SAG_MILLIVOLTS = 400, TICK_MICROSECONDS = 100000 };

static uint64_t now = (UINT32_MAX - 5000ull) * 1000;
static uint32_t millivolts, noise, noisy_readings, ticks_left;
static bool is_on_usb;

uint64_t model_microseconds(void) { return now; }
uint32_t board_clock(void) { return now / 1000; }
void radio_bus_exchange(uint8_t *bytes, size_t length) { sx1262_model_exchange(bytes, length); }
bool radio_bus_busy(void) { return sx1262_model_busy(); }
bool radio_bus_dio1(void) { return sx1262_model_dio1(); }
void radio_bus_reset(bool held) { sx1262_model_reset(held); }
void radio_bus_antenna(bool receiving) { sx1262_model_antenna(receiving); }
void radio_bus_pause(uint32_t microseconds) { now += microseconds; }

bool cell_is_on_usb(void) { return is_on_usb; }

uint32_t cell_measure(void) {
  if (noisy_readings) return noisy_readings--, noise;
  return millivolts - (*sx1262_model_mode() == 't' ? SAG_MILLIVOLTS : 0);
}

uint32_t host_boot(const Board *) { return puts("boot"), NEVER; }
uint32_t host_key(uint8_t key) { return puts("key"), ticks_left = key, 0; }
uint32_t host_frame(const uint8_t *, size_t, int32_t) { return NEVER; }
void host_pause(const Board *, const char *, const char *) { puts("pause"); }
void host_resume(void) { puts("resume"); }

uint32_t host_tick(void) {
  if (!ticks_left) return NEVER;
  now += TICK_MICROSECONDS;
  if (--ticks_left) return 0;
  return puts("done"), NEVER;
}

static void run(long milliseconds) {
  for (const uint64_t end = now + 1000 * milliseconds; now < end; now += 1000)
    if (device_due() == 0) device_work(0);
}

static void send_slowly(void) {
  static const uint8_t FRAME[LONGEST_FRAME];
  board_radio_tune(&(Tuning){906875000, 12, 125, 8, 22});
  board_radio_send(FRAME, sizeof FRAME);
}

int main(void) {
  static const Board BOARD;
  sx1262_start(400000000, 930000000);
  while (script_next_line()) {
    if (script_verb_is("start")) device_start(&BOARD, host_boot);
    if (script_verb_is("run")) run(script_number());
    if (script_verb_is("key")) device_work(script_number());
    if (script_verb_is("send")) send_slowly();
    if (script_verb_is("cell")) millivolts = script_number();
    if (script_verb_is("usb")) is_on_usb = script_number();
    if (script_verb_is("noise")) noise = script_number(), noisy_readings = script_number();
  }
}
