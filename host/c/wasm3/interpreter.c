// wasm3 translates a function into RAM on its first call and never lets go of it. This file compiles wasm3's
// translator, unchanged, around hooks that let functions be dropped at any moment: a call finds its callee afresh each
// time, and the functions under way are known. wasm3's large record of a function or a global is made only while the
// translator looks at it.

// These come along so that the translator's small helpers can be inlined.
#include "m3_core.c"

#include "m3_code.c"
#include "m3_function.c"

#include "code_cache.h"
#include "embedded.h"
#include "interpreter.h"
#include "pages.h"

/** A frame starts at an even slot, so slots can be copied two at a time. */
typedef struct {
  m3slot_t slots[2];
} Pair;

/** A function in the cache. Its fields take the place of the two lines that wasm3 emits to enter a function. */
typedef struct Translation {
  /** What the frame starts with, after the result and the arguments: zeros for the locals, and then the constants. */
  const Pair *preset;
  uint8_t preset_slot, preset_pairs;
  uint16_t frame_slots;
  code_t code[];
} Translation;

_Static_assert(offsetof(Translation, code) == 2 * sizeof(code_t), "The fields must fill two lines");
_Static_assert(d_m3MaxFunctionSlots <= UINT8_MAX + 1, "A slot's number must fit a byte");

// wasm3 keeps this in a variable, and loads it for every success.
#define m3Err_none NULL
// wasm3's operations overflow and shift as wasm does, which C leaves undefined.
#undef M3_NO_UBSAN
#define M3_NO_UBSAN __attribute__((no_sanitize("undefined")))
// The page never grows.
#define ResizeMemory(runtime, pages) ((void)(pages), m3Err_wasmMemoryOverflow)
#include "m3_exec.h"

static inline __attribute__((always_inline)) m3ret_t run(Function *function, m3stack_t frame, M3MemoryHeader *memory) {
  if (UNLIKELY(!function->translation)) {
    M3Result refusal = translate(function);
    if (refusal) return refusal;
  }
  const Translation *translation = function->translation;
  Activation activation = {function, activity.innermost};
  if ((uintptr_t)&activation < activity.stack_floor || (void *)(frame + translation->frame_slots) >= memory->maxStack)
    return m3Err_trapStackOverflow;
  if (UNLIKELY(function->last_use != activity.moment)) count_use(function);
  Pair *into = (Pair *)(frame + translation->preset_slot);
  for (const Pair *from = translation->preset, *end = from + translation->preset_pairs; from != end;) *into++ = *from++;
  activity.innermost = &activation;
  m3ret_t result = ((IM3Operation)translation->code[0])(translation->code + 1, frame, memory, d_m3OpDefaultArgs);
  activity.innermost = activation.caller;
  return result;
}

/** In place of op_Call, which holds the address of its callee's code. */
d_m3Op(CallFunction) {
  Function *callee = immediate(Function *);
  m3ret_t result = run(callee, _sp + immediate(i32), _mem);
  if (UNLIKELY(result)) return result;
  nextOp();
}

d_m3Op(CallImport) {
  Binding *binding = immediate(Binding *);
  binding((uint64_t *)(_sp + immediate(i32)));
  nextOp();
}

/** In place of op_CallIndirect, and with its operands. */
d_m3Op(CallThroughTable) {
  uint32_t place = slot(u32);
  (void)immediate(IM3Module);
  IM3FuncType type = immediate(IM3FuncType);
  m3stack_t frame = _sp + immediate(i32);
  if (place >= module.table_size) return m3Err_trapTableIndexOutOfRange;
  Function *callee = module.table[place];
  if (!callee) return m3Err_trapTableElementIsNull;
  // Binaryen lists each type once.
  if (type_of(callee) != type) return m3Err_trapIndirectCallTypeMismatch;
  m3ret_t result = m3Err_none;
  if (UNLIKELY(is_import(callee)))
    callee->binding((uint64_t *)frame);
  else
    result = run(callee, frame, _mem);
  if (UNLIKELY(result)) return result;
  nextOp();
}

static M3Result Compile_Call(IM3Compilation compilation, m3opcode_t opcode);
static M3Result Compile_GetSetGlobal(IM3Compilation compilation, m3opcode_t opcode);

