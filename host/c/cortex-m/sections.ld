/* Included by a board's script, after its MEMORY with FLASH and RAM. */
ENTRY(reset)

STACK_BYTES = 10K;

SECTIONS {
  .text : { KEEP(*(.vectors)) *(.text*) *(.rodata*) } > FLASH
  .ARM.exidx : { *(.ARM.exidx*) . = ALIGN(8); } > FLASH

  /* First, so that an overflow runs off the RAM and faults, and spoils nothing. */
  .stack (NOLOAD) : { stack_limit = .; . += STACK_BYTES; stack_top = .; } > RAM
  /* Start-up leaves this alone, so it outlasts a restart. */
  .noinit (NOLOAD) : { *(.noinit) } > RAM
  .data : ALIGN(8) { data_start = .; *(.data*) . = ALIGN(8); data_end = .; } > RAM AT > FLASH
  /* With ENGINE=aot the module's memory is static. wasm3 takes it from the heap. */
  .bss (NOLOAD) : {
    bss_start = .; *(.bss.module_memory) module_memory_end = .; *(.bss*) *(COMMON) . = ALIGN(8); bss_end = .;
  } > RAM

  data_image = LOADADDR(.data);
  heap_start = bss_end;
  heap_limit = ORIGIN(RAM) + LENGTH(RAM);
}
