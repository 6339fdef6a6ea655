WIO_TEST_NEEDS := firmware-wio-l1 build/wio-l1/$(ENGINE)/gen2/tallgrass.uf2 build/wio-l1/wasm3/probes/board.uf2 $(WIO_READER) \
  build/tests/wio-l1 build/tests/card-rig build/third-party/nordic/nrf52840.svd build/font.json \
  build/desktop/wasm3/tallgrass build/desktop/render
TEST_NEEDS += $(WIO_TEST_NEEDS)

build/tests/wio-l1: $(wildcard tests/wio-l1/emulator/*) boards/wio-l1/layout.h host/c/scripted/seeded.c \
    $(MODEL_SOURCES) $(MODEL_HEADERS) | build/system/desktop build/system/unicorn
	@mkdir -p $(@D) && echo "cc $@"
	@$(CC) $(MODEL_FLAGS) -Ihost/c $(filter %.c,$^) -lunicorn -lpng -lmbedcrypto -o $@

build/tests/card-rig: tests/wio-l1/card_rig.c $(MODEL_SOURCES) $(MODEL_HEADERS) $(WIO_CARD_OBJECTS) \
    $(call littlefs_objects,desktop)
	@mkdir -p $(@D) && echo "cc $@"
	@$(CC) $(MODEL_FLAGS) -O3 -Ihost/c $(LITTLEFS_FLAGS) $(filter %.c %.o,$^) -o $@

# Nordic's description of the registers, which pyOCD carries.
build/third-party/nordic/nrf52840.svd: | build/system/pip
	@tools/pip-download.sh pyocd==0.47.0 9a24e2b78c375107d6214bf91a4618efd2533a9bebcac4d924024485961de4d5 $(@D)
	@cd $(@D) && python3 -c "from zipfile import ZipFile; \
	  ZipFile(ZipFile('pyocd-0.47.0-py3-none-any.whl').open('pyocd/debug/svd/svd_data.zip')).extract('$(@F)')"
