// The ST7789 and its backlight. Left alone it dims, and then goes dark and sleeps. It supplies board_show.
#pragma once

#include <stdbool.h>
#include <stdint.h>

void panel_start(void);
/** Lights the panel for a while longer, and tells whether it could be read already. */
bool panel_wake(void);
/** Dims or darkens the panel if its time is up. */
void panel_attend(void);
/** The milliseconds until then, or NEVER. */
uint32_t panel_due(void);
