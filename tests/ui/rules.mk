.PHONY: tour screenshot

tour: build/$(if $(filter 2,$(GENERATION)),gen2/)guarded/tallgrass.wasm build/desktop/render ## Write a picture of each screen, on both panels, to build/tour/
	$(BIN)/tsx tests/ui/tour.ts $(GENERATION)

screenshot: build/tallgrass.wasm build/journey/tallgrass.wasm build/journey/traveller.wasm build/desktop/render ## Remake the README's pictures
	$(BIN)/tsx tools/screenshot.ts
