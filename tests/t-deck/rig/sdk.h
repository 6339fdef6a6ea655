// Stand-ins for as much of ESP-IDF as the T-Deck's code uses. It heads each of that code's files, and the SDK's own
// headers are empty here. Only names and meanings are the SDK's, never a layout or a number.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <sys/time.h>

typedef int esp_err_t;
enum { ESP_FAIL = -1, ESP_OK, ESP_ERR_TIMEOUT, ESP_ERR_INVALID_STATE };
void check_result(esp_err_t result, const char *call);
#define ESP_ERROR_CHECK(call) check_result(call, #call)
#define ESP_ERROR_CHECK_WITHOUT_ABORT(call) (void)(call)

// tasks.c

typedef void *TaskHandle_t;
typedef int BaseType_t;
enum { pdFALSE, pdTRUE };
#define pdMS_TO_TICKS(milliseconds) ((uint64_t)(milliseconds)*CONFIG_FREERTOS_HZ / 1000)
#define portYIELD_FROM_ISR(woken) (void)(woken)
#define xTaskGetCurrentTaskHandle() NULL
typedef int portMUX_TYPE;
#define portMUX_INITIALIZER_UNLOCKED 0
#define portENTER_CRITICAL(lock) (++*(lock), critical_sections++)
#define portEXIT_CRITICAL(lock) (--*(lock), critical_sections--)
extern int critical_sections;
typedef struct {
  int max_freq_mhz, min_freq_mhz;
  bool light_sleep_enable;
} esp_pm_config_t;
void vTaskDelay(uint32_t ticks);
uint32_t ulTaskNotifyTake(BaseType_t clear, uint32_t ticks);
void vTaskNotifyGiveFromISR(TaskHandle_t task, BaseType_t *woken);
int64_t esp_timer_get_time(void);
void esp_rom_delay_us(uint32_t microseconds);
esp_err_t esp_pm_configure(const esp_pm_config_t *config);

// watchdog.c

typedef enum { ESP_RST_POWERON, ESP_RST_PANIC, ESP_RST_INT_WDT, ESP_RST_TASK_WDT } esp_reset_reason_t;
esp_reset_reason_t esp_reset_reason(void);
esp_err_t esp_task_wdt_add(TaskHandle_t task);
esp_err_t esp_task_wdt_reset(void);

// gpio.c

typedef enum {
  GPIO_NUM_NC = -1,
  GPIO_NUM_0,
  GPIO_NUM_1,
  GPIO_NUM_2,
  GPIO_NUM_3,
  GPIO_NUM_8 = 8,
  GPIO_NUM_9,
  GPIO_NUM_10,
  GPIO_NUM_11,
  GPIO_NUM_12,
  GPIO_NUM_13,
  GPIO_NUM_15 = 15,
  GPIO_NUM_17 = 17,
  GPIO_NUM_18,
  GPIO_NUM_38 = 38,
  GPIO_NUM_39,
  GPIO_NUM_40,
  GPIO_NUM_41,
  GPIO_NUM_42,
  GPIO_NUM_45 = 45,
  GPIO_NUM_MAX = 49
} gpio_num_t;
typedef enum { GPIO_MODE_INPUT = 1, GPIO_MODE_OUTPUT } gpio_mode_t;
typedef enum { GPIO_FLOATING, GPIO_PULLUP_ONLY, GPIO_PULLDOWN_ONLY } gpio_pull_mode_t;
typedef enum { GPIO_INTR_LOW_LEVEL = 1, GPIO_INTR_HIGH_LEVEL } gpio_int_type_t;
typedef struct {
  uint64_t pin_bit_mask;
  gpio_mode_t mode;
} gpio_config_t;
esp_err_t gpio_config(const gpio_config_t *config);
esp_err_t gpio_set_pull_mode(gpio_num_t pin, gpio_pull_mode_t pull);
esp_err_t gpio_set_level(gpio_num_t pin, uint32_t level);
int gpio_get_level(gpio_num_t pin);
esp_err_t gpio_sleep_sel_dis(gpio_num_t pin);
esp_err_t gpio_install_isr_service(int flags);
esp_err_t gpio_isr_handler_add(gpio_num_t pin, void (*handler)(void *), void *argument);
esp_err_t gpio_wakeup_enable(gpio_num_t pin, gpio_int_type_t level);
esp_err_t gpio_intr_enable(gpio_num_t pin);
esp_err_t gpio_intr_disable(gpio_num_t pin);
esp_err_t esp_sleep_enable_gpio_wakeup(void);

// spi.c

enum { SPI2_HOST = 1, SPI_DMA_CH_AUTO, LCD_RGB_ELEMENT_ORDER_RGB };
typedef struct {
  int sclk_io_num, mosi_io_num, miso_io_num, quadwp_io_num, quadhd_io_num;
} spi_bus_config_t;
typedef struct {
  int mode, clock_speed_hz, spics_io_num, queue_size;
} spi_device_interface_config_t, *spi_device_handle_t;
typedef struct {
  size_t length;
  const void *tx_buffer;
  void *rx_buffer;
} spi_transaction_t;
typedef struct {
  int cs_gpio_num, dc_gpio_num, spi_mode, pclk_hz, trans_queue_depth, lcd_cmd_bits, lcd_param_bits;
} esp_lcd_panel_io_spi_config_t, *esp_lcd_panel_io_handle_t;
typedef struct {
  int reset_gpio_num, rgb_ele_order, bits_per_pixel;
} esp_lcd_panel_dev_config_t;
typedef struct Panel *esp_lcd_panel_handle_t;
esp_err_t spi_bus_initialize(int host, const spi_bus_config_t *config, int dma);
esp_err_t spi_bus_add_device(int host, const spi_device_interface_config_t *config, spi_device_handle_t *device);
esp_err_t spi_device_polling_transmit(spi_device_handle_t device, spi_transaction_t *transaction);
esp_err_t esp_lcd_new_panel_io_spi(int host, const esp_lcd_panel_io_spi_config_t *config,
                                   esp_lcd_panel_io_handle_t *io);
