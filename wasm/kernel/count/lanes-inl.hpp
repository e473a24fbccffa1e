// The few vector operations that need a WebAssembly form of their own: Highway's uses neither
// bitmask nor popcnt. Highway includes this once for each instruction set.
#if defined(QUEENS_LANES_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef QUEENS_LANES_INL
#undef QUEENS_LANES_INL
#else
#define QUEENS_LANES_INL
#endif

#include <hwy/highway.h>

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>

HWY_BEFORE_NAMESPACE();
namespace queens::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

using Bytes = hn::ScalableTag<std::uint8_t>;

#if HWY_TARGET == HWY_WASM

// For each set of lanes, the order of bytes that brings them to the front.
template <std::size_t kLaneBytes>
alignas(16) constexpr auto kPackOrders = [] {
  std::array<std::array<std::uint8_t, 16>, 1 << 16 / kLaneBytes> orders{};
  for (std::size_t lanes = 0; lanes < orders.size(); ++lanes) {
    for (std::uint8_t byte = 0, to = 0; byte < 16; ++byte) {
      if ((lanes >> byte / kLaneBytes & 1) != 0) orders[lanes][to++] = byte;
    }
  }
  return orders;
}();

// A set of lanes.
template <class D>
class LaneSet {
 public:
  LaneSet(D /*d*/, hn::Mask<D> mask)
      : lanes_(kLaneBytes == 4 ? wasm_i32x4_bitmask(mask.raw) : wasm_i64x2_bitmask(mask.raw)) {}

  LaneSet others() const { return LaneSet(lanes_ ^ kAll); }
  LaneSet among_first(std::size_t count) const { return LaneSet(lanes_ & ((1U << count) - 1)); }

  // Writes the chosen lanes side by side, and anything after them. Returns how many were chosen.
  HWY_INLINE std::size_t append(hn::Vec<D> keys, hn::TFromD<D>* out) const {
    const v128_t order = wasm_v128_load(&kPackOrders<kLaneBytes>[lanes_]);
    wasm_v128_store(out, wasm_i8x16_swizzle(keys.raw, order));
    return std::popcount(lanes_);
  }

 private:
  static constexpr std::size_t kLaneBytes = sizeof(hn::TFromD<D>);
  static constexpr std::uint32_t kAll = (1U << 16 / kLaneBytes) - 1;
  explicit LaneSet(std::uint32_t lanes) : lanes_(lanes) {}
  std::uint32_t lanes_;
};

HWY_INLINE hn::Vec<Bytes> bits_in_each(hn::Vec<Bytes> bytes) {
  return hn::Vec<Bytes>{wasm_i8x16_popcnt(bytes.raw)};
}

// Hides where a pointer came from, so that the offsets from it stay small. Only small offsets are
// folded into loads and stores; a large one costs an instruction at each use.
template <typename T>
HWY_INLINE T* as_base(T* pointer) {
  asm("" : "+r"(pointer));
  return pointer;
}

// Likewise, so that LLVM does not turn vector work on a repeated value back into scalar work.
template <class D>
HWY_INLINE hn::Vec<D> in_every_lane(D /*d*/, const std::uint64_t& value) {
  v128_t lanes = wasm_v128_load64_splat(&value);
  asm("" : "+r"(lanes));
  return hn::Vec<D>{lanes};
}

#else

template <class D>
class LaneSet {
 public:
  LaneSet(D /*d*/, hn::Mask<D> mask) : mask_(mask) {}

  LaneSet others() const { return {D{}, hn::Not(mask_)}; }
  LaneSet among_first(std::size_t count) const {
    return {D{}, hn::And(mask_, hn::FirstN(D{}, count))};
  }

  HWY_INLINE std::size_t append(hn::Vec<D> keys, hn::TFromD<D>* out) const {
    hn::StoreU(hn::Compress(keys, mask_), D{}, out);
    return hn::CountTrue(D{}, mask_);
  }

 private:
  hn::Mask<D> mask_;
};

HWY_INLINE hn::Vec<Bytes> bits_in_each(hn::Vec<Bytes> bytes) { return hn::PopulationCount(bytes); }

template <typename T>
HWY_INLINE T* as_base(T* pointer) {
  return pointer;
}

template <class D>
HWY_INLINE hn::Vec<D> in_every_lane(D d, const std::uint64_t& value) {
  return hn::Set(d, value);
}

#endif

// The lanes in which two vectors share no bit.
template <class D>
HWY_INLINE LaneSet<D> disjoint(D d, hn::Vec<D> a, hn::Vec<D> b) {
  return {d, hn::Eq(hn::And(a, b), hn::Zero(d))};
}

}  // namespace queens::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
