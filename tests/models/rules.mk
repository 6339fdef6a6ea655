MODEL_SOURCES := $(wildcard tests/models/*_model.c) tests/models/script.c
MODEL_HEADERS := $(wildcard tests/models/*.h)
MODEL_FLAGS := -std=gnu11 -g -O1 -Wall -Wextra -Werror
TEST_NEEDS += build/tests/rig build/tests/device-rig

build/tests/rig: tests/models/rig.c
build/tests/device-rig: tests/models/device_rig.c $(wildcard host/c/device/*)
build/tests/rig build/tests/device-rig: $(MODEL_SOURCES) $(MODEL_HEADERS) $(wildcard host/c/radio/* host/c/generated/*) \
		| build/system/desktop
	@mkdir -p $(@D)
	$(CC) $(MODEL_FLAGS) -fsanitize=address,undefined -fno-sanitize-recover=all $(filter %.c,$^) -o $@