esp_err_t esp_lcd_panel_io_tx_param(esp_lcd_panel_io_handle_t io, int command, const void *bytes, size_t length);
esp_err_t esp_lcd_new_panel_st7789(esp_lcd_panel_io_handle_t io, const esp_lcd_panel_dev_config_t *config,
                                   esp_lcd_panel_handle_t *panel);
esp_err_t esp_lcd_panel_reset(esp_lcd_panel_handle_t panel);
esp_err_t esp_lcd_panel_init(esp_lcd_panel_handle_t panel);
esp_err_t esp_lcd_panel_swap_xy(esp_lcd_panel_handle_t panel, bool swapped);
esp_err_t esp_lcd_panel_mirror(esp_lcd_panel_handle_t panel, bool x, bool y);
esp_err_t esp_lcd_panel_invert_color(esp_lcd_panel_handle_t panel, bool inverted);
esp_err_t esp_lcd_panel_disp_on_off(esp_lcd_panel_handle_t panel, bool on);
esp_err_t esp_lcd_panel_disp_sleep(esp_lcd_panel_handle_t panel, bool sleep);
esp_err_t esp_lcd_panel_draw_bitmap(esp_lcd_panel_handle_t panel, int left, int top, int right, int bottom,
                                    const void *pixels);

typedef struct Command sdmmc_command_t;
esp_err_t sdspi_host_do_transaction(int slot, sdmmc_command_t *command);

// fat.c

typedef struct {
  int slot, max_freq_khz;
  esp_err_t (*do_transaction)(int slot, sdmmc_command_t *command);
} sdmmc_host_t, sdmmc_card_t;
typedef struct {
  int host_id;
  gpio_num_t gpio_cs;
} sdspi_device_config_t;
typedef struct {
  bool format_if_mount_failed;
  int max_files;
} esp_vfs_fat_mount_config_t;
#define SDSPI_HOST_DEFAULT()                                                                                           \
  { .do_transaction = sdspi_host_do_transaction }
#define SDSPI_DEVICE_CONFIG_DEFAULT()                                                                                  \
  { 0 }
esp_err_t esp_vfs_fat_sdspi_mount(const char *root, const sdmmc_host_t *host, const sdspi_device_config_t *slot,
                                  const esp_vfs_fat_mount_config_t *options, sdmmc_card_t **card);
esp_err_t esp_vfs_fat_sdcard_unmount(const char *root, sdmmc_card_t *card);
esp_err_t esp_vfs_fat_info(const char *root, uint64_t *total, uint64_t *room);
esp_err_t sdmmc_get_status(sdmmc_card_t *card);
typedef unsigned char BYTE;
typedef unsigned UINT, LBA_t;
typedef enum { RES_OK, RES_ERROR } DRESULT;
DRESULT ff_disk_read(BYTE drive, BYTE *into, LBA_t sector, UINT count);
DRESULT ff_disk_write(BYTE drive, const BYTE *from, LBA_t sector, UINT count);
int fat_settimeofday(const struct timeval *now, const void *zone);
#define settimeofday fat_settimeofday

// sensors.c

enum { I2C_NUM_0, I2C_CLK_SRC_DEFAULT, I2C_ADDR_BIT_LEN_7 };
enum { ADC_UNIT_1 = 1, ADC_CHANNEL_3 = 3, ADC_ATTEN_DB_12, ADC_BITWIDTH_DEFAULT };
typedef struct {
  int i2c_port, sda_io_num, scl_io_num, clk_source, glitch_ignore_cnt;
  struct {
    bool enable_internal_pullup;
  } flags;
} i2c_master_bus_config_t, *i2c_master_bus_handle_t;
typedef struct {
  int dev_addr_length, device_address, scl_speed_hz;
} i2c_device_config_t, *i2c_master_dev_handle_t;
typedef struct {
  int unit_id, chan, atten, bitwidth;
} adc_oneshot_unit_init_cfg_t, adc_oneshot_chan_cfg_t, adc_cali_curve_fitting_config_t, *adc_oneshot_unit_handle_t,
    *adc_cali_handle_t;
esp_err_t i2c_new_master_bus(const i2c_master_bus_config_t *config, i2c_master_bus_handle_t *bus);
esp_err_t i2c_master_bus_add_device(i2c_master_bus_handle_t bus, const i2c_device_config_t *config,
                                    i2c_master_dev_handle_t *device);
esp_err_t i2c_master_receive(i2c_master_dev_handle_t device, uint8_t *into, size_t length, int milliseconds);
esp_err_t adc_oneshot_new_unit(const adc_oneshot_unit_init_cfg_t *config, adc_oneshot_unit_handle_t *unit);
esp_err_t adc_oneshot_config_channel(adc_oneshot_unit_handle_t unit, int channel, const adc_oneshot_chan_cfg_t *config);
esp_err_t adc_cali_create_scheme_curve_fitting(const adc_cali_curve_fitting_config_t *config, adc_cali_handle_t *curve);
esp_err_t adc_oneshot_get_calibrated_result(adc_oneshot_unit_handle_t unit, adc_cali_handle_t curve, int channel,
                                            int *millivolts);
void bootloader_random_enable(void);
void bootloader_random_disable(void);
void esp_fill_random(void *into, size_t length);
