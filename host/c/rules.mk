# A C program is a board's objects and build/TARGET/ENGINE/MODULE.a: the glue, the engine, the module and the pack.
# ENGINE is wasm3 or aot. MODULE is tallgrass, or any other build/MODULE.wasm with the same entry points.
# One whose name starts with gen2/ gets Generation 2's pack.
ENGINE ?= wasm3
WASM3_DIR ?= build/third-party/wasm3
MBEDTLS_DIR ?= build/third-party/mbedtls-3.6.3
SPLEEN_DIR ?= /usr/share/consolefonts

# Pattern rules make most of what follows, and make would otherwise delete it after each build.
.SECONDARY:

build/third-party/wasm3/wasm3.h: | build/system/pip
	tools/fetch-wasm3.sh $(@D)

build/third-party/mbedtls-3.6.3/library/aes.c: | build/system/pip
	tools/fetch-mbedtls.sh build/third-party/mbedtls-3.6.3

build/c/font.c build/font.json &: tools/font.ts data/display.ts data/symbol-shapes.ts $(NPM) | build/system/font
	@mkdir -p build/c
	$(TSX) tools/font.ts $(SPLEEN_DIR)

build/c/pack.c build/c/pack-monochrome.c: $(PACK)
build/c/gen2/pack.c build/c/gen2/pack-monochrome.c: build/gen2/pack.bin
$(foreach folder,build/c build/c/gen2,$(folder)/pack.c $(folder)/pack-monochrome.c): build/c/%.c: tools/embed.ts
	@mkdir -p $(@D)
	$(TSX) tools/embed.ts build/$*.bin $@

build/c/%/bytes.c: build/%.wasm tools/embed.ts
	@mkdir -p $(@D)
	$(TSX) tools/embed.ts $< $@

