// What runs the module: wasm3/engine.c, or with ENGINE=aot, aot/engine.c.
#pragma once

#include "board.h"

enum { MOST_ARGUMENTS = 3 };

/** Abandons the call under way, from any depth. */
_Noreturn void trap(const char *reason);

void engine_start(const Board *board);
/** Frees everything, also after a start or a call that trapped. */
void engine_stop(void);
uint32_t engine_call(EntryPoint entry, const uint32_t arguments[MOST_ARGUMENTS]);
/** `edition->memory_size` bytes. */
uint8_t *engine_memory(void);

// For tests and benchmarks. An engine that translates nothing has no figures, and no function that it refuses.

typedef void ReportFigure(const char *name, uint32_t value);
void engine_report(ReportFigure *report);

/** Translates every function in turn, and returns the reason for the first refusal, or NULL. */
const char *engine_translate_all(void);
