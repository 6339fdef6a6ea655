#include "radio.h"

#include <string.h>

#include "clock.h"
#include "events.h"
#include "pins.h"
#include "radio/sx1262.h"

/** What the board's filters and antenna pass. */
enum { LOWEST_HERTZ = 862000000, HIGHEST_HERTZ = 930000000 };
enum { TRANSFER_LIMIT_MILLISECONDS = 5 };

bool radio_start(void) {
  pin_drive(PIN_RADIO_SELECT, true);
  pin_drive(PIN_RADIO_RESET, true);
  pin_drive(PIN_RADIO_RECEIVE, false);
  pin_drive(PIN_RADIO_SCK, false);
  pin_drive(PIN_RADIO_MOSI, false);
  pin_configure(PIN_RADIO_MISO, P0_PIN_CNF_PULL_Pulldown);
  pin_configure(PIN_RADIO_BUSY, 0);
  pin_configure(PIN_RADIO_DIO1, P0_PIN_CNF_PULL_Pulldown | P0_PIN_CNF_SENSE_High);
  SPIM2_PSEL_SCK = PIN_RADIO_SCK;
  SPIM2_PSEL_MOSI = PIN_RADIO_MOSI;
  SPIM2_PSEL_MISO = PIN_RADIO_MISO;
  SPIM2_FREQUENCY = SPIM2_FREQUENCY_FREQUENCY_M4;
  SPIM2_ENABLE = SPIM2_ENABLE_ENABLE_Enabled;
  return sx1262_start(LOWEST_HERTZ, HIGHEST_HERTZ);
}

void radio_bus_exchange(uint8_t *bytes, size_t length) {
  // One buffer serves both ways, since a byte has gone out before its answer is stored.
  SPIM2_TXD_PTR = (uint32_t)bytes;
  SPIM2_RXD_PTR = (uint32_t)bytes;
  SPIM2_TXD_MAXCNT = length;
  SPIM2_RXD_MAXCNT = length;
  pin_write(PIN_RADIO_SELECT, false);
  if (!run_task(&SPIM2_TASKS_START, &SPIM2_EVENTS_END, TRANSFER_LIMIT_MILLISECONDS)) {
    SPIM2_TASKS_STOP = 1;
    // As if no chip had answered, which the driver knows how to treat.
    memset(bytes, 0, length);
  }
  pin_write(PIN_RADIO_SELECT, true);
}

bool radio_bus_busy(void) { return pin_read(PIN_RADIO_BUSY); }
bool radio_bus_dio1(void) { return pin_read(PIN_RADIO_DIO1); }
void radio_bus_reset(bool held) { pin_write(PIN_RADIO_RESET, !held); }
void radio_bus_antenna(bool receiving) { pin_write(PIN_RADIO_RECEIVE, receiving); }
void radio_bus_pause(uint32_t microseconds) { clock_pause(microseconds); }
