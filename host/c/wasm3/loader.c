// The format is that of https://webassembly.github.io/spec/core/binary/modules.html, as far as AssemblyScript uses it.
#include "loader.h"

#include "embedded.h"
#include "engine.h"

typedef enum { TYPES = 1, IMPORTS, FUNCTIONS, TABLES, GLOBALS = 6, EXPORTS, START, ELEMENTS, CODE, DATA } Section;

enum {
  PREAMBLE_BYTES = 8,
  /** A caller writes the arguments before its callee checks that the stack has room. */
  SPARE_STACK_BYTES = 16 * sizeof(uint64_t),
};

/** Everything that is allotted is on one list, to be freed together. */
typedef struct Block {
  struct Block *next;
  int64_t content[];
} Block;

Module module;
static Block *blocks;
static bytes_t cursor;

static void *allot(size_t bytes) {
  Block *block = calloc(1, sizeof(Block) + bytes);
  if (!block) trap(m3Err_mallocFailed);
  block->next = blocks;
  blocks = block;
  return block->content;
}

static void expect(bool is_supported) {
  if (!is_supported) trap("the module has a form that this host cannot load");
}

static uint32_t read_number(void) {
  uint32_t number;
  expect(!ReadLEB_u32(&number, &cursor, edition->module.bytes + edition->module.size));
  return number;
}

/** Returns the start of a run of bytes that follows its length, and leaves the cursor at its end. */
static bytes_t read_run(void) {
  uint32_t length = read_number();
  cursor += length;
  return cursor - length;
}

static bool is_name(bytes_t start, const char *name) {
  return strlen(name) == (size_t)(cursor - start) && memcmp(start, name, cursor - start) == 0;
}

static int64_t read_constant(void) {
  int64_t value;
  uint8_t opcode = *cursor++;
  expect(opcode == c_waOp_i32_const || opcode == c_waOp_i64_const);
  expect(!ReadLEB_i64(&value, &cursor, edition->module.bytes + edition->module.size) && *cursor++ == c_waOp_end);
  return value;
}

/** The format counts i32 and i64 down from 0x7f, and wasm3 counts them up from 1. */
static uint8_t value_type(uint8_t code) { return 0x80 - code; }

static bool find_section(Section wanted) {
  for (cursor = edition->module.bytes + PREAMBLE_BYTES; cursor < edition->module.bytes + edition->module.size;) {
    Section section = *cursor++;
    bytes_t content = read_run();
    if (section == wanted) return cursor = content, true;
  }
  return false;
}

/** Goes to a section's first item, and returns how many it has. */
static uint32_t open_section(Section section) { return find_section(section) ? read_number() : 0; }

static IM3FuncType new_type(uint16_t argument_count, uint16_t result_count) {
  IM3FuncType type = allot(sizeof *type + argument_count + result_count);
  type->numArgs = argument_count;
  type->numRets = result_count;
  return type;
}

static void load_types(void) {
  // Those of blocks, which the module does not list.
  module.environment.retFuncTypes[c_m3Type_none] = new_type(0, 0);
  for (uint8_t result = c_m3Type_i32; result <= c_m3Type_f64; result++) {
    module.environment.retFuncTypes[result] = new_type(0, 1);
    module.environment.retFuncTypes[result]->types[0] = result;
  }
  module.wasm3.numFuncTypes = open_section(TYPES);
  module.wasm3.funcTypes = allot(module.wasm3.numFuncTypes * sizeof(IM3FuncType));
  for (uint32_t index = 0; index < module.wasm3.numFuncTypes; index++) {
    expect(*cursor++ == 0x60);
    bytes_t arguments = read_run(), arguments_end = cursor, results = read_run();
    IM3FuncType type = module.wasm3.funcTypes[index] = new_type(arguments_end - arguments, cursor - results);
    uint8_t *into = type->types;
    while (results < cursor) *into++ = value_type(*results++);
    while (arguments < arguments_end) *into++ = value_type(*arguments++);
  }
}

