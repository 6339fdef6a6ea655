#include <string.h>

#include "font.h"
#include "render.h"

enum { WIDTH = COLOUR_CELL_WIDTH, HEIGHT = COLOUR_CELL_HEIGHT, LONGEST_RUN = 10 };

static uint16_t run[LONGEST_RUN * WIDTH * HEIGHT] __attribute__((aligned(4)));

/** Every supported processor keeps the low byte first, and the panel wants the high. */
static uint16_t for_panel(uint16_t rgb565) { return __builtin_bswap16(rgb565); }

static void draw_cell(Cell cell, uint16_t *corner, unsigned stride) {
  uint32_t ink = for_panel(cell_palette[cell.colours & 15]), ground = for_panel(cell_palette[cell.colours >> 4]);
  const uint32_t pairs[4] = {ground << 16 | ground, ink << 16 | ground, ground << 16 | ink, ink << 16 | ink};
  for (unsigned y = 0; y < HEIGHT; y++, corner += stride) {
    unsigned bits = large_font[cell.glyph][y];
    memcpy(corner, &pairs[bits >> 6], sizeof *pairs);
    memcpy(corner + 2, &pairs[bits >> 4 & 3], sizeof *pairs);
    memcpy(corner + 4, &pairs[bits >> 2 & 3], sizeof *pairs);
    memcpy(corner + 6, &pairs[bits & 3], sizeof *pairs);
  }
}

static void draw_picture(const Picture *picture, unsigned left, unsigned top, unsigned width) {
  Placement place = place_picture(picture, WIDTH, HEIGHT);
  for (unsigned y = greater(top, place.top); y < lesser(top + HEIGHT, place.bottom); y++) {
    for (unsigned x = greater(left, place.left); x < lesser(left + width, place.right); x++) {
      unsigned colour = picture_colour(picture, &place, x, y);
      if (colour != SEE_THROUGH) run[(y - top) * width + x - left] = for_panel(picture->palette[colour]);
    }
  }
}

static bool is_clear(Cell cell) { return !cell.glyph && !cell.colours; }

/** Adds the clear cells whose tiles have changed to a row's changes. Returns NULL if no tile is needed. */
static const uint8_t *compose_behind(const Screen *screen, unsigned row, bool has_moved, uint64_t *changed) {
  if (!screen->tiles) return NULL;
  uint64_t clear = 0, moved;
  for (unsigned column = screen->columns; column--;)
    clear = clear << 1 | is_clear(screen->cells[row * screen->columns + column]);
  if (!(clear & (has_moved ? UINT64_MAX : *changed))) return NULL;
  const uint8_t *strip = screen->compositor->compose(row, &moved);
  *changed |= moved & clear;
  return strip;
}

static void copy_strip(const uint8_t *strip, unsigned left, unsigned width) {
  for (unsigned y = 0; y < HEIGHT; y++)
    memcpy(run + y * width, strip + y * STRIP_LINE_BYTES + left * sizeof *run, width * sizeof *run);
}

void render_colour(const Screen *screen, DrawColour *draw) {
  static bool had_tiles;
  if (had_tiles != (screen->tiles != NULL)) render_forget();
  had_tiles = screen->tiles != NULL;
  const bool has_moved = screen->tiles && screen->compositor->take(screen->tiles);
  uint64_t changed[COLOUR_ROWS];
  find_changes(screen, changed);
  for (unsigned row = 0; row < screen->rows; row++) {
    const uint8_t *strip = compose_behind(screen, row, has_moved, &changed[row]);
    while (changed[row]) {
      unsigned column, length = take_run(&changed[row], LONGEST_RUN, &column);
      const Cell *cells = screen->cells + row * screen->columns + column;
      if (strip) copy_strip(strip, column * WIDTH, length * WIDTH);
      for (unsigned index = 0; index < length; index++)
        if (!strip || !is_clear(cells[index])) draw_cell(cells[index], run + index * WIDTH, length * WIDTH);
      for (unsigned index = 0; index < screen->picture_count; index++)
        draw_picture(&screen->pictures[index], column * WIDTH, row * HEIGHT, length * WIDTH);
      draw(column * WIDTH, row * HEIGHT, length * WIDTH, (const uint8_t *)run);
    }
  }
}
