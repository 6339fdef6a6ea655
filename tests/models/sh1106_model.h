// An SH1106 on I2C, glued to 128x64 glass that shows the middle of its 132 columns.
#pragma once

#include "model.h"

enum { SH1106_WIDTH = 128, SH1106_HEIGHT = 64 };

/** One write, from start to stop. False if nobody acknowledges the address. */
bool sh1106_model_write(uint8_t address, const uint8_t *bytes, size_t length);
/** The last write ended before its time. */
void sh1106_model_cut_off(void);
/** For a moment, which loses the settings and the picture. */
void sh1106_model_lose_power(void);
bool sh1106_model_on(void);
/** What someone holding the device sees. Until it is written, the chip's memory is noise. */
bool sh1106_model_lit(unsigned x, unsigned y);
