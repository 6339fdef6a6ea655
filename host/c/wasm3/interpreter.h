// wasm3's translator and operations, over the records of loader.h and the pages of code_cache.h.
#pragma once

#include "loader.h"

/** Puts a function in the cache. A call does that by itself. */
M3Result translate(Function *function);

/**
 * Calls a function, whose result and arguments lie at the start of the value stack. A call within it traps if it starts
 * more than `stack_bytes` further down the native stack.
 */
M3Result interpret(Function *function, size_t stack_bytes);
