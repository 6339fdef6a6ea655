// FatFs reads a folder from its start to find any name in it, and remembers one sector. So the sectors of folders and
// of the FAT are kept here, between FatFs and the card. A file's own bytes always come from the card.
#pragma once

/** Call it before each try to mount a card. */
void sector_cache_reset(void);
