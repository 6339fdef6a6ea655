// Runs the module as wasm2c compiled it, and supplies the part of wasm2c's runtime that such a module needs.
#include "engine.h"

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <wasm-rt.h>

#include "embedded.h"
#include "imports.h"
#include "translation.h"

struct Z_platform_instance_t;
/** Defined by memory.h, inside the module. */
extern uint8_t module_memory[];

#define PARAMETERS_0
#define PARAMETERS_2 , uint32_t a, uint32_t b
#define PARAMETERS_3 PARAMETERS_2, uint32_t c
#define PARAMETERS_5 PARAMETERS_3, uint32_t d, uint32_t e
#define ARGUMENTS_0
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

uint32_t wasm_rt_call_stack_depth;

bool wasm_rt_is_initialized(void) { return true; }

void wasm_rt_trap(wasm_rt_trap_t reason) {
  trap(reason == WASM_RT_TRAP_OOB             ? "out of bounds memory access"
       : reason == WASM_RT_TRAP_EXHAUSTION    ? "stack overflow"
       : reason == WASM_RT_TRAP_UNREACHABLE   ? "unreachable executed"
       : reason == WASM_RT_TRAP_CALL_INDIRECT ? "bad indirect call"
                                              : "bad division");
}

/** Equal types must get equal numbers, so the number spells the type: a bit for each i32 or i64. */
uint32_t wasm_rt_register_func_type(uint32_t parameters, uint32_t results, ...) {
  uint32_t number = 2 + results;
  va_list types;
  va_start(types, results);
  for (uint32_t index = 0; index < parameters + results; index++)
    number = number << 1 | (va_arg(types, int) == WASM_RT_I64);
  va_end(types);
  return number;
}

void wasm_rt_allocate_memory(wasm_rt_memory_t *memory, uint32_t pages, uint32_t most_pages) {
  const uint32_t size = edition->memory_size;
  *memory = (wasm_rt_memory_t){memset(module_memory, 0, size), pages, most_pages, size};
}

void wasm_rt_allocate_funcref_table(wasm_rt_funcref_table_t *table, uint32_t size, uint32_t most) {
  *table = (wasm_rt_funcref_table_t){calloc(size, sizeof *table->data), most, size};
  if (!table->data) trap("memory allocation failed");
}

void wasm_rt_free_memory(__attribute__((unused)) wasm_rt_memory_t *memory) {}
void wasm_rt_free_funcref_table(wasm_rt_funcref_table_t *table) { free(table->data); }

void engine_start(__attribute__((unused)) const Board *board) {
  wasm_rt_call_stack_depth = 0;
  edition->translation->start();
}

void engine_stop(void) { edition->translation->stop(); }

uint32_t engine_call(EntryPoint entry, const uint32_t arguments[MOST_ARGUMENTS]) {
  return edition->translation->call(entry, arguments);
}

uint8_t *engine_memory(void) { return module_memory; }

void engine_report(__attribute__((unused)) ReportFigure *report) {}
const char *engine_translate_all(void) { return NULL; }
