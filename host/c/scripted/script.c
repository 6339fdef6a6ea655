#include "script.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "engine.h"
#include "render/font.h"

enum { LONGEST_LINE = 600 };

static const char *const KEY_NAMES[] = {"up", "down", "left", "right", "confirm", "back"};

static const ScriptHooks *hooks;
static uint32_t now;
/** Until the next tick. */
static uint32_t delay;
static Cell cells[COLOUR_ROWS * COLOUR_COLUMNS];
static Screen shown;

uint32_t script_clock(void) { return now; }

void script_show(const Screen *screen) {
  shown = *screen;
  shown.cells = memcpy(cells, screen->cells, screen->columns * screen->rows * sizeof(Cell));
}

void print_hex(const void *bytes, size_t length) {
  static const char DIGITS[] = "0123456789abcdef";
  for (const uint8_t *byte = bytes; length--; byte++) {
    putchar(DIGITS[*byte >> 4]);
    putchar(DIGITS[*byte & 15]);
  }
}

static unsigned hex_digit(char digit) { return (digit & 15) + (digit > '9' ? 9 : 0); }

size_t decode_hex(char *text) {
  size_t length = 0;
  for (const char *pair = text; isxdigit((uint8_t)pair[0]) && isxdigit((uint8_t)pair[1]); pair += 2)
    text[length++] = hex_digit(pair[0]) << 4 | hex_digit(pair[1]);
  return length;
}

void script_tune(const Tuning *tuning) {
  printf("tune %" PRIu32 " %" PRIu32 " %" PRIu32 " %" PRIu32 " %" PRId32 "\n", tuning->hertz, tuning->spreading,
         tuning->kilohertz_wide, tuning->coding_rate, tuning->dbm);
}

void script_send(const uint8_t *frame, size_t length) {
  fputs("sent ", stdout);
  print_hex(frame, length);
  putchar('\n');
}

void script_log(const uint8_t *text, size_t length) {
  fputs("log ", stdout);
  while (length--) fputs(glyph_text[*text++], stdout);
  putchar('\n');
}

void script_print_screen(void) {
  for (const Cell *cell = cells; cell < cells + shown.rows * shown.columns;) {
    putchar('|');
    for (unsigned column = 0; column < shown.columns; column++) fputs(glyph_text[cell++->glyph], stdout);
    puts("|");
  }
}

/** In the form that boards/desktop/render.c reads. */
static void dump_screen(void) {
  fputs("dump ", stdout);
  print_hex((uint8_t[]){shown.columns, shown.rows, shown.picture_count}, 3);
  print_hex(cells, shown.rows * shown.columns * sizeof(Cell));
  for (const Picture *picture = shown.pictures; picture < shown.pictures + shown.picture_count; picture++) {
    print_hex(picture, PICTURE_HEAD_BYTES);
    print_hex(picture->pixels, picture_bytes(picture));
  }
  if (shown.tiles) print_hex(shown.tiles, TILE_LAYER_BYTES);
  putchar('\n');
}

static void begin_call(void) {
  if (hooks->before_call) hooks->before_call();
}

/** A tick takes a millisecond at least, so that work cut into slices cannot stop the clock. */
static void end_call(const char *name, uint32_t next_delay) {
  if (hooks->after_call) hooks->after_call(name);
  delay = next_delay ? next_delay : 1;
}

static void press(uint8_t key) {
  begin_call();
  end_call("key", host_key(key));
}

void script_frame(const uint8_t *frame, size_t length, int32_t snr) {
  begin_call();
  end_call("frame", host_frame(frame, length, snr));
}

static void pass_time(uint32_t milliseconds) {
  while (delay != NEVER && delay <= milliseconds) {
    now += delay;
    milliseconds -= delay;
    begin_call();
    end_call("tick", host_tick());
  }
  now += milliseconds;
  if (delay != NEVER) delay -= milliseconds;
}

static bool is_number(const char *text, unsigned long most) {
  return *text && !text[strspn(text, "0123456789")] && strtoul(text, NULL, 10) <= most;
}

static bool receive(char *argument) {
  const char *rest = argument + strcspn(argument, " ");
  size_t length = decode_hex(argument);
  if (argument + 2 * length != rest || length > LONGEST_FRAME) return false;
  script_frame((const uint8_t *)argument, length, atoi(rest));
  return true;
}

void script_figure(const char *name, uint32_t value) { printf("figure %s %" PRIu32 "\n", name, value); }

static bool translate_all(void) {
  const char *refusal = engine_translate_all();
  if (refusal) fprintf(stderr, "A function cannot be translated: %s.\n", refusal);
  return !refusal;
}

static bool obey(const char *name, char *argument) {
  for (uint8_t key = KEY_UP; key <= KEY_BACK; key++)
    if (strcmp(name, KEY_NAMES[key - KEY_UP]) == 0 && !*argument) return press(key), true;
  if (strcmp(name, "key") == 0 && is_number(argument, UINT8_MAX))
    press(atoi(argument));
  else if (strcmp(name, "type") == 0)
    while (*argument) press(*argument++);
  else if (strcmp(name, "wait") == 0 && is_number(argument, INT32_MAX))
    pass_time(atol(argument));
  else if (strcmp(name, "frame") == 0)
    return receive(argument);
  else if (strcmp(name, "screen") == 0)
    script_print_screen();
  else if (strcmp(name, "dump") == 0)
    dump_screen();
  else if (strcmp(name, "engine") == 0)
    engine_report(script_figure);
  else if (strcmp(name, "translate") == 0)
    return translate_all();
  else
    return hooks->command(name, argument);
  return true;
}

static void answer(void) {
  if (delay == NEVER)
    puts("ok");
  else
    printf("ok %" PRIu32 "\n", delay);
  fflush(stdout);
}

/** Drops a byte-order mark, the line's end, and the spaces around it. */
static char *trim(char *line) {
  size_t length = strlen(line);
  while (length && isspace((uint8_t)line[length - 1])) line[--length] = '\0';
  if (strncmp(line, "\xef\xbb\xbf", 3) == 0) line += 3;
  return line + strspn(line, " \t");
}

int script_run(const Board *board, const ScriptHooks *board_hooks) {
  static char line[LONGEST_LINE];
  hooks = board_hooks;
  begin_call();
  end_call("boot", host_boot(board));
  answer();
  for (unsigned number = 1; fgets(line, sizeof line, stdin); number++) {
    bool is_whole = strchr(line, '\n') || feof(stdin);
    char *name = trim(line), *argument = name + strcspn(name, " \t");
    if (is_whole && (!*name || *name == '#')) continue;
    if (*argument) *argument++ = '\0';
    if (!is_whole || !obey(name, argument + strspn(argument, " \t"))) {
      fprintf(stderr, "Line %u of the script %s.\n", number, is_whole ? "cannot be carried out" : "is too long");
      return EXIT_FAILURE;
    }
    answer();
  }
  return EXIT_SUCCESS;
}
