#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "../../models/sx1262_model.h"
#include "chip.h"
#include "scripted/seeded.h"

enum { CLOCK = 0x40000000, TWIM0 = 0x40003000, GPIOTE = 0x40006000, SAADC = 0x40007000, RNG = 0x4000d000 };
enum { WDT = 0x40010000, RTC1 = 0x40011000, NVMC = 0x4001e000, SPIM2 = 0x40023000, GPIO = 0x50000000 };
enum { RTC0 = 0x4000b000, RESETREAS = 0x40000400, USBREGSTATUS = 0x40000438, GPREGRET = 0x4000051c };
enum { RTC0_IRQ = 1 << 11, RTC1_IRQ = 1 << 17, GPIOTE_IRQ = 1 << 6 };

static uint32_t registers[0x24000 / 4];
#define AT(address) registers[((address)-CLOCK) / 4]

static uint32_t enabled, pending;
static uint64_t compare_tick = NO_EVENT, fed_at, alarm_cleared_at, systick_wrapped_at;
static uint32_t systick_reload;
static bool detected, slow_clock_is_on;

static void need(bool condition, const char *complaint) {
  if (!condition) chip_fail(complaint, 0);
}

static uint8_t *dma(uint32_t address, uint32_t length) {
  if (address < RAM_START || address + length > RAM_START + RAM_BYTES) chip_fail("DMA outside the RAM", address);
  return chip.ram + (address - RAM_START);
}

static uint64_t tick(void) { return chip.now * 32768 / 1000000; }

static uint64_t alarm_tick(void) {
  const bool is_set = AT(RTC0) && AT(RTC0 + 0x304) >> 16 & 1 && enabled & RTC0_IRQ && !AT(RTC0 + 0x140);
  return is_set ? alarm_cleared_at + AT(RTC0 + 0x540) : NO_EVENT;
}

static void catch_up(void) {
  const bool detects = gpio_sense();
  if (detects && !detected) AT(GPIOTE + 0x17c) = 1;
  detected = detects;
  if (tick() >= compare_tick) AT(RTC1 + 0x140) = 1, compare_tick += 1 << 24;
  if (AT(GPIOTE + 0x17c) && AT(GPIOTE + 0x304) >> 31) pending |= GPIOTE_IRQ;
  if (AT(RTC1 + 0x140) && AT(RTC1 + 0x304) >> 16 & 1) pending |= RTC1_IRQ;
  need(!AT(WDT) || tick() - fed_at < AT(WDT + 0x504), "the watchdog has reset the board");
  need(tick() < alarm_tick(), "RTC0 has interrupted honest work");
}

bool peripherals_outwait(bool is_masked) {
  need(AT(WDT), "a hang that nothing ends");
  const uint64_t bite = fed_at + AT(WDT + 0x504);
  const bool is_alarm = !is_masked && alarm_tick() < bite;
  chip.now = (is_alarm ? alarm_tick() : bite) * 1000000 / 32768;
  AT(RTC0 + 0x140) = is_alarm;
  return is_alarm;
}

uint32_t peripherals_reset(Reset reason) {
  const bool is_soft = reason == BY_REQUEST;
  const uint32_t kept = is_soft ? AT(GPREGRET) : 0, runs = is_soft && AT(WDT), limit = AT(WDT + 0x504);
  // Erratum 136: the pin may set every bit.
  const uint32_t reasons = reason == BY_POWER ? 0 : AT(RESETREAS) | (reason == BY_PIN ? 15 : reason);
  memset(registers, 0, sizeof registers);
  AT(RESETREAS) = reasons;
  AT(WDT) = runs;
  AT(WDT + 0x504) = limit;
  enabled = pending = 0;
  compare_tick = NO_EVENT;
  detected = slow_clock_is_on = false;
  gpio_reset();
  return kept;
}

