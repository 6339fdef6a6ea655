// Time and sleep, on the 32,768 Hz crystal. Its interrupts and the pins' are masked: they only end a sleep.
#pragma once

#include "spans.h"

/** Also starts the watchdog, which only clock_sleep feeds. */
void clock_start(void);

/** Waits at least this long. */
void clock_pause(uint32_t microseconds);

/** Forgets which pins have been sensed. Call it before looking at them, so that a later change ends the next sleep. */
void clock_forget_pins(void);

/** Sleeps until a sensed pin changes, for at most this long, and perhaps less. */
void clock_sleep(uint32_t milliseconds);
