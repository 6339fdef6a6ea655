# The T-Deck's own sources, unchanged, on the desktop.
DECK_RIG := build/tests/t-deck
DECK_TEST_NEEDS := $(DECK_RIG)/wasm3 build/desktop/wasm3/tallgrass $(DECK_SHARED_SOURCES)
TEST_NEEDS += $(DECK_TEST_NEEDS)

DECK_OWN_SOURCES := $(wildcard boards/t-deck/main/*.c)
DECK_SDK_HEADERS := bootloader_random diskio_impl ff driver/gpio driver/i2c_master driver/sdspi_host driver/spi_master esp_adc/adc_cali \
  esp_adc/adc_cali_scheme esp_adc/adc_oneshot esp_lcd_panel_io esp_lcd_panel_ops esp_lcd_panel_vendor esp_pm esp_random \
  esp_rom_sys esp_sleep esp_system esp_task_wdt esp_timer esp_vfs_fat freertos/FreeRTOS freertos/task sdmmc_cmd
DECK_OWN_OBJECTS := $(call objects,desktop,$(DECK_OWN_SOURCES))
DECK_RIG_OBJECTS := $(call objects,desktop,$(wildcard tests/t-deck/rig/*.c))
DECK_WRAPPED := board_show board_entropy host_boot host_key host_tick host_frame ff_disk_read ff_disk_write malloc calloc realloc free
DECK_CARD_OBJECTS := $(DECK_RIG)/folder_card.o $(DECK_RIG)/listings.o

$(DECK_RIG)/sdk/sdkconfig.h: boards/t-deck/sdkconfig.defaults tests/t-deck/rules.mk
	@mkdir -p $(sort $(dir $(DECK_SDK_HEADERS:%=$(@D)/%))) && touch $(DECK_SDK_HEADERS:%=$(@D)/%.h)
	@sed -nE -e 's/^(CONFIG_[A-Z0-9_]+)=([0-9]+)$$/#define \1 \2/p; s/^(CONFIG_.*_MHZ)_([0-9]+)=y$$/#define \1 \2/p' \
	  -e 's/^(CONFIG_[A-Z0-9_]+)=y$$/#define \1 1/p; s/^(CONFIG_[A-Z0-9_]+)=n$$/#define \1 0/p' $< >$@

$(DECK_OWN_OBJECTS) $(DECK_RIG_OBJECTS): $(DECK_RIG)/sdk/sdkconfig.h
$(DECK_OWN_OBJECTS) $(DECK_RIG_OBJECTS): private FILE_FLAGS += -I$(DECK_RIG)/sdk -include sdkconfig.h
$(DECK_OWN_OBJECTS): private FILE_FLAGS += -include tests/t-deck/rig/sdk.h
$(DECK_RIG_OBJECTS): private FILE_FLAGS += -Wno-unused-parameter

$(DECK_CARD_OBJECTS): $(DECK_RIG)/%.o: host/c/%.c host/c/folder_card.h host/c/listings.h tests/t-deck/rig/vfs.h \
    | build/system/desktop
	@mkdir -p $(@D) && echo "cc $@"
	@$(CC) $(MODEL_FLAGS) -DTHROUGH_VFS -include tests/t-deck/rig/vfs.h -c $< -o $@

$(foreach engine,wasm3 aot,$(eval $(DECK_RIG)/$(engine): $(call later_editions,desktop,$(engine))))
$(DECK_RIG)/wasm3 $(DECK_RIG)/aot: $(DECK_RIG)/%: $(DECK_OWN_OBJECTS) $(DECK_RIG_OBJECTS) $(DECK_CARD_OBJECTS) \
    $(call objects,desktop,$(MODEL_SOURCES) $(SCRIPT_SOURCES) $(wildcard host/c/radio/*.c host/c/device/*.c)) build/desktop/%/tallgrass.a
	@echo "ld $@" && $(CC) $^ $(DECK_WRAPPED:%=-Wl,--wrap=%) -lmbedcrypto -o $@