static void transfer_to_radio(void) {
  const uint32_t length = AT(SPIM2 + 0x548), rate = AT(SPIM2 + 0x524);
  need(AT(SPIM2 + 0x500) == 7 && rate == 0x40000000, "SPIM2 is not enabled at 4 MHz");
  need(AT(SPIM2 + 0x508) == 30 && AT(SPIM2 + 0x50c) == 28 && AT(SPIM2 + 0x510) == 3, "SPIM2 is on the wrong pins");
  need(gpio_drives(46, false), "the radio is not selected");
  need(AT(SPIM2 + 0x538) == length, "SPIM2's two lengths differ");
  if (chip.stalled & RADIO_BUS) return;
  uint8_t *bytes = memmove(dma(AT(SPIM2 + 0x534), length), dma(AT(SPIM2 + 0x544), length), length);
  sx1262_model_exchange(bytes, length);
  AT(SPIM2 + 0x118) = 1;
}

static void transfer_to_panel(void) {
  const uint32_t length = AT(TWIM0 + 0x548);
  need(AT(TWIM0 + 0x500) == 6 && AT(TWIM0 + 0x524) == 0x06200000, "TWIM0 is not enabled at 390 kHz, for erratum 219");
  need(AT(TWIM0 + 0x508) == 5 && AT(TWIM0 + 0x50c) == 6, "TWIM0 is on the wrong pins");
  bool has_failed, has_stopped;
  AT(TWIM0 + 0x54c) =
      panel_bus_write(AT(TWIM0 + 0x588), dma(AT(TWIM0 + 0x544), length), length, &has_failed, &has_stopped);
  AT(TWIM0 + 0x124) = has_failed;
  AT(TWIM0 + 0x104) = has_stopped && AT(TWIM0 + 0x200) >> 9 & 1;
  if (chip.crash) processor_crash();
}

static void start_slow_clock(void) {
  slow_clock_is_on = true;
  AT(CLOCK + 0x104) = AT(CLOCK + 0x518) == 0 || !(chip.stalled & CRYSTAL);
  need(AT(CLOCK + 0x518) == 1 || chip.stalled & CRYSTAL, "a sound crystal is not used");
}

static void sample_battery(void) {
  need(AT(SAADC + 0x500) && AT(SAADC + 0x100) && AT(SAADC + 0x630) == 1, "the SAADC is not started");
  need((AT(SAADC + 0x518) & ~(7 << 16)) == 0, "only a gain of 1/6 and the internal reference are modelled");
  const uint32_t millivolts = gpio_drives(4, true) && AT(SAADC + 0x510) == 8 ? chip.battery_millivolts / 2 : 0;
  const int16_t sample = ((millivolts << (8 + 2 * AT(SAADC + 0x5f0))) + 3599) / 3600;
  memcpy(dma(AT(SAADC + 0x62c), sizeof sample), &sample, sizeof sample);
  AT(SAADC + 0x104) = !(chip.stalled & ADC);
}

/** Returns how to tear the operation, or 0. */
static uint32_t begin_flash_operation(uint32_t address, uint32_t mode, uint64_t microseconds) {
  if (address < 0x27000 || address >= 0xea000) chip_fail("a change to flash that is not ours", address);
  need(AT(NVMC + 0x504) == mode, "the flash controller is in the wrong mode");
  chip.now += microseconds;
  return --chip.operations_to_cut == 0 ? address : 0;
}

static void end_flash_operation(void) {
  if (chip.operations_to_cut == 0) chip_fail("the power was cut", 0);
}

void flash_write(uint32_t address, uint32_t value, unsigned bytes) {
  need(bytes == 4, "flash is written in whole words");
  flash_model_program(chip.flash, address, value, begin_flash_operation(address, 1, 41));
  end_flash_operation();
}

static void erase_page(uint32_t page) {
  flash_model_erase(chip.flash, page, begin_flash_operation(page, 2, 85000));
  chip.erases++;
  end_flash_operation();
}

static void set_compare(uint32_t value) {
  // The real counter may miss a value that is under two ticks ahead.
  compare_tick = tick() + 2 + ((value - tick() - 2) & 0xffffff);
}

