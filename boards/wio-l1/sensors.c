#include "board.h"
#include "clock.h"
#include "device/cell.h"
#include "events.h"
#include "pins.h"
#include "restart.h"

/** A random byte takes about 120 microseconds, and a sample 42. */
enum { RANDOM_LIMIT_MILLISECONDS = 100, SAMPLE_LIMIT_MILLISECONDS = 5 };

/** Thermal noise, with the generator's correction of bias on. */
void board_entropy(uint8_t *into, size_t length) {
  RNG_CONFIG = RNG_CONFIG_DERCEN_Enabled;
  RNG_TASKS_START = 1;
  while (length--) {
    RNG_EVENTS_VALRDY = 0;
    if (!await_event(&RNG_EVENTS_VALRDY, RANDOM_LIMIT_MILLISECONDS)) give_up();
    *into++ = RNG_VALUE;
  }
  RNG_TASKS_STOP = 1;
}

uint32_t cell_measure(void) {
  // The reference is 0.6 V, behind a gain of 1/6 and the board's divider of 1/2.
  enum { FULL_SCALE_MILLIVOLTS = 600 * 6 * 2, STEPS = 4096, SETTLE_MICROSECONDS = 5000 };
  static int16_t sample;
  pin_drive(PIN_BATTERY_DIVIDER, true);
  clock_pause(SETTLE_MICROSECONDS);
  SAADC_CH_PSELP = SAADC_CH_PSELP_PSELP_AnalogInput7;
  SAADC_CH_CONFIG = SAADC_CH_CONFIG_GAIN_Gain1_6 | SAADC_CH_CONFIG_REFSEL_Internal | SAADC_CH_CONFIG_TACQ_40us;
  SAADC_RESOLUTION = SAADC_RESOLUTION_VAL_12bit;
  SAADC_RESULT_PTR = (uint32_t)&sample;
  SAADC_RESULT_MAXCNT = 1;
  SAADC_ENABLE = 1;
  const bool is_taken = run_task(&SAADC_TASKS_START, &SAADC_EVENTS_STARTED, SAMPLE_LIMIT_MILLISECONDS) &&
                        run_task(&SAADC_TASKS_SAMPLE, &SAADC_EVENTS_END, SAMPLE_LIMIT_MILLISECONDS);
  run_task(&SAADC_TASKS_STOP, &SAADC_EVENTS_STOPPED, SAMPLE_LIMIT_MILLISECONDS);
  SAADC_ENABLE = 0;
  pin_write(PIN_BATTERY_DIVIDER, false);
  return is_taken && sample > 0 ? sample * FULL_SCALE_MILLIVOLTS / STEPS : 0;
}

bool cell_is_on_usb(void) { return POWER_USBREGSTATUS & POWER_USBREGSTATUS_VBUSDETECT_VbusPresent; }
