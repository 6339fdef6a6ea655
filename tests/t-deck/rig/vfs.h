// Heads folder_card.c, and sends its calls to fat.c as ESP-IDF's VFS would send them to FatFs.
#pragma once

#include <dirent.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

int fat_stat(const char *path, struct stat *status);
int fat_open(const char *path, int flags, ...);
ssize_t fat_pread(int file, void *into, size_t length, off_t offset);
ssize_t fat_write(int file, const void *from, size_t length);
int fat_fsync(int file);
int fat_close(int file);
int fat_mkdir(const char *path, mode_t mode);
int fat_unlink(const char *path);
DIR *fat_opendir(const char *path);
struct dirent *fat_readdir(DIR *folder);

#ifdef THROUGH_VFS
#define stat(...) fat_stat(__VA_ARGS__)
#define open fat_open
#define pread fat_pread
#define write fat_write
#define fsync fat_fsync
#define close fat_close
#define mkdir fat_mkdir
#define unlink fat_unlink
#define opendir fat_opendir
#define readdir fat_readdir
// On a full card, ESP-IDF 5.5's returns with the file system still locked.
#pragma GCC poison pwrite
#endif
