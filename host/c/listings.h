// The folders that folder_card.c is listing. Each is read once, and held in the order of its names' bytes until its
// last entry has been passed. A `place` is a path from the file system's root, with no "/" at its end.
#pragma once

#include <stdbool.h>
#include <stdint.h>

/**
 * The name of a folder's entry, with "/" after a folder's. It lasts until the next call. NULL follows the last entry,
 * with errno 0, or is a failure. Dot files are hidden. `with_sizes` is for where a stat after readdir costs nothing.
 */
const char *listings_name(const char *place, uint32_t index, bool with_sizes);

/** A file's size as its folder's listing has it, or -1. */
int32_t listings_size(const char *place);

/** The file is about to be written, and may be new. */
void listings_note_write(const char *place);
/** A file or folder has come or gone. */
void listings_note_name(const char *place);

/** Drops a folder's listing, or with NULL all of them. */
void listings_forget(const char *place);
