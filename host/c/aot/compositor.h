// Ends the translation of assembly/compositor.ts, and makes a Compositor of it. tools/fix-memory.ts puts it there.
#pragma once

#include "../screen.h"

static bool take_layer(const uint8_t *layer) {
  const bool is_first = !sole_instance.w2c_memory.data;
  if (is_first) {
    Z_compositor_init_module();
    Z_compositor_instantiate(&sole_instance);
  }
  uint8_t *copy = module_memory + Z_compositorZ_layer(&sole_instance);
  if (!is_first && memcmp(copy, layer, TILE_LAYER_BYTES) == 0) return false;
  memcpy(copy, layer, TILE_LAYER_BYTES);
  Z_compositorZ_prepare(&sole_instance);
  return true;
}

static const uint8_t *compose_row(unsigned row, uint64_t *changes) {
  const uint8_t *pixels = module_memory + Z_compositorZ_compose(&sole_instance, row);
  *changes = Z_compositorZ_changes(&sole_instance);
  return pixels;
}

const Compositor compositor = {take_layer, compose_row};
