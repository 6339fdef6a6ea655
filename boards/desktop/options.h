#pragma once

#include "board.h"

typedef struct {
  Board board;
  const char *card;
  /** NULL for the system's entropy. */
  const char *seed;
  /** 0 to join no air. */
  uint16_t air_port;
  bool traces;
} Options;

/** Exits after --help or a mistake. */
Options read_options(int count, char **arguments);
