FIRMWARE_BOARDS += t-deck
IDF_PY ?= idf.py

DECK_BUILD := build/t-deck/$(ENGINE)
DECK_DRIVER_SOURCES := host/c/folder_card.c host/c/listings.c $(wildcard host/c/radio/*.c host/c/device/*.c)
DECK_SHARED_SOURCES := $(DECK_DRIVER_SOURCES) $(GLUE_SOURCES) build/c/pack.c
DECK_SOURCES.wasm3 := $(WASM3_SOURCES) build/c/tallgrass/bytes.c $(SECOND_SOURCES.wasm3) $(JOURNEY_SOURCES.wasm3)
DECK_SOURCES.aot := $(AOT_SOURCES) build/c/tallgrass/module.c $(SECOND_SOURCES.aot) $(JOURNEY_SOURCES.aot)
DECK_NEEDS.wasm3 := $(WASM3_DIR)/wasm3.h
DECK_FLAGS.wasm3 := $(WASM3_FLAGS) $(AOT_FLAGS) -w
DECK_FLAGS.aot := $(AOT_FLAGS) -w

# The SDK compiles in a folder of its own, so a relative path must start from ROOT, be it a word or the end of a -I.
from_root = $(if $(filter -I%,$(1)),-I$(call from_root,$(1:-I%=%)),$(if $(filter -% /%,$(1)),,$${ROOT}/)$(1))
cmake_list = 'set($(1) $(foreach word,$(2),$(call from_root,$(word))))'

# idf.py reads the defaults only for what its sdkconfig does not yet say.
$(DECK_BUILD)/defaults-read: boards/t-deck/sdkconfig.defaults
	@mkdir -p $(@D) && rm -f $(@D)/sdkconfig && touch $@

.PHONY: firmware-t-deck flash-t-deck restore esp-idf

esp-idf:
	@command -v $(firstword $(IDF_PY)) >/dev/null || \
	  { echo "The T-Deck needs ESP-IDF 5.5. Install it, and run its export.sh in this shell: see docs/devices.md." >&2; exit 1; }

firmware-t-deck: esp-idf $(DECK_BUILD)/defaults-read $(DECK_SHARED_SOURCES) $(DECK_SOURCES.$(ENGINE)) $(DECK_NEEDS.$(ENGINE))
	@printf '%s\n' $(call cmake_list,SHARED_SOURCES,$(DECK_SHARED_SOURCES)) \
	  $(call cmake_list,ENGINE_SOURCES,$(DECK_SOURCES.$(ENGINE))) \
	  $(call cmake_list,ENGINE_FLAGS,$(DECK_FLAGS.$(ENGINE))) >$(DECK_BUILD)/shared.cmake
	$(IDF_PY) -C boards/t-deck -B "$(CURDIR)/$(DECK_BUILD)/idf" -D SDKCONFIG="$(CURDIR)/$(DECK_BUILD)/sdkconfig" \
	  build merge-bin -o "$(CURDIR)/$(DECK_BUILD)/tallgrass-merged.bin"
	@cp $(DECK_BUILD)/idf/tallgrass.bin $(DECK_BUILD)/tallgrass-app.bin
	@echo "Built $(DECK_BUILD)/tallgrass-app.bin for a launcher, and $(DECK_BUILD)/tallgrass-merged.bin for address 0"

flash-t-deck: firmware-t-deck $(NPM)
	@$(BIN)/tsx boards/t-deck/tools/main.ts flash $(DECK_BUILD)/tallgrass-merged.bin

restore: $(NPM) ## Put back what a T-Deck held before `make flash`; FROM=FILE names the backup
	@$(if $(filter-out t-deck,$(BOARD)),$(error Only the T-Deck is restored this way: see docs/devices.md))
	@$(BIN)/tsx boards/t-deck/tools/main.ts restore
