// Restarts the board after a fault or a hang, and says afterwards where that was. It supplies `fault`.
#pragma once

#include <stdbool.h>

/** From now on, 25 seconds without watchdog_feed are a hang. It counts on the slow clock. */
void watchdog_start(void);
void watchdog_feed(void);

/** For a part that does not answer, where there is no safe way on. It is reported as a fault at this place. */
#define give_up() __builtin_trap()

enum { RESTART_NOTICE_BYTES = 112 };
/** Once after a start: writes lines for panel_notice, if the board had restarted by itself. */
bool restart_explain(char notice[RESTART_NOTICE_BYTES]);
