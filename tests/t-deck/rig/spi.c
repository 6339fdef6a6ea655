// The shared bus, and what the SDK's drivers send on it to the radio and the panel.
#include <stdlib.h>
#include <string.h>

#include "../../models/st7789_model.h"
#include "../../models/sx1262_model.h"
#include "rig.h"

enum { LONGEST_TRANSFER = 4092 };

bool bus_is_jammed;
uint64_t card_delay_microseconds;
static spi_bus_config_t bus;
static spi_device_interface_config_t radio;
static esp_lcd_panel_io_spi_config_t panel_io;
static uint8_t orientation;
/** DMA reads these pixels at some time up to the next command, so here it does so at the last moment. */
static const uint8_t *queued;
static size_t queued_length;

/** The SDK's drivers wait for a transfer with no limit, while the idle task runs. */
static void wait_for_ever(void) {
  vTaskDelay(pdMS_TO_TICKS(60000));
  model_reject("bus", "the task hangs, and nothing notices");
  exit(EXIT_FAILURE);
}

void use_bus(int select, size_t bytes, int hertz) {
  reject_if(bus.sclk_io_num != SCK || bus.mosi_io_num != MOSI || bus.miso_io_num != MISO, "bus", "the wrong pins");
  reject_if(!pin_is_pulled_up(MISO), "bus", "MISO has no pull-up");
  reject_if(powered_microseconds() < 100000, "bus", "a transfer within 100 ms of the power");
  reject_if(queued && select != PANEL_SELECT, "bus", "a transfer while the panel's is under way");
  reject_if(card_is_unruly(), "bus", "a card that is not yet in SPI mode answers for another chip");
  const int others = (select != PANEL_SELECT && pin_is_driven_high(PANEL_SELECT)) +
                     (select != RADIO_SELECT && pin_is_driven_high(RADIO_SELECT)) +
                     (select != CARD_SELECT && pin_is_driven_high(CARD_SELECT));
  reject_if(others != 2, "bus", "another chip's select line is not held high");
  reject_if(bytes > LONGEST_TRANSFER, "bus", "a transfer is too long for DMA");
  if (bus_is_jammed) wait_for_ever();
  spend(1 + 8000000ull * bytes / hertz);
}

/** It polls a busy card, so the idle task does not run. */
esp_err_t sdspi_host_do_transaction(int slot, sdmmc_command_t *command) {
  return spend(card_delay_microseconds), ESP_OK;
}

esp_err_t spi_bus_initialize(int host, const spi_bus_config_t *config, int dma) { return bus = *config, ESP_OK; }

esp_err_t spi_bus_add_device(int host, const spi_device_interface_config_t *config, spi_device_handle_t *device) {
  radio = *config;
  *device = &radio;
  reject_if(radio.spics_io_num != RADIO_SELECT || radio.mode != 0 || radio.clock_speed_hz > 16000000, "SX1262",
            "the wrong pin, mode or clock");
  return ESP_OK;
}

esp_err_t spi_device_polling_transmit(spi_device_handle_t device, spi_transaction_t *transaction) {
  const size_t length = transaction->length / 8;
  use_bus(device->spics_io_num, length, device->clock_speed_hz);
  sx1262_model_exchange(memmove(transaction->rx_buffer, transaction->tx_buffer, length), length);
  return ESP_OK;
}

esp_err_t esp_lcd_new_panel_io_spi(int host, const esp_lcd_panel_io_spi_config_t *config,
                                   esp_lcd_panel_io_handle_t *io) {
  panel_io = *config;
  *io = &panel_io;
  reject_if(config->cs_gpio_num != PANEL_SELECT || config->dc_gpio_num != PANEL_DC || config->spi_mode % 3 ||
                config->pclk_hz > 62500000 || config->lcd_cmd_bits != 8 || config->lcd_param_bits != 8,
            "ST7789", "the wrong pins, mode, clock or word");
  return ESP_OK;
}

static esp_err_t send(uint8_t command, const uint8_t *bytes, size_t length) {
  const uint8_t *pixels = queued;
  queued = NULL;
  if (pixels) send(0x2c, pixels, queued_length);
  if (command == 0xff) return ESP_OK;
  use_bus(PANEL_SELECT, 1 + length, panel_io.pclk_hz);
  st7789_model_write(command, bytes, length);
  return ESP_OK;
}

esp_err_t esp_lcd_panel_io_tx_param(esp_lcd_panel_io_handle_t io, int command, const void *bytes, size_t length) {
  return send(command, bytes, length);
}

esp_err_t esp_lcd_new_panel_st7789(esp_lcd_panel_io_handle_t io, const esp_lcd_panel_dev_config_t *config,
                                   esp_lcd_panel_handle_t *panel) {
  const bool fits = config->bits_per_pixel == 16 && config->rgb_ele_order == LCD_RGB_ELEMENT_ORDER_RGB;
  return fits && config->reset_gpio_num == GPIO_NUM_NC ? ESP_OK : ESP_FAIL;
}

esp_err_t esp_lcd_panel_reset(esp_lcd_panel_handle_t panel) {
  send(0x01, NULL, 0);
  vTaskDelay(pdMS_TO_TICKS(20));
  return ESP_OK;
}

static esp_err_t orient(uint8_t mask, uint8_t bits) {
  orientation = (orientation & ~mask) | bits;
  return send(0x36, &orientation, 1);
}

esp_err_t esp_lcd_panel_init(esp_lcd_panel_handle_t panel) {
  send(0x11, NULL, 0);
  vTaskDelay(pdMS_TO_TICKS(100));
  orient(0, 0);
  send(0x3a, (uint8_t[]){0x55}, 1);
  return send(0xb0, (uint8_t[]){0x00, 0xf0}, 2);
}

esp_err_t esp_lcd_panel_swap_xy(esp_lcd_panel_handle_t panel, bool swapped) { return orient(0x20, swapped << 5); }
esp_err_t esp_lcd_panel_mirror(esp_lcd_panel_handle_t panel, bool x, bool y) { return orient(0xc0, x << 6 | y << 7); }
esp_err_t esp_lcd_panel_invert_color(esp_lcd_panel_handle_t panel, bool on) { return send(0x20 + on, NULL, 0); }
esp_err_t esp_lcd_panel_disp_on_off(esp_lcd_panel_handle_t panel, bool on) { return send(0x28 + on, NULL, 0); }

esp_err_t esp_lcd_panel_disp_sleep(esp_lcd_panel_handle_t panel, bool sleep) {
  send(0x11 - sleep, NULL, 0);
  vTaskDelay(pdMS_TO_TICKS(100));
  return ESP_OK;
}

static void send_range(uint8_t command, int first, int end) {
  send(command, (uint8_t[]){first >> 8, first, (end - 1) >> 8, end - 1}, 4);
}

esp_err_t esp_lcd_panel_draw_bitmap(esp_lcd_panel_handle_t panel, int left, int top, int right, int bottom,
                                    const void *pixels) {
  send_range(0x2a, left, right);
  send_range(0x2b, top, bottom);
  queued = pixels;
  queued_length = 2 * (right - left) * (bottom - top);
  return ESP_OK;
}
