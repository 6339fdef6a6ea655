#include "panel.h"

#include "backlight.h"
#include "driver/spi_master.h"
#include "esp_lcd_panel_io.h"
#include "esp_lcd_panel_ops.h"
#include "esp_lcd_panel_vendor.h"
#include "waiting.h"

enum { PANEL_HERTZ = 40000000, RESET_MILLISECONDS = 120, BRIGHT_MILLISECONDS = 30000, LIT_MILLISECONDS = 60000 };
/** A change this large, such as a new screen, lights the panel. */
enum { NEWS_CELLS = 3 * COLOUR_COLUMNS };

enum { DIM_STEP = 2 };
static const uint8_t STEPS[] = {[BRIGHTNESS_LOW] = 4, [BRIGHTNESS_MEDIUM] = 9, [BRIGHTNESS_HIGH] = BACKLIGHT_STEPS};

/** LilyGO's settings for this glass. */
static const struct {
  uint8_t command, length, bytes[14];
} TUNING[] = {
    {0xb2, 5, {0x0c, 0x0c, 0x00, 0x33, 0x33}}, // porches
    {0xb7, 1, {0x75}},                         // gate voltages
    {0xbb, 1, {0x1a}},                         // VCOM
    {0xc0, 1, {0x2c}},                         // LCM control
    {0xc2, 1, {0x01}},                         // VDV and VRH come from the next two
    {0xc3, 1, {0x13}},
    {0xc4, 1, {0x20}},
    {0xc6, 1, {0x0f}},       // 60 frames a second
    {0xd0, 2, {0xa4, 0xa1}}, // supply voltages, then the two gamma curves
    {0xe0, 14, {0xd0, 0x0d, 0x14, 0x0d, 0x0d, 0x09, 0x38, 0x44, 0x4e, 0x3a, 0x17, 0x18, 0x2f, 0x30}},
    {0xe1, 14, {0xd0, 0x09, 0x0f, 0x08, 0x07, 0x14, 0x37, 0x44, 0x4d, 0x38, 0x15, 0x16, 0x2c, 0x3e}},
};

static esp_lcd_panel_io_handle_t io;
static esp_lcd_panel_handle_t panel;
static unsigned cells_drawn;
static enum { BLANK, BRIGHT, DIM, ASLEEP } state;
static Brightness brightness;
static uint32_t lit_since;

void panel_start(void) {
  const esp_lcd_panel_io_spi_config_t wiring = {
      .cs_gpio_num = PIN_PANEL_SELECT,
      .dc_gpio_num = PIN_PANEL_DC,
      .spi_mode = 0,
      .pclk_hz = PANEL_HERTZ,
      .trans_queue_depth = 1,
      .lcd_cmd_bits = 8,
      .lcd_param_bits = 8,
  };
  const esp_lcd_panel_dev_config_t glass = {
      .reset_gpio_num = GPIO_NUM_NC, .rgb_ele_order = LCD_RGB_ELEMENT_ORDER_RGB, .bits_per_pixel = 16};
  ESP_ERROR_CHECK(esp_lcd_new_panel_io_spi(SHARED_BUS, &wiring, &io));
  ESP_ERROR_CHECK(esp_lcd_new_panel_st7789(io, &glass, &panel));
  ESP_ERROR_CHECK(esp_lcd_panel_reset(panel));
  // The SDK waits 20 ms, but the chip needs longer before it may leave sleep.
  wait_milliseconds(RESET_MILLISECONDS);
  ESP_ERROR_CHECK(esp_lcd_panel_init(panel));
  for (size_t at = 0; at < sizeof TUNING / sizeof *TUNING; at++)
    ESP_ERROR_CHECK(esp_lcd_panel_io_tx_param(io, TUNING[at].command, TUNING[at].bytes, TUNING[at].length));
  ESP_ERROR_CHECK(esp_lcd_panel_swap_xy(panel, true));
  ESP_ERROR_CHECK(esp_lcd_panel_mirror(panel, true, false));
  ESP_ERROR_CHECK(esp_lcd_panel_invert_color(panel, true));
  ESP_ERROR_CHECK(esp_lcd_panel_disp_on_off(panel, true));
}

static void draw(unsigned x, unsigned y, unsigned width, const uint8_t *pixels) {
  enum { NO_COMMAND = -1 };
  ESP_ERROR_CHECK(esp_lcd_panel_draw_bitmap(panel, x, y, x + width, y + COLOUR_CELL_HEIGHT, pixels));
  // The pixels were only queued. This waits until they have gone, which frees both them and the bus.
  ESP_ERROR_CHECK(esp_lcd_panel_io_tx_param(io, NO_COMMAND, NULL, 0));
  cells_drawn += width / COLOUR_CELL_WIDTH;
}

bool panel_wake(void) {
  const bool was_lit = state == BRIGHT || state == DIM;
  if (state == ASLEEP) ESP_ERROR_CHECK(esp_lcd_panel_disp_sleep(panel, false));
  backlight_set(STEPS[brightness]);
  state = BRIGHT;
  lit_since = board_clock();
  return was_lit;
}

uint32_t panel_due(void) {
  return clock_left(lit_since, state == BRIGHT ? BRIGHT_MILLISECONDS : state == DIM ? LIT_MILLISECONDS : NEVER);
}

/** Asleep, the chip keeps its picture and takes changes to it. */
static void fall_asleep(void) {
  // The SDK waits 100 ms, but the chip may leave sleep only after 120.
  enum { REST_MILLISECONDS = 25 };
  backlight_set(0);
  ESP_ERROR_CHECK(esp_lcd_panel_disp_sleep(panel, true));
  wait_milliseconds(REST_MILLISECONDS);
  state = ASLEEP;
}

void panel_attend(void) {
  if (panel_due() > 0) return;
  if (state == BRIGHT) {
    backlight_set(DIM_STEP);
    state = DIM;
  } else {
    fall_asleep();
  }
}

void board_show(const Screen *screen) {
  cells_drawn = 0;
  render_colour(screen, draw);
  // Water and wanderers move all the time, and are no news.
  const bool is_new = cells_drawn >= NEWS_CELLS && !screen->tiles;
  const bool is_news = screen->calls_player || screen->brightness != brightness || is_new;
  brightness = screen->brightness;
  if (is_news) panel_wake();
}
