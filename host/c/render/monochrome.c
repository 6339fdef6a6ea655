#include <string.h>

#include "font.h"
#include "render.h"

enum {
  WIDTH = MONOCHROME_CELL_WIDTH,
  HEIGHT = MONOCHROME_CELL_HEIGHT,
  GRID_WIDTH = MONOCHROME_COLUMNS * WIDTH,
  LEFT_MARGIN = MONOCHROME_LEFT_MARGIN,
  RIGHT_MARGIN = MONOCHROME_WIDTH - GRID_WIDTH - LEFT_MARGIN,
};

static uint8_t page[MONOCHROME_WIDTH];
static uint8_t *const grid = page + LEFT_MARGIN;

static uint8_t cell_colour(unsigned number) { return number == COLOUR_NIGHT ? 0x00 : 0xff; }

static void draw_cell(Cell cell, uint8_t *columns) {
  uint8_t ink = cell_colour(cell.colours & 15), ground = cell_colour(cell.colours >> 4);
  for (unsigned x = 0; x < WIDTH; x++) columns[x] = ground ^ (small_font[cell.glyph][x] & (ink ^ ground));
}

/** Dark colours are off, light ones on, and those between a chequer. */
static bool is_lit(uint16_t rgb565, unsigned x, unsigned y) {
  unsigned lightness = (5 * (rgb565 >> 11) + 5 * (rgb565 >> 5 & 63) + 2 * (rgb565 & 31)) / 2;
  return lightness > ((x ^ y) & 1 ? 80 : 170);
}

static void draw_picture(const Picture *picture, unsigned left, unsigned top, unsigned width) {
  Placement place = place_picture(picture, WIDTH, HEIGHT);
  for (unsigned y = greater(top, place.top); y < lesser(top + HEIGHT, place.bottom); y++) {
    for (unsigned x = greater(left, place.left); x < lesser(left + width, place.right); x++) {
      unsigned colour = picture_colour(picture, &place, x, y), bit = y - top;
      if (colour != SEE_THROUGH) grid[x] = (grid[x] & ~(1u << bit)) | is_lit(picture->palette[colour], x, y) << bit;
    }
  }
}

static void draw_run(const Screen *screen, unsigned row, unsigned column, unsigned length, DrawMonochrome *draw) {
  const Cell *cells = screen->cells + row * MONOCHROME_COLUMNS;
  unsigned end = column + length;
  for (unsigned at = column; at < end; at++) draw_cell(cells[at], grid + at * WIDTH);
  for (unsigned index = 0; index < screen->picture_count; index++)
    draw_picture(&screen->pictures[index], column * WIDTH, row * HEIGHT, length * WIDTH);
  memset(page, cell_colour(cells[0].colours >> 4), LEFT_MARGIN);
  memset(grid + GRID_WIDTH, cell_colour(cells[MONOCHROME_COLUMNS - 1].colours >> 4), RIGHT_MARGIN);
  unsigned left = column == 0 ? 0 : LEFT_MARGIN + column * WIDTH;
  unsigned right = end == MONOCHROME_COLUMNS ? MONOCHROME_WIDTH : LEFT_MARGIN + end * WIDTH;
  draw(left, row, right - left, page + left);
}

void render_monochrome(const Screen *screen, DrawMonochrome *draw) {
  uint64_t changed[COLOUR_ROWS];
  find_changes(screen, changed);
  for (unsigned row = 0; row < screen->rows; row++) {
    while (changed[row]) {
      unsigned column, length = take_run(&changed[row], MONOCHROME_COLUMNS, &column);
      draw_run(screen, row, column, length, draw);
    }
  }
}
