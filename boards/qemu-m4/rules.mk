QEMU_OBJECTS := $(call objects,m4,$(wildcard boards/qemu-m4/*.c) host/c/cortex-m/startup.c $(SCRIPT_SOURCES))
QEMU_LINKER := $(M4_CC) $(M4_FLAGS) $(M4_LINK_FLAGS) --specs=rdimon.specs $(QEMU_OBJECTS)

# MODULE.elf has the whole pack, for the colour panel. MODULE-monochrome.elf has the Wio's.
define QEMU_LINK
build/m4/$(1)/$(2)%.elf build/m4/$(1)/$(2)%-monochrome.elf: build/m4/$(1)/$(2)%.a $(QEMU_OBJECTS) $(call m4_monochrome_pack,$(2)) \
    boards/qemu-m4/memory.ld host/c/cortex-m/sections.ld | build/system/qemu
	@echo "ld $$@"
	@$(QEMU_LINKER) -T boards/qemu-m4/memory.ld $(call m4_monochrome_pack,$(2)) $$< -o $$(<:.a=-monochrome.elf)
	@$(QEMU_LINKER) -T boards/qemu-m4/memory.ld $$< -o $$(<:.a=.elf)
endef

$(foreach engine,wasm3 aot,$(eval $(call QEMU_LINK,$(engine),)) $(eval $(call QEMU_LINK,$(engine),gen2/)))

# All three editions, as a T-Deck has them.
build/m4/wasm3/roomy.elf: $(call later_editions,m4,wasm3) build/m4/wasm3/tallgrass.a $(QEMU_OBJECTS) boards/qemu-m4/roomy.ld \
    host/c/cortex-m/sections.ld | build/system/qemu
	@echo "ld $@" && $(QEMU_LINKER) -T boards/qemu-m4/roomy.ld $(filter-out $(QEMU_OBJECTS) %.ld,$^) -o $@
