// A program of its own, which lends the real renderer to boards that have no panel: a screen in, a PNG out.
// The screen is its columns, rows and number of pictures, a byte each, the cells, then each picture's head and pixels,
// and last the tile layer if there is one.
#include <stdlib.h>

#include "engine.h"
#include "panel.h"

void trap(const char *reason) {
  fprintf(stderr, "The compositor had to stop: %s.\n", reason);
  exit(EXIT_FAILURE);
}

static const void *take(size_t length) {
  static uint8_t input[1 << 17];
  static size_t used;
  if (length > sizeof input - used || fread(input + used, 1, length, stdin) != length) {
    fputs("The screen is cut short.\n", stderr);
    exit(EXIT_FAILURE);
  }
  used += length;
  return input + used - length;
}

int main(void) {
  const uint8_t *head = take(3);
  Screen screen = {.columns = head[0], .rows = head[1], .picture_count = head[2]};
  bool fits = (screen.columns == COLOUR_COLUMNS && screen.rows == COLOUR_ROWS) ||
              (screen.columns == MONOCHROME_COLUMNS && screen.rows == MONOCHROME_ROWS);
  if (!fits || screen.picture_count > PICTURE_LIMIT)
    return fputs("No panel shows such a screen.\n", stderr), EXIT_FAILURE;
  screen.cells = take(screen.columns * screen.rows * sizeof(Cell));
  for (Picture *picture = screen.pictures; picture < screen.pictures + screen.picture_count; picture++) {
    const uint8_t *fields = take(PICTURE_HEAD_BYTES);
    memcpy(picture, fields, PICTURE_HEAD_BYTES);
    picture->mirrored = fields[offsetof(Picture, mirrored)] != 0;
    picture->is_masked = fields[offsetof(Picture, is_masked)] != 0;
    picture->pixels = take(picture_bytes(picture));
  }
  screen.compositor = &compositor;
  if (ungetc(getchar(), stdin) != EOF) screen.tiles = take(TILE_LAYER_BYTES);
  panel_show(&screen);
  return panel_write_png(stdout) ? EXIT_SUCCESS : EXIT_FAILURE;
}
