// Step 5 of docs/half-board-join.md: tests one key against a whole tile of keys at once. The tile
// is bit-sliced, and its tables are the Method of Four Russians. Highway includes this once for
// each instruction set.
#if defined(QUEENS_HALVES_TILE_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef QUEENS_HALVES_TILE_INL
#undef QUEENS_HALVES_TILE_INL
#else
#define QUEENS_HALVES_TILE_INL
#endif

#include <hwy/highway.h>

#include <algorithm>
#include <bit>

#include "kernel/count/halves/popcount-inl.hpp"
#include "kernel/count/halves/simd.hpp"
#include "kernel/count/lanes-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace queens::halves::HWY_NAMESPACE {

// Key k of a set is bit k / kLanes of lane k % kLanes.
constexpr std::size_t kLanes = hn::MaxLanes(Words{});
constexpr std::size_t kKeysInSet = 32 * kLanes;
constexpr std::size_t kMostSets = kTileKeys / kKeysInSet;

// A key is looked up in chunks. Wider ones would save look-ups but outgrow the first-level cache.
struct Chunk {
  int shift, bits, first_entry;
};
constexpr std::array<Chunk, 5> kChunks{
    {{0, 7, 0}, {7, 7, 128}, {14, 6, 256}, {20, 6, 320}, {26, 6, 384}}};
static_assert(kChunks.back().shift + kChunks.back().bits == kNarrowBits);
constexpr int kEntries = kChunks.back().first_entry + (1 << kChunks.back().bits);

// One step of a 32 by 32 bit-matrix transpose, in every lane at once.
template <int kStep>
HWY_INLINE void swap_corners(KeySet& upper, KeySet& lower) {
  const KeySet mask = hn::Set(Words{}, ~NarrowKey{0} / ((NarrowKey{1} << kStep) + 1));
  const KeySet differing = hn::And(hn::Xor(hn::ShiftRight<kStep>(upper), lower), mask);
  upper = hn::Xor(upper, hn::ShiftLeft<kStep>(differing));
  lower = hn::Xor(lower, differing);
}

// Turns kKeysInSet keys into the set of users of each diagonal.
HWY_INLINE void transpose(const NarrowKey* keys, KeySet* users) {
  for (int first = 0; first < 8; ++first) {
    KeySet rows[4];
    for (int i = 0; i < 4; ++i) rows[i] = hn::LoadU(Words{}, keys + (first + 8 * i) * kLanes);
    for (const int i : {0, 1}) swap_corners<16>(rows[i], rows[i + 2]);
    for (const int i : {0, 2}) swap_corners<8>(rows[i], rows[i + 1]);
    for (int i = 0; i < 4; ++i) users[first + 8 * i] = rows[i];
  }
  for (KeySet* rows = users; rows != users + 32; rows += 8) {
    for (const int i : {0, 1, 2, 3}) swap_corners<4>(rows[i], rows[i + 4]);
    for (const int i : {0, 1, 4, 5}) swap_corners<2>(rows[i], rows[i + 2]);
    for (const int i : {0, 2, 4, 6}) swap_corners<1>(rows[i], rows[i + 1]);
  }
}

HWY_INLINE KeySet first_keys(std::size_t count) {
  HWY_ALIGN NarrowKey lanes[kLanes];
  for (std::size_t lane = 0; lane < kLanes; ++lane) {
    lanes[lane] = all_columns(static_cast<int>((count + kLanes - 1 - lane) / kLanes));
  }
  return hn::Load(Words{}, lanes);
}

// For each value of each chunk, the keys that leave all those diagonals free.
template <std::size_t kSets>
class Tile {
 public:
  explicit Tile(std::span<const NarrowKey> keys) {
    KeySet users[kSets][32];
    KeySet present[kSets];
    NarrowKey padded[kSets * kKeysInSet];
    const NarrowKey* whole = keys.data();
    if (keys.size() < std::size(padded)) {
      std::fill(std::ranges::copy(keys, padded).out, std::end(padded), 0);
      whole = padded;
    }
    for (std::size_t set = 0; set < kSets; ++set) {
      const std::size_t first = set * kKeysInSet;
      transpose(whole + first, users[set]);
      present[set] = first_keys(std::clamp(keys.size(), first, first + kKeysInSet) - first);
    }
    HWY_UNROLL(5)
    for (const Chunk chunk : kChunks) {
      for (std::size_t set = 0; set < kSets; ++set) {
        fill_table(users[set] + chunk.shift, chunk.bits, present[set],
                   free_ + chunk.first_entry * kSets + set);
      }
    }
  }