TRANSLATION_NEEDS := tools/fix-memory.ts tools/stack-checks.ts $(wildcard host/c/aot/*.h) host/c/generated/boundary.h

build/c/%/module.c: build/%.wasm $(TRANSLATION_NEEDS)
	@mkdir -p $(@D)
	$(BIN)/wasm2c --module-name=first $< -o $@
	$(TSX) tools/fix-memory.ts $< $@

# Generation 2's game again, under names that let it lie beside Generation 1's in one program.
SECOND_SOURCES.wasm3 := build/c/second/pack.c build/c/second/bytes.c
SECOND_SOURCES.aot := build/c/second/pack.c build/c/second/module.c
# As `objects`, for sources among which are wasm2c's.
later_objects = $(patsubst build/$(1)/objects/build/c/%/module.o,build/$(1)/objects/aot/%/module.o,$(call objects,$(1),$(2)))

build/c/second/pack.c: build/gen2/pack.bin
build/c/second/bytes.c: build/gen2/tallgrass.wasm
$(SECOND_SOURCES.wasm3): tools/embed.ts
	@mkdir -p $(@D)
	$(TSX) tools/embed.ts $(filter build/gen2/%,$^) $@ second

build/c/second/module.c: build/gen2/tallgrass.wasm build/tallgrass.wasm $(TRANSLATION_NEEDS)
	@mkdir -p $(@D)
	$(BIN)/wasm2c --module-name=second $< -o $@
	$(TSX) tools/fix-memory.ts $< $@ build/tallgrass.wasm

# Journey's edition, for a program that has the other two. The compositor is translated under either engine.
COMPOSITOR_SOURCES := build/c/compositor/module.c host/c/aot/runtime.c
JOURNEY_SOURCES.wasm3 := build/c/journey/pack.c build/c/journey/bytes.c $(COMPOSITOR_SOURCES)
JOURNEY_SOURCES.aot := build/c/journey/pack.c build/c/journey/module.c build/c/compositor/module.c
later_editions = $(call later_objects,$(1),$(SECOND_SOURCES.$(2)) $(JOURNEY_SOURCES.$(2)))

build/c/journey/pack.c: build/journey/pack.bin
build/c/journey/bytes.c: build/journey/tallgrass.wasm
build/c/journey/pack.c build/c/journey/bytes.c: tools/embed.ts
	@mkdir -p $(@D)
	$(TSX) tools/embed.ts $(filter build/journey/%,$^) $@ journey

build/c/journey/module.c: build/journey/tallgrass.wasm
build/c/compositor/module.c: build/compositor.wasm
build/c/journey/module.c build/c/compositor/module.c: build/c/%/module.c: $(TRANSLATION_NEEDS)
	@mkdir -p $(@D)
	$(BIN)/wasm2c --module-name=$* $(filter %.wasm,$^) -o $@
	$(TSX) tools/fix-memory.ts $(filter %.wasm,$^) $@

RENDER_SOURCES := $(wildcard host/c/render/*.c) build/c/font.c
GLUE_SOURCES := host/c/host.c host/c/imports.c host/c/crypto.c $(RENDER_SOURCES)
SCRIPT_SOURCES := $(wildcard host/c/scripted/*.c)
# interpreter.c includes what is used of wasm3's own sources.
WASM3_SOURCES := $(wildcard host/c/wasm3/*.c)
AOT_SOURCES := $(wildcard host/c/aot/*.c)
MBEDTLS_PARTS := aes bignum ccm constant_time ecdh ecp ecp_curves platform_util sha256
# Version 2 has config.h, and reaches AES by other parts.
MBEDTLS_PARTS += $(if $(wildcard $(MBEDTLS_DIR)/include/mbedtls/config.h),cipher cipher_wrap,bignum_core block_cipher)

OWN_FLAGS := -std=gnu11 -Wall -Wextra -Werror -Ihost/c -MD -MP
WASM3_FLAGS := -include host/c/wasm3/config.h -isystem $(WASM3_DIR) -fno-strict-aliasing
AOT_FLAGS := -Ihost/c/aot -Ihost/c -DNDEBUG

objects = $(patsubst %.c,build/$(1)/objects/%.o,$(2))

# A target's libraries for one generation: its name, its archiver, more objects, and the generation's folder.
define C_LIBRARIES
build/$(1)/wasm3/$(4)%.a: build/$(1)/objects/build/c/$(4)%/bytes.o $(3) \
    $(call objects,$(1),$(GLUE_SOURCES) build/c/$(4)pack.c $(WASM3_SOURCES))
	@mkdir -p $$(@D) && rm -f $$@ && $(2) rcs $$@ $$^

build/$(1)/aot/$(4)%.a: build/$(1)/objects/aot/$(4)%/module.o $(3) \
    $(call objects,$(1),$(GLUE_SOURCES) build/c/$(4)pack.c $(AOT_SOURCES))
	@mkdir -p $$(@D) && rm -f $$@ && $(2) rcs $$@ $$^
endef

# The rules of a target: its name, its compiler with flags, its archiver, what must be there first, and more objects.
define C_TARGET
build/$(1)/objects/%.o: %.c host/c/rules.mk | $(4)
	@mkdir -p $$(@D) && echo "cc $$@"
	@$(2) $(OWN_FLAGS) $$(FILE_FLAGS) -c $$< -o $$@

$(call objects,$(1),$(WASM3_SOURCES)): $(WASM3_DIR)/wasm3.h
$(call objects,$(1),$(WASM3_SOURCES)): private FILE_FLAGS += $(WASM3_FLAGS)

build/$(1)/objects/aot/%/module.o: build/c/%/module.c | $(4)
	@mkdir -p $$(@D) && echo "cc $$@"
	@$(2) $(AOT_FLAGS) $$(AOT_LEVEL) -g0 -w -c $$< -o $$@

build/$(1)/objects/aot/compositor/module.o: AOT_LEVEL := -O2
$(call objects,$(1),$(AOT_SOURCES)): private FILE_FLAGS += $(AOT_FLAGS)

$(call C_LIBRARIES,$(1),$(3),$(5),)
$(call C_LIBRARIES,$(1),$(3),$(5),gen2/)

-include $(shell find build/$(1)/objects -name '*.d' 2>/dev/null)
endef

# wasm3 needs a level of optimisation that has tail calls. newlib, not its nano build: that copies byte by byte.
M4_CC := arm-none-eabi-gcc
M4_FLAGS := -mcpu=cortex-m4 -mthumb -mfloat-abi=soft -Os -g -ffunction-sections -fdata-sections \
  -isystem $(MBEDTLS_DIR)/include -DMBEDTLS_CONFIG_FILE='"cortex-m/mbedtls_config.h"' -Ihost/c
M4_LINK_FLAGS := -nostartfiles -Wl,--gc-sections -Lhost/c/cortex-m
M4_NEEDS := build/system/arm $(MBEDTLS_DIR)/library/aes.c
# Linked before the library, this takes the place of the whole pack in it.
m4_monochrome_pack = $(call objects,m4,build/c/$(1)pack-monochrome.c)
M4_LIBRARY = build/m4/$(1)/tallgrass.a

build/m4/objects/mbedtls/%.o: host/c/cortex-m/mbedtls_config.h | $(M4_NEEDS)
	@mkdir -p $(@D) && echo "cc $@"
	@$(M4_CC) $(M4_FLAGS) -w -c $(MBEDTLS_DIR)/library/$*.c -o $@

# Translation is most of what a slow key waits for.
$(call objects,m4,$(filter-out %/loader.c,$(WASM3_SOURCES))): private FILE_FLAGS += -O2

$(eval $(call C_TARGET,m4,$(M4_CC) $(M4_FLAGS),arm-none-eabi-ar,$(M4_NEEDS),$(MBEDTLS_PARTS:%=build/m4/objects/mbedtls/%.o)))
