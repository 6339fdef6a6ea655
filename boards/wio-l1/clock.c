#include "clock.h"

#include "board.h"
#include "core.h"
#include "events.h"
#include "restart.h"

enum {
  HERTZ = 32768,
  COUNTER_MASK = 0xffffff,
  /** The counter may miss a compare value under two ticks ahead, and may move on while that is set. */
  SHORTEST_SLEEP_TICKS = 4,
  /** The crystal takes about a quarter of a second, and the RC oscillator under a millisecond. */
  CRYSTAL_LIMIT_MILLISECONDS = 2000,
  RC_LIMIT_MILLISECONDS = 10,
  /** Well inside both the watchdog's time and the counter's 512 seconds. */
  LONGEST_SLEEP_MILLISECONDS = 20000,
};

static uint64_t ticks(void) {
  static uint64_t total;
  return total += (RTC1_COUNTER - total) & COUNTER_MASK;
}

static void sleep_until(uint64_t end, uint32_t other_interrupts) {
  RTC1_CC = end & COUNTER_MASK;
  RTC1_EVENTS_COMPARE = 0;
  // Reading back makes sure that the event is clear before its interrupt is.
  (void)RTC1_EVENTS_COMPARE;
  NVIC_CLEAR_PENDING = 1u << RTC1_IRQ;
  __asm__ volatile("cpsid i" ::: "memory");
  NVIC_ENABLE = 1u << RTC1_IRQ | other_interrupts;
  if (ticks() + SHORTEST_SLEEP_TICKS <= end) __asm__ volatile("dsb; wfi" ::: "memory");
  NVIC_DISABLE = 1u << RTC1_IRQ | other_interrupts;
  __asm__ volatile("dsb; isb; cpsie i" ::: "memory");
}

static bool start_source(uint32_t source, uint32_t milliseconds) {
  CLOCK_LFCLKSRC = source;
  return run_task(&CLOCK_TASKS_LFCLKSTART, &CLOCK_EVENTS_LFCLKSTARTED, milliseconds);
}

/** The RC oscillator is a few percent off, which the game can bear. */
static void start_slow_clock(void) {
  if (start_source(CLOCK_LFCLKSRC_SRC_Xtal, CRYSTAL_LIMIT_MILLISECONDS)) return;
  // No event tells that the clock has stopped, so this only lets the time pass.
  run_task(&CLOCK_TASKS_LFCLKSTOP, &CLOCK_EVENTS_LFCLKSTARTED, RC_LIMIT_MILLISECONDS);
  if (!start_source(CLOCK_LFCLKSRC_SRC_RC, RC_LIMIT_MILLISECONDS)) give_up();
}

void clock_start(void) {
  start_slow_clock();
  RTC1_PRESCALER = 0;
  RTC1_INTENSET = RTC1_INTENSET_COMPARE0_Set;
  RTC1_TASKS_START = 1;
  GPIOTE_INTENSET = GPIOTE_INTENSET_PORT_Set;
  watchdog_start();
}

uint32_t board_clock(void) { return ticks() * 1000 / HERTZ; }

void clock_pause(uint32_t microseconds) {
  // One tick for rounding down, and one because the present tick may be nearly over.
  const uint64_t end = ticks() + microseconds / (1000000 / HERTZ) + 2;
  while (ticks() < end) sleep_until(end, 0);
}

void clock_forget_pins(void) {
  GPIOTE_EVENTS_PORT = 0;
  (void)GPIOTE_EVENTS_PORT;
  NVIC_CLEAR_PENDING = 1u << GPIOTE_IRQ;
}

void clock_sleep(uint32_t milliseconds) {
  watchdog_feed();
  if (milliseconds == 0) return;
  sleep_until(ticks() + sooner(milliseconds, LONGEST_SLEEP_MILLISECONDS) * HERTZ / 1000 + 1, 1u << GPIOTE_IRQ);
  watchdog_feed();
}
