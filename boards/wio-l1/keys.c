#include "keys.h"

#include "board.h"
#include "clock.h"
#include "pins.h"

enum { KEY_COUNT = 6, POLL_MILLISECONDS = 10, SETTLE_MILLISECONDS = 20 };
enum { FIRST_REPEAT_MILLISECONDS = 400, REPEAT_MILLISECONDS = 110 };

/** In the order of the keys' codes. */
static const Pin PINS[KEY_COUNT] = {PIN_UP, PIN_DOWN, PIN_LEFT, PIN_RIGHT, PIN_PRESS, PIN_BACK};

static struct {
  bool held;
  uint32_t last_contact, last_taken, repeat_after;
} keys[KEY_COUNT];

void keys_start(void) {
  for (unsigned index = 0; index < KEY_COUNT; index++) {
    // Erratum 210: sensing must be set after the input is connected, or the latch is set falsely.
    pin_configure(PINS[index], P0_PIN_CNF_PULL_Pullup);
    clock_pause(100);
    pin_configure(PINS[index], P0_PIN_CNF_PULL_Pullup | P0_PIN_CNF_SENSE_Low);
    pin_take_latch(PINS[index]);
    keys[index].held = true;
  }
  keys_stop_repeats();
}

void keys_stop_repeats(void) {
  for (unsigned index = 0; index < KEY_COUNT; index++) keys[index].repeat_after = NEVER;
}

uint8_t keys_take(bool *repeated) {
  const uint32_t now = board_clock();
  for (unsigned index = 0; index < KEY_COUNT; index++) {
    typeof(*keys) *key = &keys[index];
    const bool closed = !pin_read(PINS[index]), touched = pin_take_latch(PINS[index]) || closed;
    if (touched) key->last_contact = now;
    if (now - key->last_contact >= SETTLE_MILLISECONDS) key->held = false;
    const bool repeats = closed && KEY_UP + index <= KEY_RIGHT && now - key->last_taken >= key->repeat_after;
    if (key->held ? !repeats : !touched) continue;
    *repeated = key->held;
    key->repeat_after = key->held ? REPEAT_MILLISECONDS : FIRST_REPEAT_MILLISECONDS;
    key->last_taken = now;
    key->held = true;
    return KEY_UP + index;
  }
  return 0;
}

uint32_t keys_due(void) {
  for (unsigned index = 0; index < KEY_COUNT; index++)
    if (keys[index].held) return POLL_MILLISECONDS;
  return NEVER;
}
