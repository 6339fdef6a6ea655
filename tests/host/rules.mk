# The glue takes the address of a local to tell how deep the stack is, so ASan must not move locals off it.
HOST_SANITISERS := -fsanitize=address -fsanitize=undefined -fno-sanitize-recover=all --param=asan-use-after-return=0
$(eval $(call DESKTOP_BUILD,sanitised,-O1 -g $(HOST_SANITISERS)))
# wasm3's translator reads 64-bit constants at any slot.
build/sanitised/objects/host/c/wasm3/interpreter.o: private FILE_FLAGS += -fno-sanitize=alignment

TEST_NEEDS += build/font.json build/desktop/wasm3/bench/workload build/desktop/wasm3/gen2/bench/workload \
  $(addprefix build/sanitised/,wasm3/tallgrass wasm3/bench/workload wasm3/probes/remote aot/probes/remote) \
  $(addprefix build/m4/,wasm3/tallgrass.elf wasm3/probes/remote.elf wasm3/bench/workload.elf aot/bench/workload.elf)

# The whole game as wasm2c translates it, which compiles several times faster without the optimiser.
$(eval $(call DESKTOP_BUILD,unoptimised,-O0))
build/unoptimised/aot/tallgrass: $(call later_editions,unoptimised,aot)
TEST_NEEDS += build/unoptimised/aot/tallgrass
