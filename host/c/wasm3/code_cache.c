// When the room for translated code runs out, the functions that are called least often go.
#include "code_cache.h"

#include "pages.h"

enum {
  /** Every count of uses is halved after so many calls from the host, which is the most that `moment` counts. */
  HALF_LIFE = 256,
  /** A flush frees at least this share of the room. Each costs a sweep of it all, so a few large ones are cheaper. */
  FLUSH_DIVISOR = 4,
};

Activity activity;

static struct {
  uint32_t flushes, translations;
  /** The most that the functions under way and the one being translated have held at a flush. */
  uint32_t largest_need;
} figures;

static bool is_needed(const Function *function) {
  const Activation *activation = activity.innermost;
  while (activation && activation->function != function) activation = activation->caller;
  return activation || function == activity.translating;
}

/** What a flush works with. Functions are ranked by their uses, and the highest ranks are merged. */
enum { RANKS = 64 };
static struct {
  uint32_t bytes_by_rank[RANKS], needed_bytes;
  /** Ranks below this go, and of this one as much as `allowance`. */
  unsigned last_rank;
  int32_t allowance;
} flush;

static unsigned rank_of(const Function *function) { return M3_MIN(function->uses, RANKS - 1); }

static void tally(Owner owner, uint32_t bytes) {
  const Function *function = &module.functions[owner];
  *(is_needed(function) ? &flush.needed_bytes : &flush.bytes_by_rank[rank_of(function)]) += bytes;
}

static void drop_if_idle(Owner owner, uint32_t bytes) {
  Function *function = &module.functions[owner];
  unsigned rank = rank_of(function);
  if (rank > flush.last_rank || is_needed(function)) return;
  if (rank < flush.last_rank || flush.allowance > 0) function->translation = NULL;
  if (rank == flush.last_rank && !function->translation) flush.allowance -= bytes;
}

static bool is_in_use(Owner owner) {
  const Function *function = &module.functions[owner];
  return function->translation || function == activity.translating;
}

/** False if there was nothing to drop. */
static bool make_room(void) {
  memset(&flush, 0, sizeof flush);
  pages_visit(tally);
  int32_t wanted = flush.allowance = pages_capacity() / FLUSH_DIVISOR;
  while (flush.last_rank < RANKS - 1 && (int32_t)flush.bytes_by_rank[flush.last_rank] < flush.allowance)
    flush.allowance -= flush.bytes_by_rank[flush.last_rank++];
  pages_visit(drop_if_idle);
  pages_sweep(is_in_use);
  figures.flushes++;
  figures.largest_need = M3_MAX(figures.largest_need, flush.needed_bytes);
  return flush.allowance < wanted;
}

void cache_begin_translation(Function *function) {
  // Also within one call from the host, so that two functions do not keep pushing each other out.
  count_use(function);
  figures.translations++;
  activity.translating = function;
}

IM3CodePage cache_acquire_page(uint32_t lines) {
  IM3CodePage page;
  while (!(page = pages_acquire(activity.translating - module.functions, lines)))
    if (!make_room()) trap(m3Err_mallocFailedCodePage);
  return page;
}

void cache_end_translation(void) {
  pages_trim();
  activity.translating = NULL;
}

void cache_pass_moment(void) {
  if (++activity.moment % HALF_LIFE != 0) return;
  for (uint32_t index = 0; index < module.function_count; index++) module.functions[index].uses /= 2;
}

void cache_start(size_t bytes) { pages_start(bytes); }

void cache_stop(void) {
  pages_stop();
  memset(&activity, 0, sizeof activity);
  memset(&figures, 0, sizeof figures);
}

void cache_report(ReportFigure *report) {
  memset(&flush, 0, sizeof flush);
  pages_visit(tally);
  uint32_t used = 0;
  for (unsigned rank = 0; rank < RANKS; rank++) used += flush.bytes_by_rank[rank];
  report("cacheBytes", pages_capacity());
  report("cacheUsedBytes", used);
  report("cacheNeedBytes", figures.largest_need);
  report("cacheFlushes", figures.flushes);
  report("translations", figures.translations);
}
