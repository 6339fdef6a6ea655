// What the two renderers share.
#pragma once

#include "screen.h"

/** Sets a bit in `changed[row]` for each column that looks otherwise than on the screen before. */
void find_changes(const Screen *screen, uint64_t changed[COLOUR_ROWS]);

/** Removes the leftmost run of at most `longest` bits from a row's changes, and returns its length. */
unsigned take_run(uint64_t *changes, unsigned longest, unsigned *column);

/** Where a picture lands, in pixels from the grid's corner. */
typedef struct {
  unsigned left, top, right, bottom;
  /** The picture's pixels for each of the panel's, with 16 bits of fraction. */
  uint32_t step;
} Placement;

/** Scales a picture to its box, and stands it in the middle of the box's lower edge. */
Placement place_picture(const Picture *picture, unsigned cell_width, unsigned cell_height);

enum { SEE_THROUGH = 4 };

/** The number in the palette of what the picture shows at a point inside its placement, or SEE_THROUGH. */
static inline unsigned picture_colour(const Picture *picture, const Placement *place, unsigned x, unsigned y) {
  unsigned across = ((x - place->left) * place->step + place->step / 2) >> 16;
  unsigned down = ((y - place->top) * place->step + place->step / 2) >> 16;
  unsigned at = down * picture->width + (picture->mirrored ? picture->width - 1 - across : across);
  unsigned colour = (picture->pixels[at / 4] >> (6 - 2 * (at % 4))) & 3;
  if (colour) return colour;
  return picture->is_masked && (picture->pixels[mask_offset(picture) + at / 8] << at % 8 & 0x80) ? 0 : SEE_THROUGH;
}

static inline unsigned lesser(unsigned a, unsigned b) { return a < b ? a : b; }
static inline unsigned greater(unsigned a, unsigned b) { return a > b ? a : b; }
