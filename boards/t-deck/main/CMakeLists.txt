idf_component_register(
  SRC_DIRS "."
  PRIV_INCLUDE_DIRS "../../../host/c"
  PRIV_REQUIRES bootloader_support esp_adc esp_driver_gpio esp_driver_i2c esp_driver_sdspi esp_driver_spi
                esp_driver_usb_serial_jtag esp_lcd esp_pm esp_psram esp_timer fatfs mbedtls sdmmc)

# See sector_cache.c.
target_link_libraries(${COMPONENT_LIB} INTERFACE "-Wl,--wrap=ff_disk_read" "-Wl,--wrap=ff_disk_write")

# ../rules.mk writes the lists of what all boards share, for the engine that was chosen.
get_filename_component(ROOT "${CMAKE_CURRENT_LIST_DIR}/../../.." ABSOLUTE)
include("${CMAKE_BINARY_DIR}/../shared.cmake")
target_sources(${COMPONENT_LIB} PRIVATE ${SHARED_SOURCES} ${ENGINE_SOURCES})
set_source_files_properties(${ENGINE_SOURCES} PROPERTIES COMPILE_OPTIONS "${ENGINE_FLAGS}")
