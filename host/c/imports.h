// The imports of assembly/platform.ts, as both engines bind them. Every argument and result is a 32-bit word.
#pragma once

#include <stdint.h>

// PROCEDURES lists those without a result and FUNCTIONS the rest: the module's name, ours, and the number of arguments.
#include "generated/boundary.h"

#define WORDS_0 void
#define WORDS_1 uint32_t
#define WORDS_2 uint32_t, uint32_t
#define WORDS_3 WORDS_2, uint32_t
#define WORDS_5 WORDS_3, WORDS_2
#define DECLARE_PROCEDURE(name, function, count) void function(WORDS_##count);
#define DECLARE_FUNCTION(name, function, count) uint32_t function(WORDS_##count);
PROCEDURES(DECLARE_PROCEDURE)
FUNCTIONS(DECLARE_FUNCTION)

/** The one way into the module's memory. Traps unless all `length` bytes lie inside it. */
uint8_t *span(uint32_t address, uint32_t length);

/** Before a module starts. `columns` and `rows` are the size of the grid that it will show. */
void imports_start(uint8_t columns, uint8_t rows);
void crypto_start(void);

/** Between two calls of the module: stops its clock and radio, and starts them again. */
void imports_pause(void);
void imports_resume(void);
void imports_show_again(void);