static bool write_core(uint32_t address, uint32_t value) {
  if (address == 0xe000e014) systick_reload = value;
  if (address == 0xe000e018) systick_wrapped_at = chip.now;
  if (address == 0xe000e100) enabled |= value;
  if (enabled & ~RTC0_IRQ) need(processor_is_masked(), "an interrupt that has no handler is not masked");
  if (address == 0xe000e180) enabled &= ~value;
  if (address == 0xe000e280) pending &= ~value;
  if (address == 0xe000ed08) need(value == 0x27000, "the vector table is misplaced");
  if (address == 0xe000ed0c) need(value == 0x05fa0004, "no request for a reset"), processor_request_reset();
  return address >= 0xe000e000;
}

void peripheral_write(uint32_t address, uint32_t value) {
  if (write_core(address, value)) return;
  if (address >= GPIO) return gpio_write(address, value);
  const bool starts_watchdog = address == WDT && !AT(WDT);
  if (address == CLOCK + 0x518) need(!slow_clock_is_on, "the slow clock's source changes while it is on");
  AT(address) = address == RESETREAS ? AT(address) & ~value : value;
  if (address == CLOCK + 0x008) start_slow_clock();
  if (address == CLOCK + 0x00c) slow_clock_is_on = false;
  if (address == RTC0 || address == RTC0 + 0x008) alarm_cleared_at = tick();
  if (address == TWIM0 + 0x014) AT(TWIM0 + 0x104) = AT(TWIM0 + 0x124);
  if (address == TWIM0 + 0x008) transfer_to_panel();
  if (address == SPIM2 + 0x010) transfer_to_radio();
  if (address == SAADC + 0x000) AT(SAADC + 0x100) = 1;
  if (address == SAADC + 0x004) sample_battery();
  if (address == SAADC + 0x008) AT(SAADC + 0x114) = 1;
  if (address == RNG + 0x004) AT(RNG) = 0;
  if (starts_watchdog || (address == WDT + 0x600 && value == 0x6e524635)) fed_at = tick();
  if (address == RTC1 + 0x540) set_compare(value);
  if (address == NVMC + 0x508) erase_page(value);
}

static uint32_t take_entropy(void) {
  need(AT(RNG + 0x100) && AT(RNG + 0x504) == 1, "a random byte that is stale, or not corrected for bias");
  uint8_t byte;
  seeded_fill(&byte, 1);
  return byte;
}

/** Only its flag for a wrap, at 64 MHz. */
static uint32_t read_systick(void) {
  chip.now += 100;
  if (chip.now - systick_wrapped_at < (systick_reload + 1) / 64) return 0;
  systick_wrapped_at = chip.now;
  return 1 << 16;
}

uint32_t peripheral_read(uint32_t address) {
  // Without this, a test of a wait with no bound would itself never end.
  static uint64_t last, last_at, repeats;
  repeats = address == last && chip.now == last_at ? repeats + 1 : 0;
  last = address;
  last_at = chip.now;
  if (repeats > 100000) chip_fail("a wait with no bound", address);
  if (address == 0xe000e010) return read_systick();
  if (address == USBREGSTATUS) return chip.is_on_usb;
  if (address == NVMC + 0x400) return !(chip.stalled & FLASH);
  if (address == RNG + 0x508) return take_entropy();
  if (address == RNG + 0x100 && AT(RNG) && !AT(address) && !(chip.stalled & RANDOM)) chip.now += 120, AT(address) = 1;
  if (address == RTC1 + 0x504) {
    need(AT(RTC1) && AT(CLOCK + 0x104) && AT(RTC1 + 0x508) == 0, "RTC1 is not counting at 32,768 Hz");
    chip.now += 2;
    return tick() & 0xffffff;
  }
  catch_up();
  return address >= GPIO ? gpio_read(address) : AT(address);
}

bool chip_is_woken(void) {
  catch_up();
  return pending & enabled;
}

bool chip_is_idle(void) { return enabled & GPIOTE_IRQ; }

uint64_t chip_next_event(void) {
  uint64_t next = compare_tick == NO_EVENT ? NO_EVENT : (compare_tick * 1000000 + 32767) / 32768;
  for (unsigned index = 0; index <= BUTTON_COUNT; index++) {
    const uint64_t event =
        index < BUTTON_COUNT ? button_model_next_event(&chip.buttons[index]) : sx1262_model_next_event();
    if (event < next) next = event;
  }
  return next;
}
