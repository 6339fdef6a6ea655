// The whole contract between a C board and the shared host. docs/porting.md walks through it.
//
// Everything runs on one thread. A board calls host_boot once, then host_key, host_frame and host_tick as things
// happen, never from an interrupt. From inside those calls the host calls the board_ functions.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "embedded.h"
// The KEY_, FEATURE_, FILE_ and SEND_ values and NEVER are those of assembly/platform.ts.
#include "generated/boundary.h"
#include "screen.h"

typedef struct {
  /** 0 switches the radio off. */
  uint32_t hertz;
  uint32_t spreading;
  uint32_t kilohertz_wide;
  /** 5 to 8, for 4/5 to 4/8. */
  uint32_t coding_rate;
  int32_t dbm;
} Tuning;

typedef struct {
  /** FEATURE_ bits. FEATURE_COLOUR chooses the grid of 40x15 cells; without it the grid is 25x8. */
  uint32_t features;
  /** How much of the heap wasm3's translated code may fill. Less is slower, never wrong. */
  size_t code_cache_bytes;
  /** A call traps once it is this far down the native stack. Leave room below it: docs/porting.md says how much. */
  size_t stack_trap_bytes;
  /** `&second_edition` on a board that has both, or NULL. */
  const Edition *other_edition;
  /** `&journey_edition` on a board that has the other two, the colour panel and the memory for it, or NULL. */
  const Edition *journey;
} Board;

// What a board calls. Each returns the milliseconds until host_tick is due, or NEVER; the latest answer holds.
// After a trap the host shows a message by itself, and the next key starts the game afresh.

uint32_t host_boot(const Board *board);
uint32_t host_key(uint8_t key);
uint32_t host_tick(void);
/** A frame from the radio, heard with `snr` decibels of signal over noise. */
uint32_t host_frame(const uint8_t *frame, size_t length, int32_t snr);
/** In place of host_boot, on a board that has just crashed: shows the reason as if for a trap. */
uint32_t host_report_crash(const Board *board, const char *reason);

/** Stops the game's clock and radio, and shows why. It may come before host_boot. Only host_resume ends it. */
void host_pause(const Board *board, const char *heading, const char *advice);
/** Brings back the screen, the radio and the clock as they were. The game has seen no time pass. */
void host_resume(void);
/** Shows the last screen again, for a panel that has lost it. Not from inside another call. */
void host_show_again(void);

// What a board supplies, besides malloc and free.

/** A board with a panel hands the screen to render_colour or render_monochrome. It is valid until this returns. */
void board_show(const Screen *screen);

// A path is UTF-8 of at most LONGEST_PATH bytes with "/" between its parts. The host has already refused any that
// could leave the card. A negative result is a FILE_ error. folder_card.c supplies all six on a POSIX file system.

int32_t board_file_size(const char *path);
/** Returns how many bytes were read, which is fewer than `length` only at the end of the file. */
int32_t board_file_read(const char *path, uint32_t offset, uint8_t *into, uint32_t length);
/** Overwrites in place or appends, creating the file and its folders; never shortens. Returns `length`. */
int32_t board_file_write(const char *path, uint32_t offset, const uint8_t *from, uint32_t length);
/** Returns 0 once every write and removal so far will survive a power cut. */
int32_t board_file_sync(void);
int32_t board_file_remove(const char *path);
/**
 * Copies up to `capacity` bytes of the name of a folder's entry number `index`, with "/" after a folder's and no
 * terminator, and returns its whole length. FILE_NOT_FOUND follows the last entry. The empty path is the root.
 * Names come in a fixed order. The game asks for one after another, in several folders by turns, and that must cost
 * one reading of each folder.
 */
int32_t board_file_list(const char *path, uint32_t index, uint8_t *into, uint32_t capacity);

/** Starts or stops listening. False if the radio does not answer or cannot be set so. */
bool board_radio_tune(const Tuning *tuning);
/** Listens first, then starts to send 1 to LONGEST_FRAME bytes and returns. The radio then listens again. */
SendResult board_radio_send(const uint8_t *frame, size_t length);

/** Fills a buffer with bytes fit for keys. */
void board_entropy(uint8_t *into, size_t length);
/** Milliseconds since some moment; wraps. */
uint32_t board_clock(void);
/** The cell's voltage in millivolts, or 0 on a board that cannot tell. */
uint32_t board_battery(void);
/** One line of Latin-1, without its end. */
void board_log(const uint8_t *text, size_t length);
