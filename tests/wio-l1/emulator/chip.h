// The nRF52840's peripherals that the firmware uses, wired to the models as on a Wio Tracker L1.
// Addresses and pins are written out again here, so that a slip in the firmware's headers shows.
// The processor takes no time: time passes in sleep, in transfers, in flash operations and in reading the clock.
#pragma once

#include "../../models/button_model.h"
#include "../../models/flash_model.h"

enum { RAM_START = 0x20000000, RAM_BYTES = 256 * 1024, BUTTON_COUNT = 6, UNTOUCHED_RAM = 0xa5 };

/** Parts that never finish. */
enum { CRYSTAL = 1, RADIO_BUS = 2, ADC = 4, RANDOM = 8, FLASH = 16 };
/** A refused byte, a stop that noise made, a bus that is held, and a panel that loses its power for a moment. */
typedef enum { REFUSED, STOPPED_EARLY, HELD, BROWNED_OUT } BusError;
typedef enum { NO_CRASH, BAD_ACCESS, OVERFLOW, HANG, MASKED_HANG } Crash;
/** As bits of RESETREAS. */
typedef enum { BY_POWER = 0, BY_PIN = 1, BY_WATCHDOG = 2, BY_REQUEST = 4 } Reset;

typedef struct {
  uint64_t now;
  uint8_t ram[RAM_BYTES];
  FlashModel *flash;
  /** In the order of the keys' codes. */
  ButtonModel buttons[BUTTON_COUNT];
  uint32_t battery_millivolts, stalled;
  bool is_on_usb;
  /** The error strikes the panel's byte that brings this down to 0. An address counts as a byte. */
  uint64_t bytes_to_error;
  BusError bus_error;
  uint64_t panel_bytes;
  /** Strikes in the next transfer to the panel. */
  Crash crash;
  uint32_t crash_address;
  /** The power fails in the flash operation that brings this down to 0. */
  uint64_t operations_to_cut;
  uint64_t erases, wakes;
} Chip;

extern Chip chip;

uint32_t peripheral_read(uint32_t address);
void peripheral_write(uint32_t address, uint32_t value);
void flash_write(uint32_t address, uint32_t value, unsigned bytes);

/** Whether an enabled interrupt is pending, which ends a sleep. */
bool chip_is_woken(void);
/** Whether a key would end the present sleep, so that it is no mere pause. */
bool chip_is_idle(void);
/** When something next happens by itself. */
uint64_t chip_next_event(void);

/** Resets the peripherals, and returns what GPREGRET then holds, which the bootloader clears. */
uint32_t peripherals_reset(Reset reason);
/** Lets time pass with the processor in a loop. False if it is the watchdog that ends that, and not RTC0's interrupt.
 */
bool peripherals_outwait(bool is_masked);

void processor_power_on(void);
/** Lets at least this much time pass, and more until the firmware has nothing to do. */
void processor_run(uint64_t microseconds);
/** Goes through the bootloader, up to the firmware's first instruction. */
void processor_reset(Reset reason);
// These two act once the present run of instructions ends.
void processor_request_reset(void);
void processor_crash(void);
bool processor_is_masked(void);

/** TWIM0's part in a write: returns how many bytes went out, and how it ended. */
uint32_t panel_bus_write(uint8_t address, const uint8_t *bytes, uint32_t length, bool *has_failed, bool *has_stopped);
/** A rising edge of the clock line, made by hand. */
void panel_bus_pulse(void);

void gpio_reset(void);
uint32_t gpio_read(uint32_t address);
void gpio_write(uint32_t address, uint32_t value);
/** Whether a pin is an output at this level. */
bool gpio_drives(unsigned pin, bool high);
/** Updates the latches, and returns whether any pin is at its sensed level. */
bool gpio_sense(void);

/** Ends the program. */
_Noreturn void chip_fail(const char *reason, uint32_t value);
