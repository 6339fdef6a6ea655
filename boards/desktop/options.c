#include "options.h"

#include <getopt.h>
#include <stdio.h>
#include <stdlib.h>

/** Only the game itself is linked with these. */
#pragma weak second_edition
#pragma weak journey_edition

static const char USAGE[] =
    "Runs Tallgrass from a script, with a folder as the card. To play in a terminal, run `make play`.\n"
    "  --card DIR     the folder, which is made if it is missing (default: card)\n"
    "  --monochrome   the small panel, without a keyboard\n"
    "  --air PORT     boards with the same port hear each other (default: none)\n"
    "  --no-radio     a board without a radio\n"
    "  --no-journey   a board without Journey's edition\n"
    "  --script       obey commands on standard input, in virtual time: see docs/porting.md\n"
    "  --trace        print each new screen\n"
    "  --seed N       entropy that repeats\n"
    "  --cache BYTES  the room for wasm3's translated code\n";

static const struct option LONG_OPTIONS[] = {
    {"card", required_argument, NULL, 'c'},
    {"monochrome", no_argument, NULL, 'm'},
    {"air", required_argument, NULL, 'a'},
    {"no-radio", no_argument, NULL, 'n'},
    {"script", no_argument, NULL, 's'},
    {"trace", no_argument, NULL, 't'},
    {"seed", required_argument, NULL, 'e'},
    {"cache", required_argument, NULL, 'b'},
    {"help", no_argument, NULL, 'h'},
    {"no-journey", no_argument, NULL, 'j'},
    {0},
};

static _Noreturn void refuse(const char *reason) {
  fprintf(stderr, "%s\n%s", reason, USAGE);
  exit(2);
}

static unsigned long number_up_to(unsigned long most, const char *complaint) {
  char *end;
  unsigned long number = strtoul(optarg, &end, 10);
  if (*end || number < 1 || number > most) refuse(complaint);
  return number;
}

Options read_options(int count, char **arguments) {
  Options options = {
      .board = {FEATURE_COLOUR | FEATURE_KEYBOARD | FEATURE_RADIO, .code_cache_bytes = 4 << 20,
                .stack_trap_bytes = 1 << 20, .other_edition = &second_edition, .journey = &journey_edition},
      .card = "card",
  };
  bool is_scripted = false;
  for (int letter; (letter = getopt_long(count, arguments, "h", LONG_OPTIONS, NULL)) != -1;) {
    if (letter == '?') refuse("");
    if (letter == 'h') fputs(USAGE, stdout), exit(EXIT_SUCCESS);
    if (letter == 'c') options.card = optarg;
    if (letter == 'm') options.board.features &= ~(FEATURE_COLOUR | FEATURE_KEYBOARD);
    if (letter == 'm' || letter == 'j') options.board.journey = NULL;
    if (letter == 'a') options.air_port = number_up_to(UINT16_MAX, "A port is a number from 1 to 65535.");
    if (letter == 'n') options.board.features &= ~FEATURE_RADIO;
    if (letter == 's') is_scripted = true;
    if (letter == 't') options.traces = true;
    if (letter == 'e') options.seed = optarg;
    if (letter == 'b') options.board.code_cache_bytes = number_up_to(1 << 28, "The cache is a number of bytes.");
  }
  if (optind < count) refuse("Name the card's folder with --card.");
  if (!is_scripted) refuse("This program needs --script.");
  if (!(options.board.features & FEATURE_RADIO)) options.air_port = 0;
  return options;
}
