// The SH1106 panel. It goes dark after a minute without a key or news, to save the battery and the glass.
#pragma once

#include <stdbool.h>
#include <stdint.h>

void panel_start(void);

/** Lights the panel and restarts its time-out. Returns whether it was lit already. */
bool panel_wake(void);

bool panel_is_lit(void);

/**
 * Darkens the panel if its time is up, and sets it up afresh after an error on its bus. Returns the milliseconds until
 * it must be called again, or NEVER.
 */
uint32_t panel_attend(void);

/** Shows ASCII lines of the board's own, outside the game. They must last while they show. */
void panel_notice(const char *lines);
