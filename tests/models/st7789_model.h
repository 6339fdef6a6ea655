// An ST7789 behind the T-Deck's glass, which lies on its side and shows colours inverted.
#pragma once

#include "model.h"

enum { ST7789_WIDTH = 320, ST7789_HEIGHT = 240 };

/** A byte with the D/C line low, then the bytes that follow with it high. */
void st7789_model_write(uint8_t command, const uint8_t *bytes, size_t length);
bool st7789_model_is_awake(void);
/** What the glass shows at a point, as RGB565. */
uint16_t st7789_model_pixel(unsigned x, unsigned y);