  // Writes the kSets sets of keys that share no diagonal with the probe.
  HWY_INLINE void at_peace_with(NarrowKey probe, KeySet* hits) const {
    HWY_UNROLL(5)
    for (const Chunk chunk : kChunks) {
      const std::size_t value = probe >> chunk.shift & all_columns(chunk.bits);
      const KeySet* const entry = as_base(free_ + (chunk.first_entry + value) * kSets);
      HWY_UNROLL(4)
      for (std::size_t set = 0; set < kSets; ++set) {
        hits[set] = chunk.shift == 0 ? entry[set] : hn::And(hits[set], entry[set]);
      }
    }
  }

 private:
  // The entries for the low three bits stay in registers, and each is combined with every value of
  // the rest.
  static HWY_INLINE void fill_table(const KeySet* users, int bits, KeySet present,
                                    KeySet* entries) {
    KeySet low[8];
    low[0] = present;
    HWY_UNROLL(7)
    for (int value = 1; value < 8; ++value)
      low[value] = hn::AndNot(users[leftmost(value)], low[without_leftmost(value)]);
    KeySet high[16];
    high[0] = hn::Zero(Words{});
    for (int value = 0; value < 1 << (bits - 3); ++value) {
      const KeySet used =
          value == 0 ? high[0] : hn::Or(users[3 + leftmost(value)], high[without_leftmost(value)]);
      high[value] = used;
      KeySet* const out = as_base(entries + value * 8 * kSets);
      HWY_UNROLL(8)
      for (int i = 0; i < 8; ++i) out[i * kSets] = hn::AndNot(used, low[i]);
    }
  }

  alignas(64) KeySet free_[kEntries * kSets];
};

// A tile with few keys takes fewer sets.
template <std::size_t kSets = kMostSets>
HWY_NOINLINE Count count_pairs(std::span<const NarrowKey> keys, std::span<const NarrowKey> probes) {
  if constexpr (kSets > 1) {
    if (keys.size() <= kSets / 2 * kKeysInSet) return count_pairs<kSets / 2>(keys, probes);
  }
  constexpr std::size_t kProbesPerAdd = kSetsPerAdd / kSets;
  const Tile<kSets> tile(keys);
  BitCounter bits;
  const NarrowKey* probe = probes.data();
  for (std::size_t adds_left = probes.size() / kProbesPerAdd; adds_left != 0; bits.settle()) {
    const std::size_t adds = std::min(adds_left, BitCounter::kAddsPerSettle);
    adds_left -= adds;
    for (const NarrowKey* const end = probe + adds * kProbesPerAdd; probe != end;
         probe += kProbesPerAdd) {
      KeySet hits[kSetsPerAdd];
      HWY_UNROLL(8)
      for (std::size_t i = 0; i < kProbesPerAdd; ++i)
        tile.at_peace_with(probe[i], hits + i * kSets);
      bits.add(hits);
    }
  }
  KeySet hits[kSetsPerAdd];
  std::ranges::fill(hits, hn::Zero(Words{}));
  for (std::size_t i = 0; i < probes.size() % kProbesPerAdd; ++i) {
    tile.at_peace_with(probe[i], hits + i * kSets);
  }
  bits.add(hits);
  bits.settle();
  return bits.total();
}

// Most lanes have no hit. Those that do are gathered first, without a branch, and then unpacked.
inline void list_pairs(std::span<const NarrowKey> keys, std::span<const NarrowKey> probes,
                       Simd::HitSink& sink) {
  constexpr std::size_t kBatch = 256;
  const Words d;
  const Tile<kMostSets> tile(keys);
  NarrowKey lanes[kBatch + kMostSets * kLanes];
  NarrowKey places[kBatch + kMostSets * kLanes];  // The probe, then the lane's first key.
  Hit hits[std::size(lanes)];
  for (std::size_t probe = 0; probe < probes.size();) {
    std::size_t count = 0;
    for (; probe < probes.size() && count < kBatch; ++probe) {
      KeySet sets[kMostSets];
      tile.at_peace_with(probes[probe], sets);
      for (std::size_t set = 0; set < kMostSets; ++set) {
        const auto any = disjoint(d, sets[set], sets[set]).others();
        any.append(hn::Iota(d, probe << 16 | set * kKeysInSet), places + count);
        count += any.append(sets[set], lanes + count);
      }
    }
    while (count != 0) {
      std::size_t unfinished = 0;
      for (std::size_t i = 0; i < count; ++i) {
        const NarrowKey place = places[i];
        hits[i] = {static_cast<std::uint16_t>(place + leftmost(lanes[i]) * kLanes),
                   static_cast<std::uint16_t>(place >> 16)};
        places[unfinished] = place;
        lanes[unfinished] = without_leftmost(lanes[i]);
        unfinished += lanes[unfinished] != 0;
      }
      sink.take({hits, count});
      count = unfinished;
    }
  }
}

}  // namespace queens::halves::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
