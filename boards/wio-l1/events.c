#include "events.h"

#include "core.h"

enum { CYCLES_PER_MILLISECOND = 64000, COUNTS_CYCLES = 1 << 0 | 1 << 2, HAS_WRAPPED = 1 << 16 };

bool await_event(volatile uint32_t *event, uint32_t milliseconds) {
  if (*event) return true;
  SYSTICK_RELOAD = CYCLES_PER_MILLISECOND - 1;
  SYSTICK_VALUE = 0;
  SYSTICK_CONTROL = COUNTS_CYCLES;
  while (milliseconds > 0 && !*event)
    if (SYSTICK_CONTROL & HAS_WRAPPED) milliseconds--;
  SYSTICK_CONTROL = 0;
  return *event;
}

bool run_task(volatile uint32_t *task, volatile uint32_t *event, uint32_t milliseconds) {
  *event = 0;
  memory_barrier();
  *task = 1;
  const bool has_ended = await_event(event, milliseconds);
  memory_barrier();
  return has_ended;
}
