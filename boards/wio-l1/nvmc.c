// The flash controller. The processor halts while it works: 41 microseconds for a word, 85 ms for a page.
#include "card/flash.h"
#include "events.h"
#include "nrf52840.h"
#include "restart.h"

enum { LIMIT_MILLISECONDS = 500 };

static void set_mode(uint32_t mode) {
  if (!await_event(&NVMC_READY, LIMIT_MILLISECONDS)) give_up();
  NVMC_CONFIG = mode;
  __asm__ volatile("dsb; isb" ::: "memory");
}

const uint8_t *flash_at(uint32_t address) { return (const uint8_t *)address; }

void flash_program(uint32_t address, uint32_t word) {
  set_mode(NVMC_CONFIG_WEN_Wen);
  REGISTER(address) = word;
  memory_barrier();
  set_mode(NVMC_CONFIG_WEN_Ren);
}

void flash_erase(uint32_t page) {
  set_mode(NVMC_CONFIG_WEN_Een);
  NVMC_ERASEPAGE = page;
  set_mode(NVMC_CONFIG_WEN_Ren);
}
