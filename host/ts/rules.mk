BUILD_NEEDS += dist/cli.js

dist/cli.js: $(shell find host/ts data -type f) tools/bundle.ts package.json $(PACK)
	$(TSX) tools/bundle.ts

TYPES := dist/types/host/ts/index.d.ts
$(TYPES): dist/cli.js
	$(BIN)/tsc -p tools/tsconfig.types.json
