// The inbox: pages that a UF2 fills with one parcel, which the next boot checks and turns into a file.
// The bootloader's drive never writes to the card itself, since a copy that is cut short is not undone.
#pragma once

#include "board.h"

/** The littlefs attribute that holds a file's Padding, if it had any. */
enum { PADDING_ATTRIBUTE = 'p' };

/** A run of one byte at the end of a file, which is left off on the device and put back on the way out. */
typedef struct {
  uint32_t length, byte;
} Padding;

/** Little-endian. The file's bytes follow it. tools/parcel.ts writes it, and docs/formats.md describes it. */
typedef struct {
  char magic[4];
  /** CRC-32 of all that follows, the file included. */
  uint32_t check;
  uint32_t version;
  /** -1 removes the file. */
  int32_t length;
  /** The file at this path of which the sender has a copy; a length of -1 if there was none. No other is touched. */
  int32_t known_length;
  uint32_t known_check;
  Padding padding;
  char path[LONGEST_PATH + 1];
} Parcel;

typedef enum {
  DELIVERY_DONE,
  DELIVERY_DAMAGED,
  DELIVERY_NEWER,
  DELIVERY_CHANGED,
  DELIVERY_FULL,
  DELIVERY_FAILED
} Delivery;

bool inbox_is_empty(void);

/** Delivers the parcel whole or not at all, and empties the inbox. After a power cut it can simply be called again. */
Delivery inbox_deliver(void);

/** In lines that fit the panel. */
const char *inbox_explain(Delivery delivery);
