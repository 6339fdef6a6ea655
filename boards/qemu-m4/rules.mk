QEMU_OBJECTS := $(call objects,m4,$(wildcard boards/qemu-m4/*.c) host/c/cortex-m/startup.c $(SCRIPT_SOURCES))
QEMU_LINKER := $(M4_CC) $(M4_FLAGS) $(M4_LINK_FLAGS) --specs=rdimon.specs -T boards/qemu-m4/memory.ld $(QEMU_OBJECTS)

# MODULE.elf has the whole pack, for the colour panel. MODULE-monochrome.elf has the Wio's.
define QEMU_LINK
build/m4/$(1)/$(2)%.elf build/m4/$(1)/$(2)%-monochrome.elf: build/m4/$(1)/$(2)%.a $(QEMU_OBJECTS) $(call m4_monochrome_pack,$(2)) \
    boards/qemu-m4/memory.ld host/c/cortex-m/sections.ld | build/system/qemu
	@echo "ld $$@"
	@$(QEMU_LINKER) $(call m4_monochrome_pack,$(2)) $$< -o $$(<:.a=-monochrome.elf)
	@$(QEMU_LINKER) $$< -o $$(<:.a=.elf)
endef

$(foreach engine,wasm3 aot,$(eval $(call QEMU_LINK,$(engine),)) $(eval $(call QEMU_LINK,$(engine),gen2/)))
