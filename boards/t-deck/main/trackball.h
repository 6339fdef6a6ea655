// The trackball. Its rolls are counted in the interrupt, so none is lost while the game is busy.
#pragma once

#include <stdint.h>

void trackball_start(void);
/** The next direction or Confirm, or 0. */
uint8_t trackball_take(void);
/** Ignores the ball until it has come to rest. */
void trackball_drop_roll(void);
