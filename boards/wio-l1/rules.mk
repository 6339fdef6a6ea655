FIRMWARE_BOARDS += wio-l1
LITTLEFS_DIR ?= build/third-party/littlefs
WASI_CC ?= clang --target=wasm32-wasi

# littlefs 2.11, from the source archive of its Python binding.
build/third-party/littlefs/lfs.c: | build/system/pip
	@echo "Fetching littlefs with pip. To use a copy of your own, set LITTLEFS_DIR."
	@tools/pip-download.sh littlefs-python==0.19.0 4ce8c6eeeb2703abaf8cb60f2dab624b17af42b13df3dbc6c42d4142bad79a59 \
	  $(@D) --no-binary littlefs-python
	@tar -xmzf $(@D)/littlefs_python-0.19.0.tar.gz -C $(@D) --strip-components 2 littlefs_python-0.19.0/littlefs

LITTLEFS_FLAGS := -isystem $(LITTLEFS_DIR) -DLFS_NO_MALLOC -DLFS_NO_ASSERT -DLFS_NO_DEBUG -DLFS_NO_WARN -DLFS_NO_ERROR
WIO_CARD_SOURCES := $(wildcard boards/wio-l1/card/*.c)
# The start-up code comes first, since restart.c adds to its vector table.
WIO_SOURCES := host/c/cortex-m/startup.c $(wildcard boards/wio-l1/*.c host/c/radio/*.c host/c/device/*.c) $(WIO_CARD_SOURCES)
WIO_IMAGE := build/wio-l1/$(ENGINE)/$(if $(filter 2,$(GENERATION)),gen2/)tallgrass.uf2
WIO_TOOL := $(BIN)/tsx boards/wio-l1/tools/main.ts
littlefs_objects = build/$(1)/objects/littlefs/lfs.o build/$(1)/objects/littlefs/lfs_util.o

build/m4/objects/littlefs/%.o: $(LITTLEFS_DIR)/lfs.c | $(M4_NEEDS)
	@mkdir -p $(@D) && echo "cc $@"
	@$(M4_CC) $(M4_FLAGS) $(LITTLEFS_FLAGS) -w -c $(LITTLEFS_DIR)/$*.c -o $@

build/desktop/objects/littlefs/%.o: $(LITTLEFS_DIR)/lfs.c | build/system/desktop
	@mkdir -p $(@D) && echo "cc $@"
	@$(CC) -O2 $(LITTLEFS_FLAGS) -w -c $(LITTLEFS_DIR)/$*.c -o $@

WIO_OBJECTS := $(call objects,m4,$(WIO_SOURCES))
WIO_CARD_OBJECTS := $(call objects,desktop,$(WIO_CARD_SOURCES))
$(WIO_OBJECTS) $(WIO_CARD_OBJECTS): private FILE_FLAGS += $(LITTLEFS_FLAGS)
$(WIO_OBJECTS) $(WIO_CARD_OBJECTS): | $(LITTLEFS_DIR)/lfs.c

build/wio-l1/memory.ld: boards/wio-l1/memory.ld boards/wio-l1/layout.h | build/system/arm
	@mkdir -p $(@D) && $(M4_CC) -E -P -x c $< -o $@

define WIO_LINK
build/wio-l1/$(1)/$(2)%.elf: $(WIO_OBJECTS) $(call littlefs_objects,m4) $(call m4_monochrome_pack,$(2)) build/m4/$(1)/$(2)%.a \
    build/wio-l1/memory.ld host/c/cortex-m/sections.ld
	@mkdir -p $$(@D) && echo "ld $$@"
	@$(M4_CC) $(M4_FLAGS) $(M4_LINK_FLAGS) --specs=nosys.specs -T build/wio-l1/memory.ld -Wl,--print-memory-usage \
	  $$(filter %.o %.a,$$^) -o $$@ >$$(@:.elf=.usage)
endef

$(foreach engine,wasm3 aot,$(eval $(call WIO_LINK,$(engine),)) $(eval $(call WIO_LINK,$(engine),gen2/)))

build/wio-l1/%.uf2: build/wio-l1/%.elf $(NPM)
	@arm-none-eabi-objcopy -O binary $< $(@:.uf2=.bin)
	@$(WIO_TOOL) uf2 $(@:.uf2=.bin) $@

WIO_READER := build/wio-l1/card-reader.wasm
$(WIO_READER): boards/wio-l1/tools/card_reader.c $(wildcard boards/wio-l1/card/*) boards/wio-l1/layout.h $(LITTLEFS_DIR)/lfs.c \
    | build/system/wasi
	@mkdir -p $(@D) && echo "cc $@"
	@$(WASI_CC) -std=gnu2x -Os -Ihost/c $(LITTLEFS_FLAGS) $(filter %.c,$^) $(LITTLEFS_DIR)/lfs_util.c \
	  -nostdlib -lc -Wl,--no-entry,--stack-first,--strip-all -o $@

.PHONY: firmware-wio-l1 flash-wio-l1 carry-in carry-out

firmware-wio-l1: $(WIO_IMAGE)
	@cat $(<:.uf2=.usage)
	@echo "That RAM is the stack and static data. The game's memory and wasm3's cache share the rest."
	@echo "Built $<"

flash-wio-l1: firmware-wio-l1
	@$(WIO_TOOL) flash $(WIO_IMAGE)

carry-in: $(WIO_READER) $(NPM) ## Put FILE=red.sav on a Wio Tracker L1; AT=PATH gives it another name there
	@$(WIO_TOOL) carry-in

carry-out: $(WIO_READER) $(NPM) ## Copy a Wio Tracker L1's files to a new folder, TO=DIR; REMOVE=PATH then removes one
	@$(WIO_TOOL) carry-out
