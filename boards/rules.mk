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
