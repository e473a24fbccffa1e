#include "kernel/count/simd.hpp"

#include <utility>
#include <vector>

// Tiles need vectors of a known size, and the sets left out would add build time and no speed.
#define HWY_DISABLED_TARGETS                                                                     \
  (~(HWY_AVX3_DL | HWY_AVX3 | HWY_AVX2 | HWY_SSE4 | HWY_SSE2 | HWY_NEON_WITHOUT_AES | HWY_NEON | \
     HWY_WASM | HWY_EMU128))
#define HWY_BROKEN_EMU128 0
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "kernel/count/simd.cpp"
#include <hwy/foreach_target.h>  // Includes this file again for each instruction set.

#include <hwy/highway.h>

#include "kernel/count/lists-inl.hpp"
#include "kernel/count/tile-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace queens::HWY_NAMESPACE {
namespace {

class Loops final : public Simd {
 public:
  const char* name() const override { return hwy::TargetName(HWY_TARGET); }

  std::size_t combine(std::span<const Key> a, std::span<const Key> b, Key diagonals,
                      Key* out) const override {
    return HWY_NAMESPACE::combine(a, b, diagonals, out);
  }
  Key bits_in_use(std::span<const Key> keys) const override {
    return HWY_NAMESPACE::bits_in_use(keys);
  }
  Usage<Key> usage(std::span<const Key> keys) const override { return HWY_NAMESPACE::usage(keys); }
  Usage<NarrowKey> usage(std::span<const NarrowKey> keys) const override {
    return HWY_NAMESPACE::usage(keys);
  }
  Key most_contested(std::span<const std::uint8_t> split, std::span<const std::uint8_t> other,
                     Key among, std::size_t fewest_users) const override {
    return HWY_NAMESPACE::most_contested(split, other, among, fewest_users);
  }
  std::size_t take_users(std::span<Key> keys, Key bit, Key* out) const override {
    return HWY_NAMESPACE::take_users(keys, bit, out);
  }
  std::size_t take_users(std::span<NarrowKey> keys, NarrowKey bit, NarrowKey* out) const override {
    return HWY_NAMESPACE::take_users(keys, bit, out);
  }
  std::size_t copy_others(std::span<const NarrowKey> keys, NarrowKey bit,
                          NarrowKey* out) const override {
    return HWY_NAMESPACE::copy_others(keys, bit, out);
  }
  std::size_t keep_users(std::span<Key> keys, Key bits) const override {
    return HWY_NAMESPACE::keep_users(keys, bits);
  }
  void narrow(std::span<const Key> keys, Key live, NarrowKey* out) const override {
    HWY_NAMESPACE::narrow(keys, live, out);
  }
  std::size_t gather(std::span<const Run> runs, const NarrowKey* store,
                     NarrowKey* out) const override {
    return HWY_NAMESPACE::gather(runs, store, out);
  }
  Count count_pairs(std::span<const NarrowKey> tile,
                    std::span<const NarrowKey> probes) const override {
    return HWY_NAMESPACE::count_pairs(tile, probes);
  }
  void list_pairs(std::span<const NarrowKey> tile, std::span<const NarrowKey> probes,
                  HitSink& sink) const override {
    HWY_NAMESPACE::list_pairs(tile, probes, sink);
  }
};

constexpr Loops kLoops;

}  // namespace
}  // namespace queens::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace queens {

namespace {

// Highway's own test is in a shared library, which would have to travel with the command.
std::int64_t supported_targets() {
#if HWY_ARCH_X86
  const bool sse4 = __builtin_cpu_supports("x86-64-v2") && __builtin_cpu_supports("aes") &&
                    __builtin_cpu_supports("pclmul");
  const bool avx2 = sse4 && __builtin_cpu_supports("x86-64-v3");
  const bool avx3 = avx2 && __builtin_cpu_supports("x86-64-v4");
  const bool ice_lake =
      avx3 && __builtin_cpu_supports("avx512vbmi") && __builtin_cpu_supports("avx512vbmi2") &&
      __builtin_cpu_supports("avx512vnni") && __builtin_cpu_supports("avx512bitalg") &&
      __builtin_cpu_supports("avx512vpopcntdq") && __builtin_cpu_supports("gfni") &&
      __builtin_cpu_supports("vaes") && __builtin_cpu_supports("vpclmulqdq");
  return HWY_ENABLED_BASELINE | (sse4 ? HWY_SSE4 : 0) | (avx2 ? HWY_AVX2 : 0) |
         (avx3 ? HWY_AVX3 : 0) | (ice_lake ? HWY_AVX3_DL : 0);
#else
  return HWY_ENABLED_BASELINE;
#endif
}

}  // namespace

std::span<const Simd* const> available_simd() {
  static const std::vector<const Simd*> available = [] {
    std::vector<std::pair<std::int64_t, const Simd*>> targets;
#define QUEENS_ADD_TARGET(TARGET, NAMESPACE) targets.emplace_back(TARGET, &NAMESPACE::kLoops);
    HWY_VISIT_TARGETS(QUEENS_ADD_TARGET)
    // Highway gives better targets lower bits.
    std::vector<const Simd*> sets;
    for (std::int64_t rest = supported_targets(); rest != 0; rest &= rest - 1) {
      for (const auto& [target, loops] : targets) {
        if (target != (rest & -rest)) continue;
        sets.push_back(loops);
        break;  // The baseline is visited a second time, as the fallback.
      }
    }
    return sets;
  }();
  return available;
}

}  // namespace queens
#endif
