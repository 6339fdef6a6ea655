// Takes the place of wasm2c's loads and stores; tools/fix-memory.ts puts it into the translated module.
// Every access is still checked. But the memory never grows or moves, so its size and address are constants here:
// the compiler settles the check of a fixed address, and any other takes one comparison.
#pragma once

#include "../engine.h"

#define PASTE(head, place, tail) head##place##tail
#define NAMED(head, place, tail) PASTE(head, place, tail)
#define OWN(tail) NAMED(Z_, PLACE, tail)

// The globals have a fixed address too. No function then reads its first parameter, so the compiler stops passing it.
static OWN(_instance_t) sole_instance;
#undef FUNC_PROLOGUE
#define FUNC_PROLOGUE instance = &sole_instance

// Journey's memory is too large for the RAM in which a T-Deck has its static data, so it comes from the heap.
#if defined(IS_JOURNEY)
static uint8_t *module_memory;
#elif defined(IS_COMPOSITOR)
static _Alignas(8) uint8_t module_memory[MEMORY_BYTES];
// Only one edition runs at a time, so the second brings a memory that does for the first too.
#elif defined(SHARED_MEMORY_BYTES)
_Alignas(8) uint8_t module_memory[SHARED_MEMORY_BYTES];
#else
__attribute__((weak)) _Alignas(8) uint8_t module_memory[MEMORY_BYTES];
#endif

static void allocate_memory(wasm_rt_memory_t *memory, uint32_t pages, uint32_t most_pages) {
#ifdef IS_JOURNEY
  if (!(module_memory = malloc(MEMORY_BYTES))) trap("memory allocation failed");
#endif
  *memory = (wasm_rt_memory_t){memset(module_memory, 0, MEMORY_BYTES), pages, most_pages, MEMORY_BYTES};
}

static void free_memory(wasm_rt_memory_t *memory) {
#ifdef IS_JOURNEY
  free(memory->data);
#endif
}

#define wasm_rt_allocate_memory allocate_memory
#define wasm_rt_free_memory free_memory

// Without the optimiser nothing is gained by inlining, and it would take most of the compiler's time.
#ifdef __OPTIMIZE__
#define ALWAYS_INLINE static inline __attribute__((always_inline))
#else
#define ALWAYS_INLINE static inline
#endif

/** `offset` and `width` are constants. Nothing is added to `base` before the check, so no sum can wrap. */
ALWAYS_INLINE uint8_t *checked(uint32_t base, uint32_t offset, uint32_t width) {
  if (UNLIKELY(offset > MEMORY_BYTES - width || base > MEMORY_BYTES - width - offset)) TRAP(OOB);
  return module_memory + offset + base;
}

#undef LOAD_DATA
#define LOAD_DATA(memory, at, bytes, length) memcpy(checked(at, 0, length), bytes, length)

#undef DEFINE_LOAD
#define DEFINE_LOAD(name, Stored, Extended, Result)                                                                    \
  ALWAYS_INLINE Result name(uint32_t base, uint32_t offset) {                                                          \
    Stored stored;                                                                                                     \
    __builtin_memcpy(&stored, checked(base, offset, sizeof stored), sizeof stored);                                    \
    return (Result)(Extended)stored;                                                                                   \
  }

#undef DEFINE_STORE
#define DEFINE_STORE(name, Stored, Value)                                                                              \
  ALWAYS_INLINE void name(uint32_t base, uint32_t offset, Value value) {                                               \
    Stored stored = (Stored)value;                                                                                     \
    __builtin_memcpy(checked(base, offset, sizeof stored), &stored, sizeof stored);                                    \
  }
