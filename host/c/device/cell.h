// Judges a lithium cell by its voltage. It supplies board_battery.
#pragma once

#include <stdbool.h>
#include <stdint.h>

void cell_start(void);
/** Takes a reading if one is due. */
void cell_attend(void);
uint32_t cell_due(void);
bool cell_is_flat(void);

// What a board supplies.

/** A fresh reading in millivolts, or 0 if there is none to be had. */
uint32_t cell_measure(void);
bool cell_is_on_usb(void);
