#include <string.h>

#include "card.h"

typedef struct {
  /** Empty while it is closed. */
  char path[LONGEST_PATH + 1];
  lfs_file_t file;
  struct lfs_file_config settings;
  uint8_t cache[CARD_CACHE_BYTES];
} Handle;

// Opening a file is slow, so files stay open. A commit reads two by turns.
static Handle readers[2], writer;
static Handle *last_reader = readers;
/** Writes are lost if closing their file fails. The next sync says so. */
static int lost_writes;
/** The folder that was last listed stays open too, until anything is written. */
static struct {
  bool is_open;
  char path[LONGEST_PATH + 1];
  lfs_dir_t folder;
  uint32_t next_index;
} listing;

static int32_t file_result(int32_t result) {
  if (result == LFS_ERR_NOENT || result == LFS_ERR_ISDIR || result == LFS_ERR_NOTDIR) return FILE_NOT_FOUND;
  if (result == LFS_ERR_NOSPC) return FILE_FULL;
  return result < 0 ? FILE_FAILED : result;
}

static bool holds(const Handle *handle, const char *path) { return *path && strcmp(handle->path, path) == 0; }

static int open_handle(Handle *handle, const char *path, int flags) {
  handle->settings.buffer = handle->cache;
  const int error = lfs_file_opencfg(&card, &handle->file, path, flags, &handle->settings);
  if (!error) strcpy(handle->path, path);
  return error;
}

static int close_handle(Handle *handle) {
  const int error = *handle->path ? lfs_file_close(&card, &handle->file) : 0;
  *handle->path = '\0';
  return error;
}

/** Reads the file as it was last closed. */
static int32_t read_closed(const char *path, uint32_t offset, uint8_t *into, uint32_t length) {
  if (!holds(last_reader, path)) last_reader = last_reader == readers ? readers + 1 : readers;
  if (!holds(last_reader, path)) {
    close_handle(last_reader);
    const int error = open_handle(last_reader, path, LFS_O_RDONLY);
    if (error) return error;
  }
  if (length == 0 || offset >= (uint32_t)lfs_file_size(&card, &last_reader->file)) return 0;
  const int32_t place = lfs_file_seek(&card, &last_reader->file, offset, LFS_SEEK_SET);
  return place < 0 ? place : lfs_file_read(&card, &last_reader->file, into, length);
}

/**
 * At every seek after a write, littlefs copies the whole rest of the file to fresh pages. Writing the old bytes again
 * up to the next change instead lets all of a commit's patches share one copy.
 */
static int32_t copy_up_to(uint32_t end) {
  uint8_t piece[256];
  for (uint32_t at = lfs_file_tell(&card, &writer.file); at < end;) {
    int32_t length = read_closed(writer.path, at, piece, end - at < sizeof piece ? end - at : sizeof piece);
    if (length > 0) length = lfs_file_write(&card, &writer.file, piece, length);
    if (length <= 0) return length;
    at += length;
  }
  return 0;
}

static void close_listing(void) {
  if (listing.is_open) lfs_dir_close(&card, &listing.folder);
  listing.is_open = false;
}

static void close_readers(void) {
  close_listing();
  close_handle(readers);
  close_handle(readers + 1);
}

static void finish_writing(void) {
  if (!*writer.path) return;
  const int copied = copy_up_to(lfs_file_size(&card, &writer.file)), closed = close_handle(&writer);
  if (copied || closed) lost_writes = copied ? copied : closed;
  close_readers();
}

void card_make_folders(const char *path) {
  char folder[LONGEST_PATH + 1] = "";
  for (const char *slash = path; (slash = strchr(slash + 1, '/'));) {
    memcpy(folder, path, slash - path);
    lfs_mkdir(&card, folder);
  }
}

static int start_writing(const char *path) {
  finish_writing();
  close_listing();
  if (open_handle(&writer, path, LFS_O_WRONLY | LFS_O_CREAT) == 0) return 0;
  card_make_folders(path);
  const int error = open_handle(&writer, path, LFS_O_WRONLY | LFS_O_CREAT);
  // A folder is still missing if there was no room for it.
  return error == LFS_ERR_NOENT ? LFS_ERR_NOSPC : error;
}

int32_t board_file_read(const char *path, uint32_t offset, uint8_t *into, uint32_t length) {
  if (!card_is_mounted) return FILE_NO_CARD;
  if (holds(&writer, path)) finish_writing();
  return file_result(read_closed(path, offset, into, length));
}

int32_t board_file_size(const char *path) {
  const int32_t error = board_file_read(path, 0, NULL, 0);
  return error ? error : lfs_file_size(&card, &last_reader->file);
}

int32_t board_file_write(const char *path, uint32_t offset, const uint8_t *from, uint32_t length) {
  if (!card_is_mounted) return FILE_NO_CARD;
  const bool continues = holds(&writer, path) && offset >= (uint32_t)lfs_file_tell(&card, &writer.file);
  int32_t result = continues ? copy_up_to(offset) : start_writing(path);
  if (result >= 0) result = lfs_file_seek(&card, &writer.file, offset, LFS_SEEK_SET);
  if (result >= 0) result = lfs_file_write(&card, &writer.file, from, length);
  if (result < 0) close_handle(&writer);
  // littlefs then drops all that was written to the file since it was opened.
  if (result < 0 && continues) lost_writes = result;
  return file_result(result);
}

int32_t board_file_sync(void) {
  if (!card_is_mounted) return FILE_NO_CARD;
  finish_writing();
  close_readers();
  const int error = lost_writes;
  lost_writes = 0;
  return file_result(error);
}

int32_t board_file_remove(const char *path) {
  const int32_t size = board_file_size(path);
  if (size < 0) return size;
  close_readers();
  const int error = lfs_remove(&card, path);
  // A folder takes two pages, so those that are left empty go too.
  char folder[LONGEST_PATH + 1];
  strcpy(folder, path);
  for (char *slash; (slash = strrchr(folder, '/'));) {
    *slash = '\0';
    if (lfs_remove(&card, folder) != 0) break;
  }
  return file_result(error);
}

int32_t board_file_list(const char *path, uint32_t index, uint8_t *into, uint32_t capacity) {
  if (!card_is_mounted) return FILE_NO_CARD;
  if (!listing.is_open || index < listing.next_index || strcmp(path, listing.path) != 0) {
    close_listing();
    const int error = lfs_dir_open(&card, &listing.folder, *path ? path : "/");
    if (error) return file_result(error);
    listing.is_open = true;
    listing.next_index = 0;
    strcpy(listing.path, path);
  }
  struct lfs_info entry;
  int result;
  // Like the other boards, this one hides names that start with a dot.
  while ((result = lfs_dir_read(&card, &listing.folder, &entry)) > 0) {
    if (entry.name[0] != '.' && listing.next_index++ == index) break;
  }
  if (result <= 0) close_listing();
  if (result <= 0) return result ? FILE_FAILED : FILE_NOT_FOUND;
  size_t length = strlen(entry.name);
  if (entry.type == LFS_TYPE_DIR) entry.name[length++] = '/';
  memcpy(into, entry.name, length < capacity ? length : capacity);
  return length;
}
