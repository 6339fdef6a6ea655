// The joystick and the back button.
#pragma once

#include <stdbool.h>
#include <stdint.h>

/** A key that is down before the first keys_take, as it may be after a restart, is no press. */
void keys_start(void);

/** The next key, or 0. A tap while the game was busy is not lost, and a direction that is held repeats. */
uint8_t keys_take(bool *repeated);

/** What is held now does not repeat. */
void keys_stop_repeats(void);

/** The milliseconds until keys_take must be called even if no pin changes, or NEVER. */
uint32_t keys_due(void);
