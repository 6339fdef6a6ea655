// Runs the module as wasm2c compiled it, and supplies the part of wasm2c's runtime that such a module needs.
#include "engine.h"

#include <stdarg.h>

#include "embedded.h"
#include "imports.h"
#include "module.h"

static Z_module_instance_t instance;
/** Defined by memory.h, inside the module. */
extern uint8_t module_memory[];

#define PARAMETERS_0
#define PARAMETERS_2 , u32 a, u32 b
#define PARAMETERS_3 PARAMETERS_2, u32 c
#define PARAMETERS_5 PARAMETERS_3, u32 d, u32 e
#define ARGUMENTS_0
#define ARGUMENTS_2 a, b
#define ARGUMENTS_3 a, b, c
#define ARGUMENTS_5 a, b, c, d, e
#define PLATFORM __attribute__((unused)) struct Z_platform_instance_t *platform
#define BIND_PROCEDURE(name, function, count)                                                                          \
  void Z_platformZ_##name(PLATFORM PARAMETERS_##count) { function(ARGUMENTS_##count); }
#define BIND_FUNCTION(name, function, count)                                                                           \
  u32 Z_platformZ_##name(PLATFORM PARAMETERS_##count) { return function(ARGUMENTS_##count); }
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
  *memory = (wasm_rt_memory_t){memset(module_memory, 0, module_memory_size), pages, most_pages, module_memory_size};
}

void wasm_rt_allocate_funcref_table(wasm_rt_funcref_table_t *table, uint32_t size, uint32_t most) {
  *table = (wasm_rt_funcref_table_t){calloc(size, sizeof *table->data), most, size};
  if (!table->data) trap("memory allocation failed");
}

void wasm_rt_free_memory(__attribute__((unused)) wasm_rt_memory_t *memory) {}
void wasm_rt_free_funcref_table(wasm_rt_funcref_table_t *table) { free(table->data); }

void engine_start(__attribute__((unused)) const Board *board) {
  wasm_rt_call_stack_depth = 0;
  Z_module_init_module();
  Z_module_instantiate(&instance, NULL);
}

void engine_stop(void) {
  Z_module_free(&instance);
  memset(&instance, 0, sizeof instance);
}

uint32_t engine_call(EntryPoint entry, const uint32_t arguments[MOST_ARGUMENTS]) {
  switch (entry) {
  case ENTRY_BOOT:
    return Z_moduleZ_boot(&instance, arguments[0], arguments[1], arguments[2]);
  case ENTRY_KEY:
    return Z_moduleZ_key(&instance, arguments[0]);
  case ENTRY_FRAME_BUFFER:
    return Z_moduleZ_frameBuffer(&instance);
  case ENTRY_FRAME:
    return Z_moduleZ_frame(&instance, arguments[0], arguments[1]);
  default:
    return Z_moduleZ_tick(&instance);
  }
}

uint8_t *engine_memory(void) { return Z_moduleZ_memory(&instance)->data; }

void engine_report(__attribute__((unused)) ReportFigure *report) {}
const char *engine_translate_all(void) { return NULL; }
