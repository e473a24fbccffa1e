// Sets of a tile's keys, and ways to turn bits and bytes. Highway includes this once for each
// instruction set.
#if defined(QUEENS_COLOURS_BITS_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef QUEENS_COLOURS_BITS_INL
#undef QUEENS_COLOURS_BITS_INL
#else
#define QUEENS_COLOURS_BITS_INL
#endif

#include <hwy/highway.h>

#include <cstddef>
#include <cstdint>

#include "kernel/count/buffer.hpp"
#include "kernel/count/colours/loops.hpp"
#include "kernel/count/lanes-inl.hpp"

#define QUEENS_INLINE_LAMBDA __attribute__((always_inline))

HWY_BEFORE_NAMESPACE();
namespace queens::colours::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;
using queens::HWY_NAMESPACE::disjoint;
using queens::HWY_NAMESPACE::in_every_lane;

// A vector holds a bit for every key of a tile, or for half of them.
using Words = hn::CappedTag<std::uint64_t, kTileWords>;
using Vector = hn::Vec<Words>;
constexpr std::size_t kVectorWords = hn::MaxLanes(Words{});
constexpr std::size_t kParts = kTileWords / kVectorWords;

// A byte for every label of a stripe, or for some of them.
using Bytes = hn::CappedTag<std::uint8_t, kStripeLabels>;
constexpr std::size_t kVectorBytes = hn::MaxLanes(Bytes{});

// A bit for each key of a tile.
struct KeySet {
  Vector parts[kParts];
};

template <typename Part>
HWY_INLINE KeySet from_parts(const Part& part) {
  KeySet set;
  HWY_UNROLL(kParts)
  for (std::size_t i = 0; i < kParts; ++i) set.parts[i] = part(i);
  return set;
}

HWY_INLINE KeySet no_keys() {
  return from_parts([](std::size_t) HWY_ATTR { return hn::Zero(Words{}); });
}
HWY_INLINE KeySet operator~(const KeySet& a) {
  return from_parts([&](std::size_t i) HWY_ATTR { return hn::Not(a.parts[i]); });
}
HWY_INLINE KeySet operator&(const KeySet& a, const KeySet& b) {
  return from_parts([&](std::size_t i) HWY_ATTR { return hn::And(a.parts[i], b.parts[i]); });
}
HWY_INLINE KeySet operator|(const KeySet& a, const KeySet& b) {
  return from_parts([&](std::size_t i) HWY_ATTR { return hn::Or(a.parts[i], b.parts[i]); });
}
HWY_INLINE KeySet operator^(const KeySet& a, const KeySet& b) {
  return from_parts([&](std::size_t i) HWY_ATTR { return hn::Xor(a.parts[i], b.parts[i]); });
}

HWY_INLINE KeySet load_set(const std::uint64_t* words) {
  return from_parts([&](std::size_t i)
                        HWY_ATTR { return hn::Load(Words{}, words + i * kVectorWords); });
}
HWY_INLINE void store_set(const KeySet& set, std::uint64_t* words) {
  for (std::size_t i = 0; i < kParts; ++i)
    hn::Store(set.parts[i], Words{}, words + i * kVectorWords);
}

// A bit for each lane of a mask. Highway does not use WebAssembly's instructions for this.
template <class D>
HWY_INLINE std::uint64_t lane_bits([[maybe_unused]] D d, hn::Mask<D> mask) {
#if HWY_TARGET == HWY_WASM
  return sizeof(hn::TFromD<D>) == 1 ? wasm_i8x16_bitmask(mask.raw) : wasm_i64x2_bitmask(mask.raw);
#else
  return hn::BitsFromMask(d, mask);
#endif
}

// A bit for each word of the set that has no key.
HWY_INLINE std::uint64_t empty_words(const KeySet& set) {
  std::uint64_t words = 0;
  for (std::size_t i = 0; i < kParts; ++i) {
    words |= lane_bits(Words{}, hn::Eq(set.parts[i], hn::Zero(Words{}))) << i * kVectorWords;
  }
  return words;
}

HWY_INLINE bool is_empty(const KeySet& set) {
  Vector any = set.parts[0];
  for (std::size_t i = 1; i < kParts; ++i) any = hn::Or(any, set.parts[i]);
  return hn::AllTrue(Words{}, hn::Eq(any, hn::Zero(Words{})));
}

HWY_INLINE Vector each_byte(std::uint8_t byte) {
  return hn::BitCast(Words{}, hn::Set(hn::Repartition<std::uint8_t, Words>{}, byte));
}

HWY_INLINE std::uint64_t top_bits(hn::Vec<Bytes> bytes) {
  const hn::RebindToSigned<Bytes> signs;
  return lane_bits(signs, hn::IsNegative(hn::BitCast(signs, bytes)));
}