// With parentheses these rename only the definitions, so the table of opcodes takes ours.
#define Compile_Call(compilation, opcode) unused_compile_call(compilation, opcode)
#define Compile_GetSetGlobal(compilation, opcode) unused_compile_global(compilation, opcode)
#define Module_GetFunction(module, index) NULL
#define op_Entry NULL
#define op_Call op_CallFunction
#define op_CallIndirect op_CallThroughTable
#define AcquireCodePage(runtime) cache_acquire_page(d_m3CodePageFreeLinesThreshold)
#define AcquireCodePageWithCapacity(runtime, lines) cache_acquire_page(lines)
#define ReleaseCodePage(runtime, page) pages_release(page)
// The constants stay in the translator's table until `keep_preset` copies them.
#define m3_CopyMem(constants, bytes) (constants)
#include "m3_compile.c"
#include "m3_emit.c"
#undef Compile_Call
#undef Compile_GetSetGlobal

static M3Result Compile_Call(IM3Compilation compilation, __attribute__((unused)) m3opcode_t opcode) {
  u32 index;
  u16 frame;
  M3Result result = ReadLEB_u32(&index, &compilation->wasm, compilation->wasmEnd);
  if (result) return result;
  Function *callee = &module.functions[index];
  if ((result = CompileCallArgsAndReturn(compilation, &frame, type_of(callee), false))) return result;
  result = EmitOp(compilation, is_import(callee) ? op_CallImport : op_CallFunction);
  EmitPointer(compilation, is_import(callee) ? (void *)callee->binding : callee);
  EmitSlotOffset(compilation, frame);
  return result;
}

static M3Result Compile_GetSetGlobal(IM3Compilation compilation, m3opcode_t opcode) {
  u32 index;
  M3Result result = ReadLEB_u32(&index, &compilation->wasm, compilation->wasmEnd);
  if (result) return result;
  M3Global record = {.type = module.global_types[index], .isMutable = true};
  bool is_get = opcode == c_waOp_getGlobal, slot_follows = is_get || IsStackTopInSlot(compilation);
  result = is_get ? Compile_GetGlobal(compilation, &record) : Compile_SetGlobal(compilation, &record);
  // wasm3 has emitted an address in the record.
  if (!result) ((code_t *)GetPC(compilation))[slot_follows ? -2 : -1] = &module.globals[index];
  return result;
}

static const Pair *keep_preset(const M3Function *record, uint32_t pairs) {
  uint32_t lines = pairs * sizeof(Pair) / sizeof(code_t);
  IM3CodePage page = cache_acquire_page(lines);
  uint8_t *preset = memset((void *)GetPagePC(page), 0, pairs * sizeof(Pair));
  if (record->constants) memcpy(preset + record->numLocalBytes, record->constants, record->numConstantBytes);
  page->info.lineIndex += lines;
  pages_release(page);
  return (const Pair *)preset;
}

static const Translation *finish_translation(const M3Function *record) {
  Translation *translation = (Translation *)record->compiled;
  translation->preset_slot = record->numRetAndArgSlots;
  translation->preset_pairs = (record->numLocalBytes + record->numConstantBytes + sizeof(Pair) - 1) / sizeof(Pair);
  translation->preset = keep_preset(record, translation->preset_pairs);
  translation->frame_slots = record->maxStackSlots;
  return translation;
}

M3Result translate(Function *function) {
  bytes_t code = function->body;
  u32 size;
  ReadLEB_u32(&size, &code, edition->module.bytes + edition->module.size);
  M3Function record = {
      .module = &module.wasm3, .wasm = function->body, .wasmEnd = code + size, .funcType = type_of(function)};
  cache_begin_translation(function);
  M3Result result = CompileFunction(&record);
  if (!result) function->translation = finish_translation(&record);
  cache_end_translation();
  return result;
}

M3Result interpret(Function *function, size_t stack_bytes) {
  activity.stack_floor = (uintptr_t)__builtin_frame_address(0) - stack_bytes;
  cache_pass_moment();
  return run(function, module.runtime.stack, module.runtime.memory.mallocated);
}
