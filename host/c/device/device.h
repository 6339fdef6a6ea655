// The body of the main loop of a board with an SX1262 and a lithium cell: frames, keys, ticks, and the rest that a flat
// cell calls for. That rule is here and not in the game, since it also holds before the game starts and after a trap.
#pragma once

#include "../board.h"

/** host_boot, with whatever else of the start may write to the card. */
typedef uint32_t Boot(const Board *board);

/** Calls `boot` now, or once the cell has been charged. `board` must last. */
void device_start(const Board *board, Boot *boot);
/** Does what is due, and hands on a key unless it is 0. */
void device_work(uint8_t key);
/** The milliseconds until device_work must be called even if no key comes and DIO1 stays low. */
uint32_t device_due(void);
