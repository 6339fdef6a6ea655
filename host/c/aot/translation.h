// How the engine reaches a module that wasm2c has translated.
#pragma once

#include "../engine.h"

typedef struct Translation {
  void (*start)(void);
  void (*stop)(void);
  uint32_t (*call)(EntryPoint entry, const uint32_t arguments[MOST_ARGUMENTS]);
  uint8_t *(*memory)(void);
} Translation;
