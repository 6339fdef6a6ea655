# A board with firmware adds its name to FIRMWARE_BOARDS and has the targets firmware-NAME and flash-NAME.
.PHONY: firmware flash

ifeq ($(filter 1 2,$(GENERATION)),)
$(error GENERATION is 1 or 2)
endif

on_board = $(if $(filter $(BOARD),$(FIRMWARE_BOARDS)),$(MAKE) -j$(shell getconf _NPROCESSORS_ONLN) $(1)-$(BOARD),\
  $(error Name a board with BOARD=, one of: $(FIRMWARE_BOARDS)))

firmware: ## Build the image for BOARD=NAME; ENGINE=aot translates the game ahead of time; GENERATION=2 is the Wio's second
	+@$(call on_board,firmware)

flash: ## Keep a copy of what BOARD=NAME holds, then flash it
	+@$(call on_board,flash)

# Not from the environment, since this folder is emptied.
RELEASE_FOLDER := build/release
RELEASE_NEEDS = $(BUILD_NEEDS) $(TYPES) build/wio-l1/wasm3/tallgrass.uf2 build/wio-l1/wasm3/gen2/tallgrass.uf2 $(WIO_READER)
builds_deck = $(if $(DECK_IMAGES),,$(shell command -v $(firstword $(IDF_PY))))

.PHONY: release
release: ## Fill build/release/ with the page, the firmware and the package; DECK_IMAGES=DIR has the T-Deck's, built elsewhere
	@$(MAKE) -s -j$(shell getconf _NPROCESSORS_ONLN) $(filter-out build/desktop/%,$(RELEASE_NEEDS)) $(if $(builds_deck),firmware-t-deck)
	@$(BIN)/tsx tools/release.ts $(RELEASE_FOLDER) "$(if $(builds_deck),$(DECK_BUILD),$(DECK_IMAGES))"
