// Keeps wasm3's translated code within a fixed amount of RAM, however much of the module one call reaches.
#pragma once

#include "engine.h"
#include "loader.h"
#include "m3_code.h"

/** A function that is under way. */
typedef struct Activation {
  const Function *function;
  const struct Activation *caller;
} Activation;

/** What the interpreter tells the cache, and reads at every call. */
typedef struct {
  const Activation *innermost;
  const Function *translating;
  /** Counts the calls from the host. */
  uint8_t moment;
  /** A call that starts below this address traps. */
  uintptr_t stack_floor;
} Activity;

extern Activity activity;

static inline void count_use(Function *function) {
  function->last_use = activity.moment;
  if (function->uses < UINT8_MAX) function->uses++;
}

/** Takes up to `bytes` from the heap, or what is left of it. */
void cache_start(size_t bytes);
void cache_stop(void);
void cache_report(ReportFigure *report);

/** Before each call from the host. */
void cache_pass_moment(void);

void cache_begin_translation(Function *function);
/** A page for that function. wasm3 does not check every acquisition, so this one traps rather than fails. */
IM3CodePage cache_acquire_page(uint32_t lines);
void cache_end_translation(void);
