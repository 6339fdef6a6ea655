#include "../../models/sx1262_model.h"
#include "chip.h"

enum { PORT_0 = 0x50000500, PORT_1 = 0x50000800, PINS = 48 };
enum { OUTSET = 0x08, OUTCLR = 0x0c, IN = 0x10, LATCH = 0x20, PIN_CNF = 0x200 };
enum { OUTPUT = 1, DISCONNECTED = 2, PULL = 3 << 2, SENSES = 2 << 16, SENSES_LOW = 1 << 16 };
enum { PANEL_CLOCK = 5, RADIO_DIO1 = 7, RADIO_RESET = 39, RADIO_RECEIVE = 40, RADIO_BUSY = 42 };

static const unsigned BUTTON_PINS[BUTTON_COUNT] = {36, 12, 11, 35, 37, 8};

static uint64_t out, latch;
static uint32_t settings[PINS];

void gpio_reset(void) {
  out = latch = 0;
  for (unsigned pin = 0; pin < PINS; pin++) settings[pin] = DISCONNECTED;
}

bool gpio_drives(unsigned pin, bool high) { return settings[pin] & OUTPUT && (out >> pin & 1) == high; }

static bool level(unsigned pin) {
  if (settings[pin] & DISCONNECTED) return false;
  for (unsigned index = 0; index < BUTTON_COUNT; index++)
    if (pin == BUTTON_PINS[index])
      return button_model_level(&chip.buttons[index], (settings[pin] & PULL) == PULL, settings[pin] & OUTPUT);
  return pin == RADIO_BUSY ? sx1262_model_busy() : pin == RADIO_DIO1 && sx1262_model_dio1();
}

bool gpio_sense(void) {
  uint64_t sensed = 0;
  for (unsigned pin = 0; pin < PINS; pin++)
    if (settings[pin] & SENSES && level(pin) == !(settings[pin] & SENSES_LOW)) sensed |= 1ull << pin;
  latch |= sensed;
  return sensed;
}

uint32_t gpio_read(uint32_t address) {
  const unsigned first = address >= PORT_1 ? 32 : 0, offset = address - (first ? PORT_1 : PORT_0);
  if (offset == LATCH) return latch >> first;
  if (offset != IN) chip_fail("a read of a register that is not modelled", address);
  uint32_t levels = 0;
  for (unsigned pin = first; pin < first + 32 && pin < PINS; pin++) levels |= (uint32_t)level(pin) << pin % 32;
  return levels;
}

void gpio_write(uint32_t address, uint32_t value) {
  const unsigned first = address >= PORT_1 ? 32 : 0, offset = address - (first ? PORT_1 : PORT_0);
  const unsigned pin = first + (offset - PIN_CNF) / 4;
  if (offset == OUTSET) {
    if (gpio_drives(PANEL_CLOCK, false) && (uint64_t)value << first == 1 << PANEL_CLOCK) panel_bus_pulse();
    out |= (uint64_t)value << first;
  } else if (offset == OUTCLR) {
    out &= ~((uint64_t)value << first);
  } else if (offset == LATCH) {
    latch &= ~((uint64_t)value << first);
  } else if (offset >= PIN_CNF && pin < PINS) {
    settings[pin] = value;
  } else {
    chip_fail("a write to a register that is not modelled", address);
  }
  if ((settings[RADIO_BUSY] | settings[RADIO_DIO1]) & OUTPUT) chip_fail("an output of the radio is driven", address);
  sx1262_model_reset(gpio_drives(RADIO_RESET, false));
  sx1262_model_antenna(gpio_drives(RADIO_RECEIVE, true));
}
