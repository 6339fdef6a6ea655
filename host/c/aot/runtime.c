// The part of wasm2c's runtime that our modules need. memory.h has the rest.
#include <stdarg.h>
#include <stdlib.h>

#include "../engine.h"
#include "wasm-rt.h"

uintptr_t wasm_rt_stack_floor;

void wasm_rt_check_stack(void) {
  if ((uintptr_t)__builtin_frame_address(0) < wasm_rt_stack_floor) wasm_rt_trap(WASM_RT_TRAP_EXHAUSTION);
}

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

void wasm_rt_allocate_funcref_table(wasm_rt_funcref_table_t *table, uint32_t size, uint32_t most) {
  *table = (wasm_rt_funcref_table_t){calloc(size, sizeof *table->data), most, size};
  if (!table->data) trap("memory allocation failed");
}

void wasm_rt_free_funcref_table(wasm_rt_funcref_table_t *table) { free(table->data); }
