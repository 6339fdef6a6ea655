#include "layout.h"

/* The first eight bytes of RAM are the master boot record's. The last 8 KiB are kept in reserve. */
MEMORY {
  FLASH (rx) : ORIGIN = FIRMWARE_START, LENGTH = CARD_START - FIRMWARE_START
  RAM (rw) : ORIGIN = 0x20000008, LENGTH = 248K - 8
}

INCLUDE sections.ld

/* The module's memory, wasm3's tables and a cache of translated code that is large enough to play at full speed. */
ASSERT(heap_limit - heap_start + (module_memory_end - bss_start) >= 200K,
  "Static data leaves under 200 KiB of RAM for the game")

/* At each start the SoftDevice may use the RAM below these bounds, and the bootloader that above. */
ASSERT(ADDR(.noinit) >= 0x20001678 && ADDR(.noinit) + SIZEOF(.noinit) <= 0x20007f7c, "A fault's note would not last")
