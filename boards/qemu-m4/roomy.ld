/* All that QEMU's board has, which is half of a T-Deck's PSRAM. */
MEMORY {
  FLASH (rx) : ORIGIN = 0, LENGTH = 4M
  RAM (rw) : ORIGIN = 0x20000008, LENGTH = 4M - 8
}

INCLUDE sections.ld

/* newlib's semihosting library names this. */
end = heap_start;
