// An SD card over a folder, failing as FatFs does behind ESP-IDF's VFS. What a file grew by since its last sync is lost
// with the card. Only folders have sectors here, in folders.c: tests/save tears those of files.
#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>

#include "rig.h"
#include "scripted/script.h"
#include "vfs.h"

enum { SECTOR_BYTES = 512, PROBING_HERTZ = 400000, YEAR_1980 = 315532800 };

static const char *folder, *root;
static sdmmc_card_t host;
static struct {
  bool present, in_spi_mode, foreign;
  long room, calls_until_pulled;
} card = {.room = LONG_MAX};
static unsigned calls, searches, entries, folder_sectors;
static int most_files, open_files, written = -1;
static off_t synced_size;
static time_t synced_date, clock_at_start;
/** The VFS answers one stat of the name that readdir has just given without asking the card. */
static char listed_folder[PATH_MAX], listed_path[PATH_MAX + NAME_MAX + 1];

void card_set_folder(const char *path) { folder = path; }
bool card_is_unruly(void) { return card.present && !card.in_spi_mode; }
unsigned card_calls(void) { return calls; }

int fat_settimeofday(const struct timeval *now, const void *zone) {
  clock_at_start = now->tv_sec - model_microseconds() / 1000000;
  return 0;
}

static void set_date(int file, time_t date) { futimens(file, (struct timespec[]){{.tv_sec = date}, {.tv_sec = date}}); }

static void pull(void) {
  change_all_sectors();
  card.present = card.in_spi_mode = false;
  if (written >= 0) reject_if(ftruncate(written, synced_size) != 0, "rig", "a file cannot be cut");
  if (written >= 0) set_date(written, synced_date);
}

void card_obey(const char *what, long number) {
  if (strcmp(what, "out") == 0) pull();
  if (strcmp(what, "out-after") == 0) card.calls_until_pulled = number;
  if (strcmp(what, "room") == 0) card.room = number;
  if (strcmp(what, "in") == 0 || strcmp(what, "exfat") == 0) card.present = true, card.foreign = *what == 'e';
  if (strcmp(what, "work") != 0) return;
  script_figure("calls", calls);
  script_figure("searches", searches);
  script_figure("entries", entries);
  script_figure("folderSectors", folder_sectors);
}

static bool answers(size_t bytes) {
  // A card that was never mounted takes no command, and one that was only hears what is meant for it.
  if (!card_is_unruly()) use_bus(CARD_SELECT, bytes, 1000 * host.max_freq_khz);
  if (card.in_spi_mode) host.do_transaction(host.slot, NULL);
  return card.in_spi_mode;
}

/** Each call of the file system goes to the card. */
static bool reaches_card(void) {
  calls++;
  if (--card.calls_until_pulled == 0) pull();
  errno = EIO;
  return answers(SECTOR_BYTES);
}

DRESULT ff_disk_read(BYTE drive, BYTE *into, LBA_t sector, UINT count) {
  folder_sectors++;
  memset(into, sector_content(sector), SECTOR_BYTES);
  return answers(SECTOR_BYTES) ? RES_OK : RES_ERROR;
}

DRESULT ff_disk_write(BYTE drive, const BYTE *from, LBA_t sector, UINT count) {
  return answers(SECTOR_BYTES) ? RES_OK : RES_ERROR;
}

static void release_select(void) { gpio_config(&(gpio_config_t){1ull << CARD_SELECT, GPIO_MODE_INPUT}); }

esp_err_t esp_vfs_fat_sdspi_mount(const char *at, const sdmmc_host_t *config, const sdspi_device_config_t *slot,
                                  const esp_vfs_fat_mount_config_t *options, sdmmc_card_t **mounted) {
  reject_if(root, "card", "it is mounted twice");
  reject_if(options->format_if_mount_failed, "card", "somebody's files would be wiped");
  gpio_set_level(slot->gpio_cs, true);
  gpio_config(&(gpio_config_t){1ull << slot->gpio_cs, GPIO_MODE_OUTPUT});
  card.in_spi_mode = card.present;
  use_bus(slot->gpio_cs, 100, PROBING_HERTZ);
  vTaskDelay(pdMS_TO_TICKS(card.present ? 200 : 20));
  if (!card.present || card.foreign) return release_select(), card.present ? ESP_FAIL : ESP_ERR_TIMEOUT;
  root = at;
  host = *config;
  most_files = options->max_files;
  *mounted = &host;
  return ESP_OK;
}

