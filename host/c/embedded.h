// What tools/embed.ts builds into a program. wasm3 does not fully validate a module, so no other is ever run.
#pragma once

#include <stdint.h>

extern const uint8_t module_bytes[];
extern const uint32_t module_size;
/** Where the module's static data ends. The rest of its memory is never allotted. */
extern const uint32_t module_memory_size;

/** A monochrome board may build in only the start of the pack, which has no colour pictures. */
extern const uint8_t pack_bytes[];
extern const uint32_t pack_size;
