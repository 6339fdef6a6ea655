# Each folder with something to compile has a rules.mk, which adds to BUILD_NEEDS and TEST_NEEDS.
.DEFAULT_GOAL := help
.DELETE_ON_ERROR:
MAKEFLAGS += --no-builtin-rules --no-print-directory

# GENERATION picks a firmware image. A recipe that builds for a generation names it itself.
GENERATION ?= 1
unexport GENERATION

BIN := node_modules/.bin
# Debian 12 and Ubuntu 24.04 both have this version. Later ones lay some C out differently.
CLANG_FORMAT ?= clang-format-14
NPM := node_modules/.package-lock.json
PACK := build/pack.bin
ASC_SETTINGS := asconfig.json $(wildcard tools/*.js)
# In half the time that the command tsx takes to start.
TSX := node --import tsx/esm
ASC := node tools/asc.js --transform ./tools/transforms.js
GUARDED := --target guarded --transform ./tools/guards.js
ASSEMBLY := $(shell find assembly -name '*.ts' -not -path 'assembly/generated/*')
C_FILES := $(shell find $(wildcard boards host tests bench) -name '*.[ch]' -not -path '*/build/*' -not -path '*/generated/*')
MODULES := $(patsubst assembly/%.ts,build/%.wasm,$(filter-out assembly/platform.ts assembly/traveller.ts,$(wildcard assembly/*.ts)))
PROBES := $(patsubst tests/assembly/%.ts,build/probes/%.wasm,$(wildcard tests/assembly/*.ts))
GEN2_MODULES := $(addprefix build/gen2/,tallgrass.wasm battle.wasm trainer.wasm)
BUILD_NEEDS := $(MODULES) $(GEN2_MODULES) build/journey/traveller.wasm
TEST_NEEDS := $(PROBES) build/guarded/tallgrass.wasm build/journey/guarded/tallgrass.wasm build/guarded/faults.wasm
TEST_NEEDS += $(addprefix build/gen2/,probes/pictures.wasm probes/league.wasm guarded/tallgrass.wasm bench/duellist.wasm)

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

# `make build/system/GROUP` installs one group of system packages. `make test` has all of them installed in one run of
# apt-get, while the modules compile.
build/system/%: tools/system-packages.sh | $(SYSTEM_FIRST)
	@tools/system-packages.sh $*
	@mkdir -p $(@D) && touch $@
build/system/all: tools/system-packages.sh
	@tools/system-packages.sh all
	@mkdir -p $(@D) && touch $@
.PRECIOUS: build/system/%

ifndef MAKE_RESTARTS
$(BOUNDARY): $(ASSEMBLY) $(wildcard bench/assembly/*.ts tools/boundary/*) data/display.ts asconfig.json $(NPM)
	@$(TSX) tools/boundary/main.ts
endif

# A generation's pack and modules: its number, its folder below build/, and the other generation's folders.
define EDITION
build/$(2)pack.bin: $(shell find data -type f -not -path 'data/$(3)/*' -not -path 'data/journey/*') $(wildcard host/ts/generated/*.ts host/ts/generated/$(2)*.ts) $(NPM)
	GENERATION=$(1) $(TSX) data/build.ts

EDITION_$(1)_NEEDS := $(filter-out assembly/$(3)/% assembly/ui/journey/% assembly/world/%,$(ASSEMBLY)) build/$(2)pack.bin $(ASC_SETTINGS)

build/$(2)%.wasm: assembly/%.ts $$(EDITION_$(1)_NEEDS)
	GENERATION=$(1) $(ASC) $$< --outFile $$@

build/$(2)probes/%.wasm: tests/assembly/%.ts $$(EDITION_$(1)_NEEDS)
	GENERATION=$(1) $(ASC) $$< --outFile $$@ --optimizeLevel 1

build/$(2)bench/%.wasm: bench/assembly/%.ts $$(EDITION_$(1)_NEEDS)
	GENERATION=$(1) $(ASC) $$< --outFile $$@

build/$(2)guarded/%.wasm: assembly/%.ts $$(EDITION_$(1)_NEEDS)
	GENERATION=$(1) $(ASC) $$< --outFile $$@ $(GUARDED)
endef
$(eval $(call EDITION,1,,gen2))
$(eval $(call EDITION,2,gen2/,gen1))

# Journey's edition is Generation 2's with the world, a pack of its own, and more memory.
AS_JOURNEY := GENERATION=2 JOURNEY=1
build/journey/pack.bin: $(shell find data -type f -not -path 'data/gen1/*') \
    $(wildcard host/ts/generated/*.ts host/ts/generated/gen2/*.ts) $(NPM)
	$(AS_JOURNEY) $(TSX) data/build.ts

JOURNEY_NEEDS := $(filter-out assembly/gen1/%,$(ASSEMBLY)) build/journey/pack.bin $(ASC_SETTINGS)

build/journey/%.wasm: assembly/%.ts $(JOURNEY_NEEDS)
	$(AS_JOURNEY) $(ASC) $< --outFile $@ --target journey

build/journey/guarded/%.wasm: assembly/%.ts $(JOURNEY_NEEDS)
	$(AS_JOURNEY) $(ASC) $< --outFile $@ $(GUARDED) --initialMemory 8 --maximumMemory 8

build/compositor.wasm: assembly/compositor.ts $(wildcard assembly/compositor/*) assembly/platform.ts $(ASC_SETTINGS) $(NPM) | $(PACK)
	$(ASC) $< --outFile $@

build/guarded/faults.wasm: tests/ui/assembly/faults.ts $(EDITION_1_NEEDS)
	$(ASC) $< --outFile $@ $(GUARDED)

build: $(BUILD_NEEDS) ## Build the modules, the desktop board and the command line

lint: $(PACK) build/system/lint ## Run the linters and the type checker
	$(BIN)/biome ci --error-on-warnings .
	$(CLANG_FORMAT) --dry-run --Werror $(C_FILES) </dev/null
	$(BIN)/tsc

format: $(NPM) build/system/lint ## Fix what the linters can
	$(BIN)/biome check --write .
	$(if $(C_FILES),$(CLANG_FORMAT) -i $(C_FILES))

test: ## Set up and run every check
	$(MAKE) -j$(shell getconf _NPROCESSORS_ONLN) SYSTEM_FIRST=build/system/all build/system/all lint build $(TEST_NEEDS)
	$(TSX) tests/run.ts

clean: ## Remove what was built
	rm -rf build dist assembly/generated host/*/generated
