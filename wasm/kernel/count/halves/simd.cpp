#include "kernel/count/halves/simd.hpp"

#include "kernel/count/targets.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "kernel/count/halves/simd.cpp"
#include <hwy/foreach_target.h>  // Includes this file again for each instruction set.

#include <hwy/highway.h>

#include "kernel/count/halves/lists-inl.hpp"
#include "kernel/count/halves/tile-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace queens::halves::HWY_NAMESPACE {
namespace {

class Loops final : public Simd {
 public:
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
  void narrow(std::span<const Key> keys, Key live, NarrowKey* out) const override {
    HWY_NAMESPACE::narrow(keys, live, out);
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
}  // namespace queens::halves::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace queens::halves {

const Simd& simd_for(std::int64_t target) {
#define QUEENS_TRY_TARGET(TARGET, NAMESPACE) \
  if (target == (TARGET)) return NAMESPACE::kLoops;
  HWY_VISIT_TARGETS(QUEENS_TRY_TARGET)
  __builtin_trap();
}

}  // namespace queens::halves
#endif
