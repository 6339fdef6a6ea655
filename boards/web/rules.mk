BUILD_NEEDS += build/web/offline.js

PAGE_NEEDS := $(shell find boards/web boards/*/tools host/ts -type f) build/font.json build/compositor.wasm build/journey/tallgrass.wasm \
  $(foreach folder,build build/gen2,$(folder)/tallgrass.wasm $(folder)/trainer.wasm)

build/web/offline.js: $(PAGE_NEEDS)
	$(TSX) boards/web/tools/build.ts
