// The SDK's malloc, which takes internal RAM for a block up to the size that sdkconfig.defaults names, and otherwise
// PSRAM, of which there is plenty. A block of pointers is twice as large here, so each is placed as if it were half its
// size and charged in full: both err towards a fuller internal RAM.
#include <stdlib.h>

#include "rig.h"

#ifndef CONFIG_SPIRAM_MALLOC_ALWAYSINTERNAL
#define CONFIG_SPIRAM_MALLOC_ALWAYSINTERNAL 16384
#endif

/** What the linked image leaves once the SDK has started: 170 KiB, less the compositor's memory. */
enum { INTERNAL_BYTES = 120 * 1024, MOST_BLOCKS = 8192 };

static struct {
  void *start;
  size_t size;
} blocks[MOST_BLOCKS];
static size_t block_count, room = INTERNAL_BYTES, least_room = INTERNAL_BYTES;

typeof(malloc) __real_malloc;
typeof(calloc) __real_calloc;
typeof(realloc) __real_realloc;
typeof(free) __real_free;

size_t least_internal_bytes(void) { return least_room; }

static void *place(void *start, size_t size) {
  if (!start || size / 2 > CONFIG_SPIRAM_MALLOC_ALWAYSINTERNAL || size > room) return start;
  reject_if(block_count == MOST_BLOCKS, "rig", "too many blocks on the heap");
  blocks[block_count].start = start;
  blocks[block_count++].size = size;
  room -= size;
  if (room < least_room) least_room = room;
  return start;
}

static void *release(void *start) {
  for (size_t index = block_count; start && index--;) {
    if (blocks[index].start != start) continue;
    room += blocks[index].size;
    blocks[index] = blocks[--block_count];
    break;
  }
  return start;
}

void *__wrap_malloc(size_t size) { return place(__real_malloc(size), size); }
void *__wrap_calloc(size_t count, size_t size) { return place(__real_calloc(count, size), count * size); }
void *__wrap_realloc(void *start, size_t size) { return place(__real_realloc(release(start), size), size); }
void __wrap_free(void *start) { __real_free(release(start)); }
