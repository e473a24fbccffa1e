// The instruction sets for which inner loops are compiled. Include this before any of Highway.
#pragma once

// Tiles need vectors of a known size, and the sets left out would add build time and no speed.
#define HWY_DISABLED_TARGETS                                                                     \
  (~(HWY_AVX3_DL | HWY_AVX3 | HWY_AVX2 | HWY_SSE4 | HWY_SSE2 | HWY_NEON_WITHOUT_AES | HWY_NEON | \
     HWY_WASM | HWY_EMU128))
#define HWY_BROKEN_EMU128 0
