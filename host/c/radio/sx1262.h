// The SX1262 of every board, with a 1.8 V TCXO on DIO3 and the antenna switch on DIO2.
// It supplies board_radio_tune and board_radio_send. Whenever the chip stops answering, it is reset and set up again.
#pragma once

#include "../board.h"

/** Resets the chip and puts it to sleep. False if there is none. Tunings outside the board's band are refused. */
bool sx1262_start(uint32_t lowest_hertz, uint32_t highest_hertz);

/**
 * Call this while DIO1 is high and when sx1262_due says so; at other times it returns without touching the bus.
 * Returns the length of a frame that has arrived, or 0.
 */
size_t sx1262_poll(uint8_t frame[LONGEST_FRAME], int32_t *snr);

/** The milliseconds until sx1262_poll must be called even if DIO1 stays low, or NEVER. */
uint32_t sx1262_due(void);

bool sx1262_is_sending(void);

// What a board supplies, besides board_clock.

/** One pulse of chip select, in SPI mode 0: sends up to 258 bytes and overwrites them with the answer. */
void radio_bus_exchange(uint8_t *bytes, size_t length);
bool radio_bus_busy(void);
bool radio_bus_dio1(void);
/** Pulls the reset line low, or lets it go. */
void radio_bus_reset(bool held);
/** For a switch that needs more than DIO2. */
void radio_bus_antenna(bool receiving);
/** Waits at least this long. */
void radio_bus_pause(uint32_t microseconds);
