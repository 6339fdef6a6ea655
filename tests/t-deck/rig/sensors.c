// The keyboard's bus, the ADC, and the source of noise that shares it.
#include "../../models/keyboard_model.h"
#include "rig.h"
#include "scripted/seeded.h"

int supply_millivolts;
static i2c_master_bus_config_t bus;
static i2c_device_config_t keyboard;
static adc_oneshot_chan_cfg_t channels[10];
static bool noise_is_on, adc_is_on;

esp_err_t i2c_new_master_bus(const i2c_master_bus_config_t *config, i2c_master_bus_handle_t *handle) {
  bus = *config;
  *handle = &bus;
  return ESP_OK;
}

esp_err_t i2c_master_bus_add_device(i2c_master_bus_handle_t handle, const i2c_device_config_t *config,
                                    i2c_master_dev_handle_t *device) {
  keyboard = *config;
  *device = &keyboard;
  return ESP_OK;
}

esp_err_t i2c_master_receive(i2c_master_dev_handle_t device, uint8_t *into, size_t length, int milliseconds) {
  spend(9000000 * (1 + length) / device->scl_speed_hz);
  return bus.sda_io_num == SDA && bus.scl_io_num == SCL &&
                 keyboard_model_read(powered_microseconds(), device->device_address, device->scl_speed_hz, into, length)
             ? ESP_OK
             : ESP_ERR_INVALID_STATE;
}

static void share_adc(bool noise, bool adc) {
  noise_is_on = noise;
  adc_is_on = adc;
  reject_if(noise && adc, "ESP32-S3", "the source of noise and the ADC are on together");
}

void bootloader_random_enable(void) { share_adc(true, adc_is_on); }
void bootloader_random_disable(void) { share_adc(false, adc_is_on); }

void esp_fill_random(void *into, size_t length) {
  reject_if(!noise_is_on, "ESP32-S3", "without a source of noise its numbers are not random");
  seeded_fill(into, length);
}

esp_err_t adc_oneshot_new_unit(const adc_oneshot_unit_init_cfg_t *config, adc_oneshot_unit_handle_t *unit) {
  share_adc(noise_is_on, true);
  *unit = channels;
  return ESP_OK;
}

esp_err_t adc_oneshot_config_channel(adc_oneshot_unit_handle_t unit, int channel,
                                     const adc_oneshot_chan_cfg_t *config) {
  unit[channel] = *config;
  return ESP_OK;
}

esp_err_t adc_cali_create_scheme_curve_fitting(const adc_cali_curve_fitting_config_t *config,
                                               adc_cali_handle_t *curve) {
  *curve = &channels[config->chan];
  return ESP_OK;
}

esp_err_t adc_oneshot_get_calibrated_result(adc_oneshot_unit_handle_t unit, adc_cali_handle_t curve, int channel,
                                            int *millivolts) {
  reject_if(channel != 3 || curve->atten != ADC_ATTEN_DB_12, "ESP32-S3", "the ADC is not set up for the battery");
  *millivolts = supply_millivolts / 2;
  return ESP_OK;
}
