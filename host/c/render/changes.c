#include <string.h>

#include "render.h"

/** Enough of a picture to tell that it changed, and where it was. */
typedef struct {
  uint8_t column, row, columns, rows;
  uint32_t hash;
} Footprint;

static Cell shown_cells[COLOUR_ROWS * COLOUR_COLUMNS];
static Footprint shown_pictures[PICTURE_LIMIT];
static bool is_shown;

void render_forget(void) { is_shown = false; }

/** FNV-1a. */
static uint32_t mix(uint32_t hash, uint32_t value) { return (hash ^ value) * 16777619u; }

static Footprint footprint_of(const Picture *picture) {
  uint32_t hash =
      mix(2166136261u, picture->width | picture->height << 8 | picture->mirrored << 16 | picture->is_masked << 17);
  for (unsigned colour = 0; colour < 4; colour++) hash = mix(hash, picture->palette[colour]);
  for (unsigned at = 0, end = picture_bytes(picture); at < end; at++) hash = mix(hash, picture->pixels[at]);
  return (Footprint){picture->column, picture->row, picture->columns, picture->rows, hash};
}

static void mark_box(const Screen *screen, const Footprint *box, uint64_t *changed) {
  unsigned left = lesser(box->column, screen->columns), right = lesser(box->column + box->columns, screen->columns);
  for (unsigned row = box->row; row < lesser(box->row + box->rows, screen->rows); row++)
    changed[row] |= (UINT64_C(1) << right) - (UINT64_C(1) << left);
}

static uint64_t compare_row(const Cell *cells, Cell *shown, unsigned columns) {
  if (is_shown && memcmp(cells, shown, columns * sizeof(Cell)) == 0) return 0;
  uint64_t changed = 0;
  for (unsigned column = columns; column--;) {
    changed = changed << 1 | (!is_shown || memcmp(&cells[column], &shown[column], sizeof(Cell)) != 0);
    shown[column] = cells[column];
  }
  return changed;
}

void find_changes(const Screen *screen, uint64_t changed[COLOUR_ROWS]) {
  for (unsigned row = 0, first = 0; row < screen->rows; row++, first += screen->columns)
    changed[row] = compare_row(screen->cells + first, shown_cells + first, screen->columns);
  for (unsigned index = 0; index < PICTURE_LIMIT; index++) {
    Footprint now = index < screen->picture_count ? footprint_of(&screen->pictures[index]) : (Footprint){0};
    if (memcmp(&now, &shown_pictures[index], sizeof now) == 0) continue;
    mark_box(screen, &shown_pictures[index], changed);
    mark_box(screen, &now, changed);
    shown_pictures[index] = now;
  }
  is_shown = true;
}

unsigned take_run(uint64_t *changes, unsigned longest, unsigned *column) {
  *column = __builtin_ctzll(*changes);
  unsigned length = lesser(__builtin_ctzll(~(*changes >> *column)), longest);
  *changes &= UINT64_MAX << (*column + length);
  return length;
}