// Sixteen bytes at a time, each `gap` after the last, until the vector is full.
template <class D>
HWY_INLINE hn::Vec<D> load_spread(D d, const std::uint8_t* bytes,
                                  [[maybe_unused]] std::size_t gap) {
  if constexpr (hn::MaxLanes(D{}) == 16) {
    return hn::Load(d, bytes);
  } else {
    const hn::Half<D> half;
    const std::uint8_t* const upper = bytes + hn::MaxLanes(half) / 16 * gap;
    return hn::Combine(d, load_spread(half, upper, gap), load_spread(half, bytes, gap));
  }
}

// One step in the transpose of a bit matrix.
template <int kStep>
HWY_INLINE void swap_corners(Vector& upper, Vector& lower) {
  const Vector mask = hn::Set(Words{}, ~Key{0} / ((Key{1} << kStep) + 1));
  const Vector differing = hn::And(hn::Xor(hn::ShiftRight<kStep>(upper), lower), mask);
  upper = hn::Xor(upper, hn::ShiftLeft<kStep>(differing));
  lower = hn::Xor(lower, differing);
}

// Three steps, on eight rows that lie kStep apart.
template <int kStep>
HWY_INLINE void swap_corners_thrice(Key* first) {
  Vector rows[8];
  for (std::size_t i = 0; i < 8; ++i) rows[i] = hn::Load(Words{}, first + i * kStep * kTileWords);
  for (const int i : {0, 1, 2, 3}) swap_corners<4 * kStep>(rows[i], rows[i + 4]);
  for (const int i : {0, 1, 4, 5}) swap_corners<2 * kStep>(rows[i], rows[i + 2]);
  for (const int i : {0, 2, 4, 6}) swap_corners<kStep>(rows[i], rows[i + 1]);
  for (std::size_t i = 0; i < 8; ++i) hn::Store(rows[i], Words{}, first + i * kStep * kTileWords);
}

inline void transpose(Key* keys) {
  for (Key* part = keys; part < keys + kTileWords; part += kVectorWords) {
    for (std::size_t i = 0; i < 8; ++i) swap_corners_thrice<8>(part + i * kTileWords);
    for (std::size_t i = 0; i < 8; ++i) swap_corners_thrice<1>(part + 8 * i * kTileWords);
  }
}

// Deals the lanes of four vectors round, within each 128 bits: first lanes first.
template <typename Lane, class V>
HWY_INLINE void interleave(V& a, V& b, V& c, V& d) {
  const hn::DFromV<V> bytes;
  const hn::Repartition<Lane, decltype(bytes)> narrow;
  const hn::RepartitionToWide<decltype(narrow)> wide;
  const auto low = [](auto tag, auto x, auto y) HWY_ATTR {
    return hn::InterleaveLower(tag, hn::BitCast(tag, x), hn::BitCast(tag, y));
  };
  const auto high = [](auto tag, auto x, auto y) HWY_ATTR {
    return hn::InterleaveUpper(tag, hn::BitCast(tag, x), hn::BitCast(tag, y));
  };
  const auto ab_low = low(narrow, a, b), ab_high = high(narrow, a, b);
  const auto cd_low = low(narrow, c, d), cd_high = high(narrow, c, d);
  a = hn::BitCast(bytes, low(wide, ab_low, cd_low));
  b = hn::BitCast(bytes, high(wide, ab_low, cd_low));
  c = hn::BitCast(bytes, low(wide, ab_high, cd_high));
  d = hn::BitCast(bytes, high(wide, ab_high, cd_high));
}

// Transposes 16 by 16 bytes, in each 128 bits. `row(i)` gives a row, and `use(i, column)` gets each
// column. Four vectors at a time fit in the registers.
template <typename Row, typename Use>
HWY_INLINE void transpose_bytes(const Row& row, const Use& use) {
  decltype(row(0)) quads[4][4];
  HWY_UNROLL(4)
  for (int i = 0; i < 4; ++i) {
    auto a = row(4 * i), b = row(4 * i + 1), c = row(4 * i + 2), d = row(4 * i + 3);
    interleave<std::uint8_t>(a, b, c, d);
    quads[0][i] = a, quads[1][i] = b, quads[2][i] = c, quads[3][i] = d;
  }
  HWY_UNROLL(1)
  for (int i = 0; i < 4; ++i) {
    auto [a, b, c, d] = quads[i];
    interleave<std::uint32_t>(a, b, c, d);
    use(4 * i, a), use(4 * i + 1, b), use(4 * i + 2, c), use(4 * i + 3, d);
  }
}

}  // namespace queens::colours::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
