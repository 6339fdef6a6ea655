CARD ?= card
DESKTOP_SOURCES := $(filter-out %/render.c,$(wildcard boards/desktop/*.c)) host/c/folder_card.c host/c/listings.c \
  $(SCRIPT_SOURCES)
BUILD_NEEDS += build/desktop/$(ENGINE)/tallgrass build/desktop/render

# A build of this board, as build/NAME/ENGINE/MODULE: its name, its flags, and more sources.
define DESKTOP_BUILD
$(call C_TARGET,$(1),$(CC) $(2),$(AR),build/system/desktop)

$(call DESKTOP_LINK,$(1)/wasm3,$(2),$(call objects,$(1),$(DESKTOP_SOURCES) $(3)))
$(call DESKTOP_LINK,$(1)/aot,$(2),$(call objects,$(1),$(DESKTOP_SOURCES) $(3)))
endef

define DESKTOP_LINK
build/$(1)/%: $(3) build/$(1)/%.a
	@mkdir -p $$(@D) && echo "ld $$@"
	@$(CC) $(2) $$^ -lmbedcrypto -lpng -lm -o $$@
endef

$(eval $(call DESKTOP_BUILD,desktop,-O2))
$(foreach engine,wasm3 aot,$(eval build/desktop/$(engine)/tallgrass: $(call later_editions,desktop,$(engine))))

build/desktop/render: $(call objects,desktop,boards/desktop/render.c boards/desktop/panel.c $(RENDER_SOURCES)) \
    $(call later_objects,desktop,$(COMPOSITOR_SOURCES))
	@echo "ld $@" && $(CC) $^ -lpng -o $@

.PHONY: play
play: ## Play in this terminal; CARD=DIR is the folder of saves, and OPTIONS=--help lists the rest
	@$(MAKE) -s -j$(shell getconf _NPROCESSORS_ONLN) build/desktop/$(ENGINE)/tallgrass
	@node --import tsx host/ts/cli/desktop.ts $(ENGINE) --card "$(CARD)" $(OPTIONS)

SEED ?= 1

.PHONY: playthrough
playthrough: ## Auto-battle up the ladder on CARD=DIR, a line per battle; SEED=N, OPTIONS=--help
	@$(MAKE) -s -j$(shell getconf _NPROCESSORS_ONLN) build/desktop/wasm3/tallgrass >&2
	@$(BIN)/tsx tools/playthrough.ts "$(CARD)" --seed "$(SEED)" $(OPTIONS)
