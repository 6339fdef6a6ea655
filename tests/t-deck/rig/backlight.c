// The AW9364, which counts low pulses on its one pin.
#include "rig.h"

enum { STEPS = 16, START_MICROSECONDS = 20, LONGEST_PULSE_MICROSECONDS = 500, OFF_MICROSECONDS = 2500 };

static unsigned step;
static uint64_t changed_at;

void backlight_drive(bool high) {
  const uint64_t lasted = model_microseconds() - changed_at;
  const bool was_off = high && lasted >= OFF_MICROSECONDS;
  static bool has_just_started;
  changed_at = model_microseconds();
  reject_if(lasted < (has_just_started ? START_MICROSECONDS : 1), "backlight", "a level is too brief to count");
  has_just_started = was_off;
  if (!high) return;
  reject_if(!was_off && (lasted > LONGEST_PULSE_MICROSECONDS || !critical_sections), "backlight",
            "a pulse is too long, or an interrupt could make it so");
  step = was_off || step == 1 ? STEPS : step - 1;
}

unsigned backlight_step(void) { return pin_is_driven_high(BACKLIGHT) ? step : 0; }
