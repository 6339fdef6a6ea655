// Runs the module as wasm2c compiled it.
#include "engine.h"

#include "embedded.h"
#include "imports.h"
#include "translation.h"
#include "wasm-rt.h"

struct Z_platform_instance_t;

#define PARAMETERS_0
#define PARAMETERS_1 , uint32_t a
#define PARAMETERS_2 , uint32_t a, uint32_t b
#define PARAMETERS_3 PARAMETERS_2, uint32_t c
#define PARAMETERS_5 PARAMETERS_3, uint32_t d, uint32_t e
#define ARGUMENTS_0
#define ARGUMENTS_1 a
#define ARGUMENTS_2 a, b
#define ARGUMENTS_3 a, b, c
#define ARGUMENTS_5 a, b, c, d, e
#define PLATFORM __attribute__((unused)) struct Z_platform_instance_t *platform
#define BIND_PROCEDURE(name, function, count)                                                                          \
  void Z_platformZ_##name(PLATFORM PARAMETERS_##count) { function(ARGUMENTS_##count); }
#define BIND_FUNCTION(name, function, count)                                                                           \
  uint32_t Z_platformZ_##name(PLATFORM PARAMETERS_##count) { return function(ARGUMENTS_##count); }
PROCEDURES(BIND_PROCEDURE)
FUNCTIONS(BIND_FUNCTION)

static size_t stack_trap_bytes;

static void set_stack_floor(void) { wasm_rt_stack_floor = (uintptr_t)__builtin_frame_address(0) - stack_trap_bytes; }

void engine_start(const Board *board) {
  stack_trap_bytes = board->stack_trap_bytes;
  set_stack_floor();
  edition->translation->start();
}

void engine_stop(void) { edition->translation->stop(); }

uint32_t engine_call(EntryPoint entry, const uint32_t arguments[MOST_ARGUMENTS]) {
  set_stack_floor();
  return edition->translation->call(entry, arguments);
}

uint8_t *engine_memory(void) { return edition->translation->memory(); }

void engine_report(__attribute__((unused)) ReportFigure *report) {}
const char *engine_translate_all(void) { return NULL; }
