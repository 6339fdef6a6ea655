MODEL_SOURCES := $(wildcard tests/models/*_model.c) tests/models/script.c
MODEL_HEADERS := $(wildcard tests/models/*.h)
MODEL_FLAGS := -std=gnu11 -g -O1 -Wall -Wextra -Werror
TEST_NEEDS += build/tests/workbench build/tests/device-bench

build/tests/workbench: tests/models/workbench.c
build/tests/device-bench: tests/models/device_bench.c $(wildcard host/c/device/*)
build/tests/workbench build/tests/device-bench: $(MODEL_SOURCES) $(MODEL_HEADERS) $(wildcard host/c/radio/* host/c/generated/*) \
		| build/system/desktop
	@mkdir -p $(@D)
	$(CC) $(MODEL_FLAGS) -fsanitize=address,undefined -fno-sanitize-recover=all $(filter %.c,$^) -o $@
