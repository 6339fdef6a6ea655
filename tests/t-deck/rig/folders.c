// The sectors that FatFs reads to find a name: all of each folder on the way, as if the name were that folder's last.
#include <limits.h>
#include <stdio.h>
#include <string.h>

#include "rig.h"
#include "vfs.h"

enum { NAMES_IN_SECTOR = 4, MOST_FOLDERS = 4096, SECTORS_IN_FOLDER = 1 << 14 };

static BYTE window[512];
static ino_t folders[MOST_FOLDERS];
/** How often each folder's first sector was written, which is also what the sector holds. */
static BYTE versions[MOST_FOLDERS];

BYTE sector_content(LBA_t sector) {
  return sector + (sector % SECTORS_IN_FOLDER ? 0 : versions[sector / SECTORS_IN_FOLDER]);
}

static LBA_t first_sector(const char *place) {
  struct stat status = {0};
  stat(place, &status);
  unsigned index = 0;
  while (index < MOST_FOLDERS - 1 && folders[index] && folders[index] != status.st_ino) index++;
  folders[index] = status.st_ino;
  return index * SECTORS_IN_FOLDER;
}

bool read_folder_sectors(const char *place) {
  DIR *folder = opendir(place);
  if (!folder) return true;
  LBA_t sector = first_sector(place);
  bool is_read = true;
  for (unsigned names = 0; is_read && readdir(folder); names++) {
    if (names % NAMES_IN_SECTOR) continue;
    is_read = ff_disk_read(0, window, sector, 1) == RES_OK;
    reject_if(is_read && *window != sector_content(sector), "card", "a sector is not as the card has it");
    sector++;
  }
  closedir(folder);
  return is_read;
}

bool read_path_sectors(char *place, size_t root_length) {
  bool is_read = true;
  for (char *slash = place + root_length; is_read && (slash = strchr(slash, '/')); *slash++ = '/') {
    *slash = '\0';
    is_read = read_folder_sectors(place);
  }
  return is_read;
}

void write_name_sector(const char *place) {
  char folder[PATH_MAX];
  snprintf(folder, sizeof folder, "%.*s", (int)(strrchr(place, '/') - place), place);
  const LBA_t sector = first_sector(folder);
  versions[sector / SECTORS_IN_FOLDER]++;
  ff_disk_write(0, window, sector, 1);
}

void change_all_sectors(void) {
  for (unsigned index = 0; index < MOST_FOLDERS; index++) versions[index]++;
}
