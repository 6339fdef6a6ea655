// Reads the built-in module, in place of wasm3's own loader. That one keeps 56 bytes of RAM for each function and 32
// for each global, and this one keeps 12 and 9.
#pragma once

#include "m3_env.h"

/** Calls an import. Each value has a 64-bit slot: the result's first, then the arguments'. */
typedef void Binding(uint64_t *slots);

typedef struct {
  const char *name;
  Binding *binding;
  uint8_t argument_count, result_count;
} Import;

typedef struct {
  union {
    /** In the module's bytes. It starts with its size. */
    bytes_t body;
    Binding *binding;
  };
  /** NULL unless the function is in the cache. */
  const struct Translation *translation;
  uint16_t type;
  /** In how many recent calls from the host the function has run, and the last of those. */
  uint8_t uses, last_use;
} Function;

typedef struct {
  /** The imports come first. */
  Function *functions;
  uint32_t import_count, function_count;
  /** NULL if there is none. */
  Function *start;
  Function **table;
  uint32_t table_size;
  int64_t *globals;
  uint8_t *global_types;
  /** Of wasm3's records, only the types, the memory and the stack are filled in. */
  M3Module wasm3;
  M3Environment environment;
  M3Runtime runtime;
} Module;

extern Module module;

/** Traps if the heap is too small, or if the module needs an import that is not in the list. */
void module_load(const Import *imports, size_t import_count, size_t value_stack_bytes);
/** Also after a load that trapped. */
void module_unload(void);

Function *module_export(const char *name);

static inline bool is_import(const Function *function) { return function < module.functions + module.import_count; }
static inline IM3FuncType type_of(const Function *function) { return module.wasm3.funcTypes[function->type]; }
