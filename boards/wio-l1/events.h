// Bounded waits for a peripheral. They count the processor's cycles, and so need no other clock.
#pragma once

#include <stdbool.h>
#include <stdint.h>

/** False if the register is still 0 after this long. */
bool await_event(volatile uint32_t *event, uint32_t milliseconds);
/** Starts a task, and awaits the event that ends it. */
bool run_task(volatile uint32_t *task, volatile uint32_t *event, uint32_t milliseconds);
