// The AW9364 that drives the backlight.
#pragma once

enum { BACKLIGHT_STEPS = 16 };

/** From 0, which is off, to BACKLIGHT_STEPS. The current is in proportion. */
void backlight_set(unsigned step);
