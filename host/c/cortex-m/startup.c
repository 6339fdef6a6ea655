#include "startup.h"

#include <errno.h>
#include <stddef.h>
#include <string.h>

extern uint8_t data_image[], data_start[], data_end[], bss_start[], bss_end[], heap_start[], heap_limit[];

int main(void);

static uint8_t *heap_end = heap_start, *high_water = heap_start;

_Noreturn void reset(void) {
  memcpy(data_start, data_image, data_end - data_start);
  memset(bss_start, 0, bss_end - bss_start);
  main();
  fault();
}

uint32_t fault_address;

static __attribute__((used)) void note_fault(const uint32_t *frame) {
  enum { PROGRAM_COUNTER = 6 };
  if ((const uint8_t *)frame >= stack_limit) fault_address = frame[PROGRAM_COUNTER];
  fault();
}

__attribute__((naked)) void exception(void) { __asm__("mov r0, sp; ldr r1, =stack_top; mov sp, r1; b note_fault"); }

static const struct {
  uint8_t *stack;
  void (*handlers[6])(void);
} VECTORS __attribute__((section(".vectors"), used)) = {stack_top,
                                                        {reset, exception, exception, exception, exception, exception}};

void *_sbrk(ptrdiff_t increment) {
  if (increment > heap_limit - heap_end) return errno = ENOMEM, (void *)-1;
  heap_end += increment;
  if (heap_end > high_water) high_water = heap_end;
  return heap_end - increment;
}

const uint8_t *heap_high_water(void) { return high_water; }

// From newlib 4.3 on, setjmp names this routine of C++'s unwinder, which nothing here runs and which would not link.
void __aeabi_unwind_cpp_pr0(void) {}
