// A T-Deck on the desktop: how its parts are wired, stated apart from the board's own pins.h, and what they share.
#pragma once

#include "../../models/model.h"
#include "sdk.h"

enum {
  PRESS,
  LEFT,
  RIGHT,
  UP,
  SCL = 8,
  RADIO_SELECT,
  POWER,
  PANEL_DC,
  PANEL_SELECT,
  BUSY,
  DOWN = 15,
  RADIO_RESET = 17
};
enum { SDA = 18, MISO = 38, CARD_SELECT, SCK, MOSI, BACKLIGHT, DIO1 = 45 };

static inline void reject_if(bool wrong, const char *part, const char *reason) {
  if (wrong) model_reject(part, reason);
}

static inline uint64_t earlier(uint64_t first, uint64_t second) { return first < second ? first : second; }

/** Lets time pass with the processor awake. */
void spend(uint64_t microseconds);
uint64_t asleep_microseconds(void);
/** Called while the task waits. Obeys the script, and returns the time up to which it has no more to do. */
uint64_t follow_script(void);

bool pin_is_driven_high(int pin);
bool pin_is_pulled_up(int pin);
uint64_t powered_microseconds(void);
/** Runs the handler of each pin that is at its level. */
void raise_interrupts(void);
void check_pins_for_sleep(void);
/** When a pin may next change by itself, or NO_EVENT. */
uint64_t next_pin_event(void);
/** Rolls the ball far enough to change the sensor of one of KEY_UP to KEY_RIGHT. */
void trackball_roll(int key);
/** Goes on rolling by itself, whatever the firmware is doing. */
void trackball_spin(int key, unsigned changes, uint64_t microseconds_apart);
uint64_t trackball_next_change(void);
void trackball_press(bool pressed);

void backlight_drive(bool high);
/** From 0, which is off, to 16. */
unsigned backlight_step(void);

extern esp_reset_reason_t reset_reason;
/** Ends the program if the watchdog's time is up. */
void check_watchdog(bool is_idle);
/** The least internal RAM that has been free. */
size_t least_internal_bytes(void);

/** A transfer to the chip behind a select line. */
void use_bus(int select, size_t bytes, int hertz);
/** The next transfer never ends. */
extern bool bus_is_jammed;
/** What each command keeps the card busy for. */
extern uint64_t card_delay_microseconds;

void card_set_folder(const char *folder);
/** Acts on the script's verb `card`. */
void card_obey(const char *what, long number);
/** A card that is in the slot and has not been put into SPI mode. */
bool card_is_unruly(void);
unsigned card_calls(void);

// folders.c. A `place` is a path in the folder that stands for the card, and false is a failure to read.
bool read_folder_sectors(const char *place);
bool read_path_sectors(char *place, size_t root_length);
/** A file or folder has come or gone. */
void write_name_sector(const char *place);
/** Another card may have been put in. */
void change_all_sectors(void);
BYTE sector_content(LBA_t sector);

extern int supply_millivolts;
