# Each folder with something to compile has a rules.mk, which adds to BUILD_NEEDS and TEST_NEEDS.
.DEFAULT_GOAL := help
.DELETE_ON_ERROR:
MAKEFLAGS += --no-builtin-rules --no-print-directory

BIN := node_modules/.bin
NPM := node_modules/.package-lock.json
PACK := build/pack.bin
ASC_SETTINGS := asconfig.json $(wildcard tools/*.js)
ASC := $(BIN)/asc --transform ./tools/transforms.js
GUARDED := --target guarded --transform ./tools/guards.js
ASSEMBLY := $(shell find assembly -name '*.ts' -not -path 'assembly/generated/*')
C_FILES := $(shell find $(wildcard boards host tests bench) -name '*.[ch]' -not -path '*/build/*' -not -path '*/generated/*')
MODULES := $(patsubst assembly/%.ts,build/%.wasm,$(filter-out assembly/platform.ts,$(wildcard assembly/*.ts)))
PROBES := $(patsubst tests/assembly/%.ts,build/probes/%.wasm,$(wildcard tests/assembly/*.ts))
BUILD_NEEDS := $(MODULES)
TEST_NEEDS := $(PROBES) build/guarded/tallgrass.wasm build/guarded/faults.wasm

# The hosts' view of the modules. Being included, it is brought up to date before make looks at any other date.
BOUNDARY := host/ts/generated/done.mk
ifneq ($(filter-out help clean,$(MAKECMDGOALS)),)
include $(BOUNDARY)
endif

include $(wildcard host/*/rules.mk boards/rules.mk boards/*/rules.mk tests/*/rules.mk bench/rules.mk)

.PHONY: help build test lint format clean

help: ## List these targets
	@grep -hE '^[a-z-]+:.*## ' $(MAKEFILE_LIST) | sed -E 's/:.*## /\t/' | sort | expand -t 14

$(NPM): package-lock.json
	npm ci --ignore-scripts --no-audit --no-fund

# `make build/system/GROUP` installs one group of system packages.
build/system/%: tools/system-packages.sh
	@tools/system-packages.sh $*
	@mkdir -p $(@D) && touch $@
.PRECIOUS: build/system/%

ifndef MAKE_RESTARTS
$(BOUNDARY): $(ASSEMBLY) $(wildcard bench/assembly/*.ts tools/boundary/*) data/display.ts asconfig.json $(NPM)
	@node --import tsx/esm tools/boundary/main.ts
endif

$(PACK): $(shell find data -type f) $(wildcard host/ts/generated/*.ts) $(NPM)
	$(BIN)/tsx data/build.ts

build/%.wasm: assembly/%.ts $(ASSEMBLY) $(PACK) $(ASC_SETTINGS)
	$(ASC) $< --outFile $@

build/probes/%.wasm: tests/assembly/%.ts $(ASSEMBLY) $(PACK) $(ASC_SETTINGS)
	$(ASC) $< --outFile $@ --optimizeLevel 1

build/guarded/%.wasm: assembly/%.ts $(ASSEMBLY) $(PACK) $(ASC_SETTINGS)
	$(ASC) $< --outFile $@ $(GUARDED)

build/guarded/faults.wasm: tests/ui/assembly/faults.ts $(ASSEMBLY) $(PACK) $(ASC_SETTINGS)
	$(ASC) $< --outFile $@ $(GUARDED)

build: $(BUILD_NEEDS) ## Build the modules, the desktop board and the command line

lint: $(PACK) build/system/lint ## Run the linters and the type checker
	$(BIN)/biome ci --error-on-warnings .
	clang-format --dry-run --Werror $(C_FILES) </dev/null
	$(BIN)/tsc

format: $(NPM) build/system/lint ## Fix what the linters can
	$(BIN)/biome check --write .
	$(if $(C_FILES),clang-format -i $(C_FILES))

test: ## Set up and run every check
	$(MAKE) -j$(shell getconf _NPROCESSORS_ONLN) lint build $(TEST_NEEDS)
	$(BIN)/tsx tests/run.ts

clean: ## Remove what was built
	rm -rf build dist assembly/generated host/*/generated
