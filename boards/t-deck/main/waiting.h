// Time and sleep. Whenever the task waits, the SDK's power management lets the chip into light sleep.
#pragma once

#include "pins.h"
#include "spans.h"

void waiting_start(void);

/** Waits at least this long. */
void wait_milliseconds(uint32_t milliseconds);
/** Waits for a watched pin, for at most this long. */
void wait_for_pins(uint32_t milliseconds);

/** Ends one wait once the pin is at this level. Only a level, never an edge, can wake the chip. */
void watch_pin(gpio_num_t pin, bool high);
/** Whether the pin has been at that level since. */
bool pin_was_seen(gpio_num_t pin);

/** Runs in the interrupt. True ends a wait. */
typedef bool OnChange(gpio_num_t pin);
/** Reports every change of a pin from now on, however busy the task is. */
void follow_pin(gpio_num_t pin, OnChange *on_change);
