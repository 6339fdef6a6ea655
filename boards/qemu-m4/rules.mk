QEMU_OBJECTS := $(call objects,m4,$(wildcard boards/qemu-m4/*.c) host/c/cortex-m/startup.c $(SCRIPT_SOURCES))
QEMU_LINKER := $(M4_CC) $(M4_FLAGS) $(M4_LINK_FLAGS) --specs=rdimon.specs -T boards/qemu-m4/memory.ld $(QEMU_OBJECTS)

# MODULE.elf has the whole pack, for the colour panel. MODULE-monochrome.elf has the Wio's.
define QEMU_LINK
build/m4/$(1)/%.elf build/m4/$(1)/%-monochrome.elf: build/m4/$(1)/%.a $(QEMU_OBJECTS) $(M4_MONOCHROME_PACK) \
    boards/qemu-m4/memory.ld host/c/cortex-m/sections.ld | build/system/qemu
	@echo "ld $$@"
	@$(QEMU_LINKER) $(M4_MONOCHROME_PACK) $$< -o $$(<:.a=-monochrome.elf)
	@$(QEMU_LINKER) $$< -o $$(<:.a=.elf)
endef

$(eval $(call QEMU_LINK,wasm3))
$(eval $(call QEMU_LINK,aot))
