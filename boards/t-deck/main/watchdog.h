// Restarts a board whose main loop has stopped. The SDK's default watches the idle task instead, which honest work can
// starve, and which runs on happily while a driver waits for ever for a transfer.
#pragma once

#include "driver/sdspi_host.h"

void watchdog_start(void);
/** Once in each round of the main loop. */
void watchdog_feed(void);
/** Carries out each command to the card. One round may take minutes if it spends them on a slow or crowded card. */
esp_err_t watchdog_card_command(int slot, sdmmc_command_t *command);
/** Why the chip restarted by itself, or NULL if it did not. */
const char *watchdog_crash_reason(void);
