// Start-up and the heap for a Cortex-M board that returns from no interrupt. The board supplies `main` and `fault`.
#pragma once

#include <stdint.h>

/** From sections.ld. */
extern uint8_t stack_limit[], stack_top[];

/** Of 10 KiB of stack, this leaves room for an import, or for translating any function: a test measures that. */
enum { CORTEX_M_STACK_TRAP_BYTES = 4608 };
/** The cache takes whatever the heap has left. */
enum { CORTEX_M_CODE_CACHE_BYTES = 200 * 1024 };

/** Entered on any exception, with a fresh stack. */
_Noreturn void fault(void);
/** For a board's further vectors. It ends in `fault`. */
void exception(void);
/** The instruction that the exception interrupted, or 0 if the stack had overflowed. */
extern uint32_t fault_address;

/** The highest address that the heap has reached. */
const uint8_t *heap_high_water(void);
