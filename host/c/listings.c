#include "listings.h"

#include <dirent.h>
#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>

#include "board.h"

/** More than the folders on the way of all the game's searches together. */
enum { MOST_LISTINGS = 32 };
enum { FIRST_STORE_BYTES = 4096, UNKNOWN_SIZE = -1 };

typedef struct {
  int32_t size;
  char name[];
} Entry;

typedef struct Listing {
  struct Listing *older;
  /** The entries one after another, as they were read. */
  char *store;
  size_t used, room;
  Entry **sorted;
  uint32_t count;
  char place[];
} Listing;

static Listing *latest;

static void drop(Listing **link) {
  Listing *listing = *link;
  if (!listing) return;
  *link = listing->older;
  free(listing->store);
  free(listing->sorted);
  free(listing);
}

/** The link to the listing of a place's first `length` bytes, or the list's end. */
static Listing **find(const char *place, size_t length, int compare(const char *, const char *, size_t)) {
  Listing **link = &latest;
  while (*link && (compare((*link)->place, place, length) != 0 || (*link)->place[length])) link = &(*link)->older;
  return link;
}

static size_t folder_length(const char *place) { return strrchr(place, '/') - place; }

static size_t entry_bytes(size_t name_length) {
  return (sizeof(Entry) + name_length + _Alignof(Entry)) / _Alignof(Entry) * _Alignof(Entry);
}

static bool add(Listing *listing, const struct dirent *found, bool with_sizes) {
  if (listing->used + entry_bytes(LONGEST_PATH + 1) > listing->room) {
    listing->room = listing->room ? 2 * listing->room : FIRST_STORE_BYTES;
    char *store = realloc(listing->store, listing->room);
    if (!store) return false;
    listing->store = store;
  }
  Entry *entry = (Entry *)(listing->store + listing->used);
  bool is_folder = found->d_type == DT_DIR;
  entry->size = UNKNOWN_SIZE;
  static char place[PATH_MAX];
  struct stat status;
  if (!is_folder && (with_sizes || found->d_type != DT_REG) &&
      (size_t)snprintf(place, sizeof place, "%s/%s", listing->place, found->d_name) < sizeof place &&
      stat(place, &status) == 0) {
    is_folder = S_ISDIR(status.st_mode);
    if (with_sizes && !is_folder && (uint64_t)status.st_size < INT32_MAX) entry->size = status.st_size;
  }
  strcat(strcpy(entry->name, found->d_name), is_folder ? "/" : "");
  listing->used += entry_bytes(strlen(entry->name));
  listing->count++;
  return true;
}

static int by_name(const void *first, const void *second) {
  return strcmp((*(Entry *const *)first)->name, (*(Entry *const *)second)->name);
}

/** Returns 0, or an errno. */
static int fill(Listing *listing, bool with_sizes) {
  DIR *folder = opendir(listing->place);
  if (!folder) return errno;
  const struct dirent *found;
  while (errno = 0, (found = readdir(folder))) {
    if (*found->d_name != '.' && strlen(found->d_name) <= LONGEST_PATH && !add(listing, found, with_sizes)) break;
  }
  const int cause = found ? ENOMEM : errno;
  closedir(folder);
  if (cause) return cause;
  if (!(listing->sorted = malloc((listing->count + 1) * sizeof *listing->sorted))) return ENOMEM;
  for (size_t index = 0, at = 0; index < listing->count; at += entry_bytes(strlen(listing->sorted[index++]->name)))
    listing->sorted[index] = (Entry *)(listing->store + at);
  qsort(listing->sorted, listing->count, sizeof *listing->sorted, by_name);
  return 0;
}

static void drop_oldest_if_too_many(void) {
  Listing **link = &latest;
  for (unsigned kept = 0; *link && kept < MOST_LISTINGS; kept++) link = &(*link)->older;
  drop(link);
}

const char *listings_name(const char *place, uint32_t index, bool with_sizes) {
  Listing **link = find(place, strlen(place), strncmp), *listing = *link;
  int cause = 0;
  if (listing) {
    *link = listing->older;
  } else {
    if (!(listing = calloc(1, sizeof *listing + strlen(place) + 1))) return errno = ENOMEM, NULL;
    strcpy(listing->place, place);
    cause = fill(listing, with_sizes);
  }
  listing->older = latest;
  latest = listing;
  drop_oldest_if_too_many();
  if (!cause && index < listing->count) return listing->sorted[index]->name;
  drop(&latest);
  return errno = cause, NULL;
}

static int against_name(const void *name, const void *entry) { return strcmp(name, (*(Entry *const *)entry)->name); }

static Entry *entry_at(const char *place) {
  const size_t length = folder_length(place);
  const Listing *listing = *find(place, length, strncmp);
  if (!listing) return NULL;
  Entry **found = bsearch(place + length + 1, listing->sorted, listing->count, sizeof *listing->sorted, against_name);
  return found ? *found : NULL;
}

int32_t listings_size(const char *place) {
  const Entry *entry = entry_at(place);
  return entry ? entry->size : UNKNOWN_SIZE;
}

void listings_note_write(const char *place) {
  Entry *entry = entry_at(place);
  if (entry)
    entry->size = UNKNOWN_SIZE;
  else
    listings_note_name(place);
}

void listings_note_name(const char *place) {
  // FAT takes a folder's name in either case.
  for (Listing **link; *(link = find(place, folder_length(place), strncasecmp));) drop(link);
}

void listings_forget(const char *place) {
  if (place) drop(find(place, strlen(place), strncmp));
  while (!place && latest) drop(&latest);
}
