// What the build puts into a program. wasm3 does not fully validate a module, so no other is ever run.
#pragma once

#include <stdint.h>

typedef struct {
  const uint8_t *bytes;
  uint32_t size;
} Embedded;

typedef struct Edition {
  /** wasm3 runs the module, and the other engine its translation. */
  Embedded module;
  const struct Translation *translation;
  /** Where the module's static data ends. The rest of its memory is never allotted. */
  uint32_t memory_size;
  const Embedded *pack;
  /** Only Journey's edition has one, so no other program carries it. */
  const struct Compositor *compositor;
} Edition;

/** Every program starts with the first. A board with room for both has Generation 2 as the second. */
extern const Edition first_edition, second_edition, journey_edition;
/** A monochrome board may build in only the start of a pack, which has no colour pictures. */
extern const Embedded first_pack, second_pack, journey_pack;

/** The one that is running. */
extern const Edition *edition;
