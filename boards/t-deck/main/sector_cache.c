#include "sector_cache.h"

#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

#include "ff.h"
// This one needs the types of ff.h.
#include "diskio_impl.h"

/** 2 MiB of PSRAM. Three quarters of it hold the names of 12,000 ROMs. */
enum { SECTOR_BYTES = 512, SLOT_BITS = 12, SLOTS = 1 << SLOT_BITS, MOST_TAKEN = SLOTS / 4 * 3 };

typedef struct {
  LBA_t sector;
  bool is_taken, is_current;
} Slot;

static struct {
  Slot slots[SLOTS];
  BYTE bytes[SLOTS][SECTOR_BYTES];
} * cache;
static unsigned taken;
/** The one buffer through which FatFs reads all but files. A card's first read, of its boot sector, shows it. */
static const BYTE *window;

static void empty(void) {
  if (cache) memset(cache->slots, 0, sizeof cache->slots);
  taken = 0;
}

void sector_cache_reset(void) {
  if (!cache) cache = malloc(sizeof *cache);
  window = NULL;
  empty();
}

/** The sector's slot, or the free one that it would take. */
static Slot *find(LBA_t sector) {
  unsigned at = (uint32_t)(sector * 2654435761u) >> (32 - SLOT_BITS);
  while (cache->slots[at].is_taken && cache->slots[at].sector != sector) at = (at + 1) % SLOTS;
  return &cache->slots[at];
}

// CMakeLists.txt has the linker send FatFs's calls through here.
DRESULT __real_ff_disk_read(BYTE drive, BYTE *into, LBA_t sector, UINT count);
DRESULT __real_ff_disk_write(BYTE drive, const BYTE *from, LBA_t sector, UINT count);

DRESULT __wrap_ff_disk_read(BYTE drive, BYTE *into, LBA_t sector, UINT count) {
  if (!window) window = into;
  if (!cache || into != window || count != 1) return __real_ff_disk_read(drive, into, sector, count);
  if (taken == MOST_TAKEN) empty();
  Slot *slot = find(sector);
  BYTE *kept = cache->bytes[slot - cache->slots];
  if (slot->is_current) return memcpy(into, kept, SECTOR_BYTES), RES_OK;
  const DRESULT result = __real_ff_disk_read(drive, into, sector, 1);
  if (result != RES_OK) return result;
  taken += !slot->is_taken;
  *slot = (Slot){sector, true, true};
  memcpy(kept, into, SECTOR_BYTES);
  return RES_OK;
}

/** A write may fail half done, so what it left is read from the card. */
DRESULT __wrap_ff_disk_write(BYTE drive, const BYTE *from, LBA_t sector, UINT count) {
  for (UINT index = 0; cache && index < count; index++) find(sector + index)->is_current = false;
  return __real_ff_disk_write(drive, from, sector, count);
}
