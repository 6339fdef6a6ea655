#include "inbox.h"

#include <string.h>

#include "card.h"
#include "flash.h"

enum { PARCEL_VERSION = 1, ABSENT = -1, LONGEST_FILE = INBOX_END - INBOX_START - sizeof(Parcel) };

static const char INCOMING[] = ".incoming";

static const Parcel *inbox(void) { return (const Parcel *)flash_at(INBOX_START); }

static uint32_t crc32(uint32_t so_far, const void *bytes, size_t length) { return ~lfs_crc(~so_far, bytes, length); }

static bool is_whole(const Parcel *parcel) {
  if (parcel->length < ABSENT || parcel->length > LONGEST_FILE || !parcel->path[0] || parcel->path[LONGEST_PATH])
    return false;
  const size_t length = sizeof *parcel + (parcel->length > 0 ? parcel->length : 0), skipped = offsetof(Parcel, version);
  return crc32(0, (const uint8_t *)parcel + skipped, length - skipped) == parcel->check;
}

static bool file_is(const char *path, int32_t length, uint32_t check) {
  if (board_file_size(path) != (length == ABSENT ? FILE_NOT_FOUND : length)) return false;
  uint8_t piece[256];
  uint32_t found = 0;
  for (int32_t at = 0, taken; at < length; at += taken) {
    taken = board_file_read(path, at, piece, sizeof piece);
    if (taken <= 0) return false;
    found = crc32(found, piece, taken);
  }
  return found == check;
}

/**
 * A save that could not be backed up and written back would only show that after a battle. One that replaces another
 * takes no more room, and the game thins that one's backups as it must.
 */
static bool leaves_room_to_play(const Parcel *parcel) {
  enum { SAVE_BYTES = 32768, BACKUP_PAGES = 11, COMMIT_PAGES = 9 };
  const int32_t free_pages = CARD_PAGES - lfs_fs_size(&card);
  return parcel->length < SAVE_BYTES || parcel->known_length >= SAVE_BYTES || free_pages >= BACKUP_PAGES + COMMIT_PAGES;
}

static Delivery store(const Parcel *parcel, uint32_t check) {
  int32_t result = board_file_write(INCOMING, 0, (const uint8_t *)(parcel + 1), parcel->length);
  if (result >= 0) result = board_file_sync();
  if (result < 0) return result == FILE_FULL ? DELIVERY_FULL : DELIVERY_FAILED;
  if (!file_is(INCOMING, parcel->length, check) || board_file_sync() < 0) return DELIVERY_FAILED;
  if (!leaves_room_to_play(parcel)) return DELIVERY_FULL;
  card_make_folders(parcel->path);
  result = lfs_setattr(&card, INCOMING, PADDING_ATTRIBUTE, &parcel->padding, sizeof parcel->padding);
  // Unlike FAT's, this rename happens whole or not at all.
  if (result == 0) result = lfs_rename(&card, INCOMING, parcel->path);
  if (result == LFS_ERR_NOSPC || result == LFS_ERR_NOENT) return DELIVERY_FULL;
  return result ? DELIVERY_FAILED : DELIVERY_DONE;
}

/**
 * On a card with no room for both versions, the old one makes way. The sender has a copy of it, and after a power cut
 * the parcel is still there.
 */
static Delivery replace(const Parcel *parcel, uint32_t check) {
  const Delivery delivery = store(parcel, check);
  const bool fits = parcel->known_length > 0 && parcel->length / PAGE_BYTES <= parcel->known_length / PAGE_BYTES;
  if (delivery != DELIVERY_FULL || !fits) return delivery;
  board_file_sync();
  board_file_remove(INCOMING);
  return board_file_remove(parcel->path) == 0 ? store(parcel, check) : delivery;
}

static Delivery deliver(const Parcel *parcel) {
  if (parcel->version != PARCEL_VERSION && parcel->version < UINT8_MAX) return DELIVERY_NEWER;
  if (!is_whole(parcel)) return DELIVERY_DAMAGED;
  const uint32_t check = parcel->length > 0 ? crc32(0, parcel + 1, parcel->length) : 0;
  if (parcel->length != ABSENT && file_is(parcel->path, ABSENT, 0)) return store(parcel, check);
  if (!file_is(parcel->path, parcel->known_length, parcel->known_check))
    return file_is(parcel->path, parcel->length, check) ? DELIVERY_DONE : DELIVERY_CHANGED;
  if (parcel->length == ABSENT) return board_file_remove(parcel->path) == 0 ? DELIVERY_DONE : DELIVERY_FAILED;
  return replace(parcel, check);
}

bool inbox_is_empty(void) { return memcmp(inbox()->magic, "TGIN", sizeof inbox()->magic) != 0; }

Delivery inbox_deliver(void) {
  board_file_remove(INCOMING);
  const Delivery delivery = deliver(inbox());
  board_file_remove(INCOMING);
  board_file_sync();
  // One word that is sure to be cleared, since an erase that is cut off may leave bits that read either way.
  flash_program(INBOX_START, 0);
  return delivery;
}

const char *inbox_explain(Delivery delivery) {
  static const char *const REASONS[] = {
      [DELIVERY_DONE] = "The file is on the\ndevice.",
      [DELIVERY_DAMAGED] = "The file did not arrive\nwhole. Nothing was\nchanged. Send it again.",
      [DELIVERY_NEWER] = "The file was sent by a\nnewer Tallgrass. Nothing\nwas changed. Update the\nfirmware.",
      [DELIVERY_CHANGED] =
          "The device has a file of\nthat name of which the\nsender has no copy.\nNothing was changed.\n"
          "Send it again.",
      [DELIVERY_FULL] = "The device has no room\nfor the file. Nothing was\nchanged. Remove a save or\na backup first.",
      [DELIVERY_FAILED] = "The file could not be\nstored under that name.\nNothing was changed.",
  };
  return REASONS[delivery];
}