esp_err_t esp_vfs_fat_sdcard_unmount(const char *at, sdmmc_card_t *mounted) {
  reject_if(open_files > 0, "card", "it is unmounted with a file open");
  root = NULL;
  release_select();
  return ESP_OK;
}

esp_err_t sdmmc_get_status(sdmmc_card_t *mounted) { return answers(10) ? ESP_OK : ESP_ERR_TIMEOUT; }

esp_err_t esp_vfs_fat_info(const char *at, uint64_t *total, uint64_t *room) {
  *total = LONG_MAX;
  *room = card.room;
  return ESP_OK;
}

/** The path in the folder, or NULL with errno set. */
static const char *locate(const char *path) {
  static char place[PATH_MAX];
  errno = ENOENT;
  if (!root || strncmp(path, root, strlen(root)) != 0 || !reaches_card()) return NULL;
  snprintf(place, sizeof place, "%s%s", folder, path + strlen(root));
  searches++;
  return read_path_sectors(place, strlen(folder)) ? place : (errno = EIO, NULL);
}

static int fail(int cause) { return errno = cause, -1; }

int fat_stat(const char *path, struct stat *status) {
  const bool was_listed = strcmp(path, listed_path) == 0;
  *listed_path = '\0';
  if (was_listed) {
    char place[sizeof listed_path];
    snprintf(place, sizeof place, "%s%s", folder, path + strlen(root));
    return stat(place, status);
  }
  // The VFS answers for the root without asking the card.
  const char *place = root && strcmp(path, root) == 0 ? folder : locate(path);
  return place ? stat(place, status) : -1;
}

int fat_open(const char *path, int flags, ...) {
  const char *place = locate(path);
  struct stat status = {0};
  if (!place) return -1;
  // The SDK takes a descriptor before it looks at the name, and logs an error if there is none.
  reject_if(open_files == most_files, "card", "a file is opened with no descriptor left");
  if (stat(place, &status) == 0 && S_ISDIR(status.st_mode)) return fail(ENOENT);
  const int file = open(place, flags, 0666);
  if (file < 0) return -1;
  open_files++;
  if (!status.st_mode) write_name_sector(place);
  if (flags & O_WRONLY) written = file, synced_size = status.st_size, synced_date = status.st_mtime;
  return file;
}

ssize_t fat_pread(int file, void *into, size_t length, off_t offset) {
  return reaches_card() ? pread(file, into, length, offset) : -1;
}

ssize_t fat_write(int file, const void *from, size_t length) {
  struct stat status;
  if (!reaches_card() || fstat(file, &status) != 0) return -1;
  const long growth = lseek(file, 0, SEEK_CUR) + (long)length - status.st_size;
  if (growth > card.room) length -= growth - card.room;
  if (growth > 0) card.room -= growth < card.room ? growth : card.room;
  return length ? write(file, from, length) : fail(ENOSPC);
}

int fat_fsync(int file) {
  struct stat status;
  if (!reaches_card() || fstat(file, &status) != 0) return -1;
  synced_size = status.st_size;
  const time_t now = clock_at_start + model_microseconds() / 1000000;
  set_date(file, synced_date = (now < YEAR_1980 ? now + YEAR_1980 : now) & ~1);
  return 0;
}

int fat_close(int file) {
  const int result = file == written ? fat_fsync(file) : 0;
  if (file == written) written = -1;
  open_files--;
  close(file);
  return result;
}

int fat_mkdir(const char *path, mode_t mode) {
  const char *place = locate(path);
  if (!place) return -1;
  write_name_sector(place);
  return card.room == 0 && access(place, F_OK) != 0 ? fail(EACCES) : mkdir(place, mode);
}

int fat_unlink(const char *path) {
  const char *place = locate(path);
  struct stat status;
  if (!place || stat(place, &status) != 0) return -1;
  if (card.room <= LONG_MAX - status.st_size) card.room += status.st_size;
  write_name_sector(place);
  return unlink(place);
}

DIR *fat_opendir(const char *path) {
  const char *place = locate(path);
  if (!place) return NULL;
  snprintf(listed_folder, sizeof listed_folder, "%s", path);
  return read_folder_sectors(place) ? opendir(place) : (errno = EIO, NULL);
}

struct dirent *fat_readdir(DIR *listing) {
  if (!card.in_spi_mode) return errno = EIO, NULL;
  struct dirent *entry = readdir(listing);
  entries += entry != NULL;
  snprintf(listed_path, sizeof listed_path, "%s/%s", listed_folder, entry ? entry->d_name : "");
  return entry;
}
