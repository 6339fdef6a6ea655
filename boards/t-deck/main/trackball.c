#include "trackball.h"

#include "waiting.h"

/** A direction's sensor changes level as the ball rolls. Meshtastic takes as many changes for a step. */
enum { CHANGES_FOR_A_STEP = 6 };
/** A part of a step is kept for the first; a roll is over after the second. */
enum { NUDGE_MILLISECONDS = 1000, REST_MILLISECONDS = 250, SETTLE_MILLISECONDS = 20 };

/** In the order of the keys' codes. */
static const gpio_num_t DIRECTIONS[] = {PIN_UP, PIN_DOWN, PIN_LEFT, PIN_RIGHT};
enum { DIRECTION_COUNT = sizeof DIRECTIONS / sizeof *DIRECTIONS, MOST_STEPS = 32 };

static volatile struct {
  uint8_t changes[DIRECTION_COUNT];
  uint32_t changed_at;
  bool is_dropped;
  /** A ring. Only the interrupt moves `made`, and only the task `taken`. */
  uint8_t steps[MOST_STEPS];
  unsigned made, taken;
} roll;

static volatile enum { RELEASED, HELD, OPENING } button;
static uint32_t opened_at;

static void forget_changes(void) {
  for (unsigned index = 0; index < DIRECTION_COUNT; index++) roll.changes[index] = 0;
}

static bool count_change(gpio_num_t pin) {
  const uint32_t now = board_clock(), rest = now - roll.changed_at;
  roll.changed_at = now;
  if (rest >= REST_MILLISECONDS) roll.is_dropped = false;
  if (rest >= NUDGE_MILLISECONDS) forget_changes();
  // Pressing rolls the ball a little, which must not move the cursor before the press is taken.
  if (roll.is_dropped || (button == RELEASED && pin_was_seen(PIN_PRESS))) return false;
  unsigned index = 0;
  while (DIRECTIONS[index] != pin) index++;
  if (++roll.changes[index] < CHANGES_FOR_A_STEP) return false;
  // No roll is quite straight.
  forget_changes();
  if (roll.made - roll.taken == MOST_STEPS) return false;
  roll.steps[roll.made % MOST_STEPS] = KEY_UP + index;
  roll.made++;
  return true;
}

void trackball_start(void) {
  pin_listen(PIN_PRESS, GPIO_PULLUP_ONLY);
  for (unsigned index = 0; index < DIRECTION_COUNT; index++) pin_listen(DIRECTIONS[index], GPIO_PULLUP_ONLY);
  watch_pin(PIN_PRESS, false);
  for (unsigned index = 0; index < DIRECTION_COUNT; index++) follow_pin(DIRECTIONS[index], count_change);
}

/** The contacts bounce, so the pin is watched again only when it has been open at two looks some time apart. */
static uint8_t take_press(void) {
  if (!pin_was_seen(PIN_PRESS)) return 0;
  if (button == RELEASED) {
    forget_changes();
    button = HELD;
    return KEY_CONFIRM;
  }
  if (!gpio_get_level(PIN_PRESS)) {
    button = HELD;
  } else if (button == HELD) {
    button = OPENING;
    opened_at = board_clock();
  } else if (clock_left(opened_at, SETTLE_MILLISECONDS) == 0) {
    button = RELEASED;
    watch_pin(PIN_PRESS, false);
  }
  return 0;
}

uint8_t trackball_take(void) {
  if (roll.taken == roll.made) return take_press();
  const uint8_t step = roll.steps[roll.taken % MOST_STEPS];
  roll.taken++;
  return step;
}

void trackball_drop_roll(void) {
  roll.is_dropped = true;
  roll.taken = roll.made;
  forget_changes();
}
