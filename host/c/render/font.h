// What tools/font.ts makes of Spleen and data/display.ts.
#pragma once

#include <stdint.h>

/** A byte for each row, the leftmost pixel on top. */
extern const uint8_t large_font[256][16];
/** A byte for each column, the top pixel lowest. */
extern const uint8_t small_font[256][5];
/** Each glyph's character in UTF-8. None is a control code. */
extern const char glyph_text[256][4];
/** RGB565. */
extern const uint16_t cell_palette[16];

enum { GLYPH_SPACE = 0x20 };
