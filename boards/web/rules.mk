BUILD_NEEDS += build/web/licences.txt

build/web/licences.txt: $(shell find boards/web host/ts -type f) build/tallgrass.wasm build/gen2/tallgrass.wasm build/font.json
	$(BIN)/tsx boards/web/tools/build.ts
