// What the C from wabt 1.0.32's wasm2c expects of a runtime, as far as our modules need it. runtime.c and memory.h
// supply it.
#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#define LIKELY(condition) __builtin_expect(!!(condition), 1)
#define UNLIKELY(condition) __builtin_expect(!!(condition), 0)
#define wasm_rt_memcpy __builtin_memcpy

// With checks of bounds and of the stack, where wasm2c would lean on a signal handler.
#define WASM_RT_MEMCHECK_SIGNAL_HANDLER 0
#define WASM_RT_USE_STACK_DEPTH_COUNT 0
extern uintptr_t wasm_rt_stack_floor;
/** Traps below the floor. tools/stack-checks.ts puts it wherever calls could nest without end. */
void wasm_rt_check_stack(void);

typedef enum {
  WASM_RT_TRAP_OOB = 1,
  WASM_RT_TRAP_INT_OVERFLOW,
  WASM_RT_TRAP_DIV_BY_ZERO,
  WASM_RT_TRAP_UNREACHABLE,
  WASM_RT_TRAP_CALL_INDIRECT,
  WASM_RT_TRAP_EXHAUSTION
} wasm_rt_trap_t;
_Noreturn void wasm_rt_trap(wasm_rt_trap_t reason);
bool wasm_rt_is_initialized(void);

enum { WASM_RT_I32, WASM_RT_I64 };
uint32_t wasm_rt_register_func_type(uint32_t parameters, uint32_t results, ...);

typedef struct {
  uint8_t *data;
  uint32_t pages, max_pages, size;
} wasm_rt_memory_t;

typedef void (*wasm_rt_function_ptr_t)(void);
typedef struct {
  uint32_t func_type;
  wasm_rt_function_ptr_t func;
  void *module_instance;
} wasm_rt_funcref_t;
typedef struct {
  wasm_rt_funcref_t *data;
  uint32_t max_size, size;
} wasm_rt_funcref_table_t;
void wasm_rt_allocate_funcref_table(wasm_rt_funcref_table_t *table, uint32_t size, uint32_t most);
void wasm_rt_free_funcref_table(wasm_rt_funcref_table_t *table);

// Only helpers that no module of ours calls name these.
typedef void *wasm_rt_externref_t;
#define wasm_rt_externref_null_value NULL
typedef struct {
  wasm_rt_externref_t *data;
  uint32_t size;
} wasm_rt_externref_table_t;
