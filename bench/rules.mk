WORKLOAD ?= workload
TURN_MODULE = $(if $(filter 2,$(GENERATION)),gen2/)bench/$(WORKLOAD)
BATTLES ?= 200
ENGINES ?= wasm3 aot

# As the peers were built. The firmware is built for size.
build/m4/objects/aot/bench/%.o build/m4/objects/aot/gen2/bench/%.o: AOT_LEVEL := -O2

$(eval $(call DESKTOP_BUILD,nesting,-O1 -fno-optimize-sibling-calls -Xlinker --wrap=engine_report,bench/nesting.c))
build/nesting/objects/host/c/wasm3/interpreter.o: private FILE_FLAGS += -finstrument-functions \
  -finstrument-functions-exclude-file-list=m3_compile.c,m3_emit.c,m3_core.c,m3_code.c,m3_function.c

BUDGET_NEEDS := $(MODULES) build/tests/t-deck/wasm3 \
  build/bench/duellist.wasm build/nesting/wasm3/tallgrass build/wio-l1/wasm3/tallgrass.uf2 \
  build/wio-l1/aot/tallgrass.uf2 $(addprefix build/m4/,wasm3/tallgrass.elf aot/tallgrass.elf wasm3/bench/search.elf \
  wasm3/bench/workload.elf aot/bench/workload.elf wasm3/gen2/bench/search.elf wasm3/gen2/bench/workload.elf \
  aot/gen2/bench/workload.elf wasm3/gen2/tallgrass.elf) build/gen2/battle.wasm build/nesting/wasm3/gen2/tallgrass \
  build/wio-l1/wasm3/gen2/tallgrass.uf2 build/wio-l1/aot/gen2/tallgrass.uf2
BUDGET_NEEDS += build/m4/wasm3/roomy.elf build/journey/traveller.wasm
TEST_NEEDS += $(BUDGET_NEEDS)

.PHONY: bench turn-cost
bench: ## Print each figure of docs/performance.md, and write build/bench.json; FIGURES="turn sizes" picks some
	@$(MAKE) -s -j$(shell getconf _NPROCESSORS_ONLN) $(BUDGET_NEEDS) dist/cli.js \
	  build/m4/aot/gen2/tallgrass.elf build/gen2/bench/duellist.wasm \
	  $(foreach engine,wasm3 aot,build/desktop/$(engine)/bench/workload build/desktop/$(engine)/gen2/bench/workload)
	@$(BIN)/tsx bench/run.ts $(FIGURES)

turn-cost: $(ENGINES:%=build/m4/%/$(TURN_MODULE).elf) ## Count the M4's instructions for a turn, quickly
	@$(BIN)/tsx bench/turn-cost.ts $(TURN_MODULE) $(BATTLES) $(ENGINES)
