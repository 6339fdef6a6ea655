#include "panel.h"

#include <png.h>

static Rgb pixels[COLOUR_HEIGHT][COLOUR_WIDTH];
static bool has_colour;

static Rgb panel_colour(uint16_t rgb565) {
  return (Rgb){(rgb565 >> 11) * 255 / 31, (rgb565 >> 5 & 63) * 255 / 63, (rgb565 & 31) * 255 / 31};
}

static void draw_colour(unsigned left, unsigned top, unsigned width, const uint8_t *bytes) {
  for (unsigned y = top; y < top + COLOUR_CELL_HEIGHT; y++) {
    for (unsigned x = left; x < left + width; x++, bytes += 2) pixels[y][x] = panel_colour(bytes[0] << 8 | bytes[1]);
  }
}

static void draw_monochrome(unsigned left, unsigned page, unsigned width, const uint8_t *columns) {
  for (unsigned x = 0; x < width; x++)
    for (unsigned bit = 0; bit < 8; bit++)
      pixels[8 * page + bit][left + x] = columns[x] >> bit & 1 ? PANEL_LIT : PANEL_DARK;
}

void panel_show(const Screen *screen) {
  has_colour = screen->columns == COLOUR_COLUMNS;
  if (has_colour)
    render_colour(screen, draw_colour);
  else
    render_monochrome(screen, draw_monochrome);
}

bool panel_write_png(FILE *file) {
  png_image image = {
      .version = PNG_IMAGE_VERSION,
      .width = has_colour ? COLOUR_WIDTH : MONOCHROME_WIDTH,
      .height = has_colour ? COLOUR_HEIGHT : MONOCHROME_HEIGHT,
      .format = PNG_FORMAT_RGB,
  };
  return png_image_write_to_stdio(&image, file, false, pixels, sizeof *pixels, NULL);
}
