// The imports of assembly/platform.ts, as both engines bind them. Every argument and result is a 32-bit word.
#pragma once

#include <stdint.h>

/** Those without a result: the module's name, ours, and the number of arguments. */
#define PROCEDURES(X)                                                                                                  \
  X(screenShow, import_screen_show, 3)                                                                                 \
  X(screenLight, import_screen_light, 2)                                                                               \
  X(packRead, import_pack_read, 3)                                                                                     \
  X(entropy, import_entropy, 2)                                                                                        \
  X(log, import_log, 2)                                                                                                \
  X(aesCtr, import_aes_ctr, 5)                                                                                         \
  X(sha256Add, import_sha256_add, 3)                                                                                   \
  X(sha256Finish, import_sha256_finish, 2)

#define FUNCTIONS(X)                                                                                                   \
  X(fileSize, import_file_size, 2)                                                                                     \
  X(fileRead, import_file_read, 5)                                                                                     \
  X(fileWrite, import_file_write, 5)                                                                                   \
  X(fileSync, import_file_sync, 0)                                                                                     \
  X(fileRemove, import_file_remove, 2)                                                                                 \
  X(fileList, import_file_list, 5)                                                                                     \
  X(radioTune, import_radio_tune, 5)                                                                                   \
  X(radioSend, import_radio_send, 2)                                                                                   \
  X(clock, import_clock, 0)                                                                                            \
  X(battery, import_battery, 0)                                                                                        \
  X(x25519, import_x25519, 3)

#define WORDS_0 void
#define WORDS_2 uint32_t, uint32_t
#define WORDS_3 WORDS_2, uint32_t
#define WORDS_5 WORDS_3, WORDS_2
#define DECLARE_PROCEDURE(name, function, count) void function(WORDS_##count);
#define DECLARE_FUNCTION(name, function, count) uint32_t function(WORDS_##count);
PROCEDURES(DECLARE_PROCEDURE)
FUNCTIONS(DECLARE_FUNCTION)

/** The one way into the module's memory. Traps unless all `length` bytes lie inside it. */
uint8_t *span(uint32_t address, uint32_t length);

/** Before a module starts. `columns` and `rows` are the size of the grid that it will show. */
void imports_start(uint8_t columns, uint8_t rows);
void crypto_start(void);

/** Between two calls of the module: stops its clock and radio, and starts them again. */
void imports_pause(void);
void imports_resume(void);
void imports_show_again(void);