static void bind_import(Function *function, const Import *import, const Import *end) {
  expect(is_name(read_run(), "platform"));
  bytes_t name = read_run();
  while (import < end && !is_name(name, import->name)) import++;
  if (import == end) trap(m3Err_functionImportMissing);
  expect(read_number() == d_externalKind_function);
  function->type = read_number();
  function->binding = import->binding;
  expect(type_of(function)->numArgs == import->argument_count && type_of(function)->numRets == import->result_count);
}

static void load_functions(const Import *imports, size_t import_count) {
  uint32_t own_count = open_section(FUNCTIONS);
  module.import_count = open_section(IMPORTS);
  module.function_count = module.import_count + own_count;
  module.functions = allot(module.function_count * sizeof(Function));
  Function *own = module.functions + module.import_count;
  for (Function *function = module.functions; function < own; function++)
    bind_import(function, imports, imports + import_count);
  open_section(FUNCTIONS);
  for (uint32_t index = 0; index < own_count; index++) own[index].type = read_number();
  open_section(CODE);
  for (uint32_t index = 0; index < own_count; index++) {
    own[index].body = cursor;
    read_run();
  }
  if (find_section(START)) module.start = &module.functions[read_number()];
}

static void load_table(void) {
  if (!open_section(TABLES)) return;
  // Past the kind of its elements, and whether it has a greatest size.
  cursor += 2;
  module.table_size = read_number();
  module.table = allot(module.table_size * sizeof(Function *));
  for (uint32_t segments = open_section(ELEMENTS); segments > 0; segments--) {
    expect(read_number() == 0);
    uint32_t place = read_constant(), end = place + read_number();
    expect(end <= module.table_size);
    while (place < end) module.table[place++] = &module.functions[read_number()];
  }
}

static void load_globals(void) {
  uint32_t count = open_section(GLOBALS);
  module.globals = allot(count * sizeof(int64_t));
  module.global_types = allot(count);
  for (uint32_t index = 0; index < count; index++) {
    module.global_types[index] = value_type(*cursor);
    // Past that, and whether it may change.
    cursor += 2;
    module.globals[index] = read_constant();
  }
}

static void load_memory(size_t value_stack_bytes) {
  uint8_t *stack = module.runtime.stack = allot(value_stack_bytes + SPARE_STACK_BYTES);
  M3MemoryHeader *memory = allot(sizeof *memory + edition->memory_size);
  *memory = (M3MemoryHeader){&module.runtime, stack + value_stack_bytes, edition->memory_size};
  module.runtime.memory = (M3Memory){.mallocated = memory, .numPages = 1, .maxPages = 1};
  for (uint32_t segments = open_section(DATA); segments > 0; segments--) {
    expect(read_number() == 0);
    uint32_t address = read_constant();
    bytes_t data = read_run();
    expect(address + (size_t)(cursor - data) <= edition->memory_size);
    memcpy(m3MemData(memory) + address, data, cursor - data);
  }
}

void module_load(const Import *imports, size_t import_count, size_t value_stack_bytes) {
  module.wasm3.environment = &module.environment;
  module.wasm3.runtime = &module.runtime;
  load_types();
  load_functions(imports, import_count);
  load_table();
  load_globals();
  load_memory(value_stack_bytes);
}

void module_unload(void) {
  for (Block *next; blocks; blocks = next) {
    next = blocks->next;
    free(blocks);
  }
  memset(&module, 0, sizeof module);
}

Function *module_export(const char *name) {
  for (uint32_t count = open_section(EXPORTS); count > 0; count--) {
    bool is_wanted = is_name(read_run(), name);
    uint32_t kind = read_number(), index = read_number();
    if (is_wanted && kind == d_externalKind_function) return &module.functions[index];
  }
  trap(m3Err_functionLookupFailed);
}
