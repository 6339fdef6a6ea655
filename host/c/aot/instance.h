// Ends a translated module, and makes an edition of it. tools/fix-memory.ts puts it there, and defines PLACE.
#pragma once

#include "../embedded.h"
#include "translation.h"

static void start_instance(void) {
  OWN(_init_module)();
  OWN(_instantiate)(&sole_instance, NULL);
}

static void stop_instance(void) {
  OWN(_free)(&sole_instance);
  memset(&sole_instance, 0, sizeof sole_instance);
}

static uint32_t call_instance(EntryPoint entry, const uint32_t arguments[MOST_ARGUMENTS]) {
  switch (entry) {
  case ENTRY_BOOT:
    return OWN(Z_boot)(&sole_instance, arguments[0], arguments[1], arguments[2]);
  case ENTRY_KEY:
    return OWN(Z_key)(&sole_instance, arguments[0]);
  case ENTRY_FRAME_BUFFER:
    return OWN(Z_frameBuffer)(&sole_instance);
  case ENTRY_FRAME:
    return OWN(Z_frame)(&sole_instance, arguments[0], arguments[1]);
#ifdef HAS_HANDOVER
  case ENTRY_HANDOVER:
    return OWN(Z_handover)(&sole_instance);
#endif
  default:
    return OWN(Z_tick)(&sole_instance);
  }
}

static uint8_t *memory_of_instance(void) { return module_memory; }

const Edition NAMED(, PLACE, _edition) = {
    .translation = &(const Translation){start_instance, stop_instance, call_instance, memory_of_instance},
    .memory_size = MEMORY_BYTES,
    .pack = &NAMED(, PLACE, _pack),
#ifdef IS_JOURNEY
    .compositor = &compositor,
#endif
};
