#include "engine.h"

#include "code_cache.h"
#include "imports.h"
#include "interpreter.h"

/** For the module's own locals and operands. */
enum { VALUE_STACK_BYTES = 6144 };

static const char *const entry_names[ENTRY_COUNT] = {ENTRY_NAMES};

static Function *entries[ENTRY_COUNT];
static size_t stack_trap_bytes;

#define SLOTS_0(slots)
#define SLOTS_1(slots) (slots)[0]
#define SLOTS_2(slots) (slots)[0], (slots)[1]
#define SLOTS_3(slots) SLOTS_2(slots), (slots)[2]
#define SLOTS_5(slots) SLOTS_3(slots), (slots)[3], (slots)[4]
#define BIND_PROCEDURE(name, function, count)                                                                          \
  static void bound_##function(uint64_t *slots) { function(SLOTS_##count(slots)); }
#define BIND_FUNCTION(name, function, count)                                                                           \
  static void bound_##function(uint64_t *slots) { slots[0] = function(SLOTS_##count(slots + 1)); }
PROCEDURES(BIND_PROCEDURE)
FUNCTIONS(BIND_FUNCTION)

#define LIST_PROCEDURE(name, function, count) {#name, bound_##function, count, 0},
#define LIST_FUNCTION(name, function, count) {#name, bound_##function, count, 1},
static const Import IMPORTS[] = {PROCEDURES(LIST_PROCEDURE) FUNCTIONS(LIST_FUNCTION)};

static void call(Function *function) {
  M3Result result = interpret(function, stack_trap_bytes);
  if (result) trap(result);
}

void engine_start(const Board *board) {
  stack_trap_bytes = board->stack_trap_bytes;
  module_load(IMPORTS, sizeof IMPORTS / sizeof *IMPORTS, VALUE_STACK_BYTES);
  for (EntryPoint entry = 0; entry < ENTRY_COUNT; entry++) entries[entry] = NULL;
  cache_start(board->code_cache_bytes);
  if (module.start) call(module.start);
}

void engine_stop(void) {
  cache_stop();
  module_unload();
}

uint32_t engine_call(EntryPoint entry, const uint32_t arguments[MOST_ARGUMENTS]) {
  if (!entries[entry]) entries[entry] = module_export(entry_names[entry]);
  uint64_t *slots = module.runtime.stack;
  for (unsigned at = 0; at < MOST_ARGUMENTS; at++) slots[1 + at] = arguments[at];
  call(entries[entry]);
  return slots[0];
}

uint8_t *engine_memory(void) { return m3MemData(module.runtime.memory.mallocated); }

void engine_report(ReportFigure *report) {
  const uint8_t *stack = module.runtime.stack;
  if (!stack) return;
  uint32_t touched = VALUE_STACK_BYTES;
  while (touched && !stack[touched - 1]) touched--;
  report("valueStackBytes", touched);
  cache_report(report);
}

const char *engine_translate_all(void) {
  if (!module.functions) return "the module has stopped";
  M3Result result = m3Err_none;
  for (uint32_t index = module.import_count; index < module.function_count && !result; index++)
    if (!module.functions[index].translation) result = translate(&module.functions[index]);
  return result;
}
