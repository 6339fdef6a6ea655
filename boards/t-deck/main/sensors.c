#include "sensors.h"

#include <limits.h>

#include "board.h"
#include "bootloader_random.h"
#include "device/cell.h"
#include "esp_adc/adc_cali.h"
#include "esp_adc/adc_cali_scheme.h"
#include "esp_adc/adc_oneshot.h"
#include "esp_random.h"
#include "mbedtls/ctr_drbg.h"
#include "pins.h"

static mbedtls_ctr_drbg_context generator;
static adc_oneshot_unit_handle_t adc;
/** Stays NULL on a chip that was not calibrated at the factory. */
static adc_cali_handle_t calibration;

static int take_noise(void *unused, unsigned char *into, size_t length) {
  (void)unused;
  esp_fill_random(into, length);
  return 0;
}

/** With Wi-Fi off the chip has true noise only while it has the ADC to itself, so the noise seeds a generator once. */
static void seed_generator(void) {
  mbedtls_ctr_drbg_init(&generator);
  bootloader_random_enable();
  ESP_ERROR_CHECK(mbedtls_ctr_drbg_seed(&generator, take_noise, NULL, NULL, 0));
  bootloader_random_disable();
  mbedtls_ctr_drbg_set_reseed_interval(&generator, INT_MAX);
}

void sensors_start(void) {
  seed_generator();
  const adc_oneshot_chan_cfg_t channel = {.atten = ADC_ATTEN_DB_12, .bitwidth = ADC_BITWIDTH_DEFAULT};
  const adc_cali_curve_fitting_config_t curve = {
      .unit_id = ADC_UNIT_1, .chan = BATTERY_CHANNEL, .atten = channel.atten, .bitwidth = channel.bitwidth};
  ESP_ERROR_CHECK(adc_oneshot_new_unit(&(adc_oneshot_unit_init_cfg_t){.unit_id = ADC_UNIT_1}, &adc));
  ESP_ERROR_CHECK(adc_oneshot_config_channel(adc, BATTERY_CHANNEL, &channel));
  ESP_ERROR_CHECK_WITHOUT_ABORT(adc_cali_create_scheme_curve_fitting(&curve, &calibration));
}

void board_entropy(uint8_t *into, size_t length) {
  for (size_t part; length; into += part, length -= part) {
    part = length < MBEDTLS_CTR_DRBG_MAX_REQUEST ? length : MBEDTLS_CTR_DRBG_MAX_REQUEST;
    ESP_ERROR_CHECK(mbedtls_ctr_drbg_random(&generator, into, part));
  }
}

uint32_t cell_measure(void) {
  // The divider halves the supply, and a full cell of 4.2 V shows as twice 2.045. Meshtastic's 2.11 reads 3% high.
  enum { PERCENT = 205 };
  int half;
  if (!calibration || adc_oneshot_get_calibrated_result(adc, calibration, BATTERY_CHANNEL, &half) != ESP_OK) return 0;
  return half * PERCENT / 100;
}

/** There is no line for it, and no need: on USB the divider shows USB's voltage. */
bool cell_is_on_usb(void) { return false; }
