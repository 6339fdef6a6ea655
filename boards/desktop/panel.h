// A stand-in for either panel: it keeps the pixels that the real renderer sends.
#pragma once

#include <stdio.h>

#include "screen.h"

typedef struct {
  uint8_t red, green, blue;
} Rgb;

#define PANEL_LIT ((Rgb){255, 255, 255})
#define PANEL_DARK ((Rgb){0, 0, 0})

void panel_show(const Screen *screen);
bool panel_write_png(FILE *file);
