// A screen as the module shows it, and the two renderers that turn it into pixels.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#include "generated/boundary.h"

enum {
  COLOUR_WIDTH = 320,
  COLOUR_HEIGHT = 240,
  COLOUR_COLUMNS = MOST_COLUMNS,
  COLOUR_ROWS = MOST_ROWS,
  COLOUR_CELL_WIDTH = 8,
  COLOUR_CELL_HEIGHT = 16,
  MONOCHROME_WIDTH = 128,
  MONOCHROME_HEIGHT = 64,
  MONOCHROME_COLUMNS = 25,
  MONOCHROME_ROWS = 8,
  MONOCHROME_CELL_WIDTH = 5,
  MONOCHROME_CELL_HEIGHT = 8,
  /** The small panel is three pixels wider than its grid. They take the background of the cell beside them. */
  MONOCHROME_LEFT_MARGIN = 2,
};

typedef CellRecord Cell;

typedef struct {
  /** The cells that it is fitted into. */
  uint8_t column, row, columns, rows;
  uint8_t width, height;
  bool mirrored, is_masked;
  /** RGB565. Colour 0 is drawn only within a mask. */
  uint16_t palette[4];
  /** Four pixels a byte, the leftmost on top, row by row. A mask follows them, with eight pixels a byte. */
  const uint8_t *pixels;
} Picture;

/** A dump of the screen has these bytes of a picture, and then its pixels. */
enum { PICTURE_HEAD_BYTES = offsetof(Picture, pixels) };

static inline unsigned mask_offset(const Picture *picture) { return (picture->width * picture->height + 3) / 4; }

static inline unsigned picture_bytes(const Picture *picture) {
  return mask_offset(picture) + (picture->is_masked ? (picture->width * picture->height + 7) / 8 : 0);
}

/** assembly/compositor.ts, as wasm2c has translated it. */
typedef struct Compositor {
  /** Copies a tile layer, and says whether it differs from the last. */
  bool (*take)(const uint8_t *layer);
  /** The pixels behind a row of cells, with STRIP_LINE_BYTES to a line, and a bit for each cell that has changed. */
  const uint8_t *(*compose)(unsigned row, uint64_t *changes);
} Compositor;

extern const Compositor compositor;

typedef struct {
  uint8_t columns, rows;
  const Cell *cells;
  uint8_t picture_count;
  Picture pictures[PICTURE_LIMIT];
  Brightness brightness;
  /** A panel that goes dark by itself is lit, as for a key. */
  bool calls_player;
  /** NULL, or the TILE_LAYER_BYTES that show through clear cells. */
  const uint8_t *tiles;
  const Compositor *compositor;
} Screen;

// A renderer draws only the cells that differ from the screen before, in runs along a row, and keeps no frame buffer.
// The pixels are in RAM and are overwritten once `draw` returns.

/** `width` x COLOUR_CELL_HEIGHT pixels of a 320x240 panel, row by row, as RGB565 with the high byte first. */
typedef void DrawColour(unsigned x, unsigned y, unsigned width, const uint8_t *pixels);
void render_colour(const Screen *screen, DrawColour *draw);

/** `width` columns of eight pixels of a 128x64 panel, a byte each, bit 0 on top, 1 for lit. `page` is y / 8. */
typedef void DrawMonochrome(unsigned x, unsigned page, unsigned width, const uint8_t *columns);
void render_monochrome(const Screen *screen, DrawMonochrome *draw);

/** Makes the next screen be drawn in full, for a panel that has lost its picture. */
void render_forget(void);
