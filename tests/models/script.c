#include "script.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static char *line;
static size_t line_capacity;
static const char *verb;

bool script_next_line(void) {
  fflush(stdout);
  if (getline(&line, &line_capacity, stdin) < 0) return false;
  verb = strtok(line, " \n");
  return true;
}

bool script_verb_is(const char *name) { return verb && strcmp(verb, name) == 0; }

const char *script_word(void) {
  const char *word = strtok(NULL, " \n");
  return word ? word : "";
}

long script_number(void) { return strtol(script_word(), NULL, 0); }

size_t script_bytes(uint8_t *into, size_t capacity) {
  const char *digits = script_word();
  size_t length = 0;
  for (; length < capacity && digits[0] && digits[1]; digits += 2)
    into[length++] = strtol((char[]){digits[0], digits[1], '\0'}, NULL, 16);
  return length;
}

void script_print_bytes(const uint8_t *bytes, size_t length) {
  for (size_t at = 0; at < length; at++) printf("%02x", bytes[at]);
  putchar('\n');
}

void model_reject(const char *chip, const char *reason) { printf("rejected %s: %s\n", chip, reason); }

void sx1262_model_sent(const AirFrame *frame) {
  const Channel *on = &frame->channel;
  printf("sent %u %u %u %u %d %04x ", on->hertz, on->spreading, on->kilohertz_wide, on->coding_rate, on->dbm,
         on->sync_word);
  script_print_bytes(frame->bytes, frame->length);
}

static void put_on_air(void) {
  AirFrame frame = {.channel = sx1262_model_channel()};
  frame.length = script_bytes(frame.bytes, sizeof frame.bytes);
  frame.snr = script_number();
  const char *damage = script_word();
  frame.corrupt = strcmp(damage, "corrupt") == 0;
  frame.channel.sync_word = strcmp(damage, "sync") == 0 ? 0x3444 : 0x24b4;
  if (strcmp(damage, "hertz") == 0) frame.channel.hertz += 250000;
  if (strcmp(damage, "spreading") == 0) frame.channel.spreading--;
  if (frame.channel.kilohertz_wide) sx1262_model_hear(&frame);
}

static void set_fault(const char *name) {
  static const char *const NAMES[] = {"none", "stuck-busy", "lost-interrupts", "false-preamble", "absent"};
  for (Sx1262Fault fault = SX1262_HEALTHY; fault <= SX1262_ABSENT; fault++)
    if (strcmp(name, NAMES[fault]) == 0) sx1262_model_fail(fault);
}

bool script_air(void) {
  if (script_verb_is("air")) put_on_air();
  if (script_verb_is("fault")) set_fault(script_word());
  if (script_verb_is("radio")) printf("radio %s\n", sx1262_model_mode());
  return script_verb_is("air") || script_verb_is("fault") || script_verb_is("radio");
}
