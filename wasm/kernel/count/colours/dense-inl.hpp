// Adds a tile's hits to a tally when they are many. Each label's hits are counted for all the keys
// at once. Then the counts are transposed, so that each key adds those of many labels at once.
// Highway includes this once for each instruction set.
#if defined(QUEENS_COLOURS_DENSE_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef QUEENS_COLOURS_DENSE_INL
#undef QUEENS_COLOURS_DENSE_INL
#else
#define QUEENS_COLOURS_DENSE_INL
#endif

#include <hwy/cache_control.h>
#include <hwy/highway.h>

#include <algorithm>
#include <bit>
#include <span>

#include "kernel/count/colours/lookup-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace queens::colours::HWY_NAMESPACE {

// Four bits for each key of a tile. Key k has those from bit k - k % 4 of sets[k % 4].
struct Counts {
  KeySet sets[4];
};
constexpr int kCountLimit = 16;

// Fewer probes of one label than this are counted one at a time.
constexpr std::size_t kLongRun = 12;
static_assert(kLongRun <= kCountLimit, "A short run must not overflow a count.");
static_assert(kLongRun <= kOverrun);

HWY_INLINE void count_probe(const KeySet& hits, Counts& counts) {
  HWY_UNROLL(kParts)
  for (std::size_t part = 0; part < kParts; ++part) {
    const auto add = [&](KeySet& set, Vector bits) HWY_ATTR {
      set.parts[part] = hn::Add(set.parts[part], hn::And(bits, each_byte(0x11)));
    };
    add(counts.sets[0], hits.parts[part]);
    add(counts.sets[1], hn::ShiftRight<1>(hits.parts[part]));
    add(counts.sets[2], hn::ShiftRight<2>(hits.parts[part]));
    add(counts.sets[3], hn::ShiftRight<3>(hits.parts[part]));
  }
}

// A full adder for each key. Returns the carries.
HWY_INLINE KeySet add_bits(KeySet& sum, const KeySet& a, const KeySet& b) {
  const KeySet odd = a ^ b;
  const KeySet carries = (a & b) | (odd & sum);
  sum = sum ^ odd;
  return carries;
}

HWY_INLINE void add_overflows(const KeySet& keys, Tile tile, Label label, Tally& tally) {
  HWY_ALIGN std::uint64_t words[kTileWords];
  store_set(keys, words);
  HWY_UNROLL(1)
  for (std::size_t i = 0; i < kTileWords; ++i) {
    for (std::uint64_t word = words[i]; word != 0; word &= word - 1) {
      const std::uint32_t place = tally.place(tile.rows[64 * i + std::countr_zero(word)], label);
      tally.bytes[place] += kCountLimit;
      if (tally.bytes[place] < kCountLimit) tally.carry(place);
    }
  }
}

// Counts all the probes of one label, four at a time, with a set of keys for each binary digit of
// the counts. What overflows those goes straight to the tally. Returns the end of the run.
template <typename Lookup>
HWY_INLINE const Probe* count_run(const Lookup& lookup, Tile tile, const Probe* probe,
                                  const Probe* end, Counts& counts, Tally& tally) {
  const Label label = label_of(*probe);
  KeySet ones = no_keys(), twos = no_keys(), fours = no_keys(), eights = no_keys();
  const auto add = [&](const KeySet& a, const KeySet& b, const KeySet& c,
                       const KeySet& d) HWY_ATTR QUEENS_INLINE_LAMBDA {
    const KeySet first_two = add_bits(ones, a, b);
    const KeySet four = add_bits(twos, first_two, add_bits(ones, c, d));
    const KeySet sixteen = add_bits(eights, add_bits(fours, four, no_keys()), no_keys());
    if (HWY_UNLIKELY(!is_empty(sixteen))) add_overflows(sixteen, tile, label, tally);
  };
  for (; probe + 3 < end && label_of(probe[3]) == label; probe += 4) {
    add(lookup.hits(probe[0]), lookup.hits(probe[1]), lookup.hits(probe[2]), lookup.hits(probe[3]));
  }
  const auto next_if_any = [&]() HWY_ATTR QUEENS_INLINE_LAMBDA {
    const int in_run = static_cast<int>(probe < end) & static_cast<int>(label_of(*probe) == label);
    const Probe next = *probe | (in_run != 0 ? 0 : Lookup::kVoid);
    probe += in_run;
    return lookup.hits(next);
  };
  add(next_if_any(), next_if_any(), next_if_any(), no_keys());
  HWY_UNROLL(kParts)
  for (std::size_t part = 0; part < kParts; ++part) {
    swap_corners<1>(ones.parts[part], twos.parts[part]);
    swap_corners<1>(fours.parts[part], eights.parts[part]);
    swap_corners<2>(ones.parts[part], fours.parts[part]);
    swap_corners<2>(twos.parts[part], eights.parts[part]);
  }
  counts = {{ones, twos, fours, eights}};
  return probe;
}

// Adds the counts of kVectorBytes labels to the tally. A key's go to `place` plus its offset.
HWY_NOINLINE inline void add_counts(const Counts* counts, const std::uint32_t* offsets,
                                    std::uint32_t place, Tally& tally) {
  std::uint8_t* const bytes = tally.bytes + place;
  // So little is added that a byte has wrapped exactly if it lost its top bit.
  const auto add = [&](std::uint32_t offset, hn::Vec<Bytes> amounts) HWY_ATTR QUEENS_INLINE_LAMBDA {
    const auto before = hn::Load(Bytes{}, bytes + offset);
    const auto after = hn::Add(before, amounts);
    hn::Store(after, Bytes{}, bytes + offset);
    return hn::AndNot(after, before);
  };
  struct Wrapped {
    std::uint32_t offset;
    std::uint64_t labels;
  } wrapped[kTileKeys];
  std::size_t wraps = 0;
  for (std::size_t start = 0; start < sizeof(Counts); start += kSquare) {
    const std::uint8_t* const source = reinterpret_cast<const std::uint8_t*>(counts) + start;
    // A byte holds the counts of two keys, four apart, and the next byte's are eight further on.
    const std::uint32_t* const first =
        offsets + start % sizeof(KeySet) * 8 + start / sizeof(KeySet);
    transpose_bytes(
        [&](int label) HWY_ATTR {
          return load_spread(Bytes{}, source + label * sizeof(Counts), kSquare * sizeof(Counts));
        },
        [&](std::size_t byte, hn::Vec<Bytes> pairs) HWY_ATTR QUEENS_INLINE_LAMBDA {
          const auto low = add(first[8 * byte], hn::And(pairs, hn::Set(Bytes{}, 0x0F)));
          const auto high = add(first[8 * byte + 4], hn::ShiftRight<4>(pairs));
          if (HWY_LIKELY(top_bits(hn::Or(low, high)) == 0)) return;
          wrapped[wraps++] = {first[8 * byte], top_bits(low)};
          wrapped[wraps++] = {first[8 * byte + 4], top_bits(high)};
        });
  }
  for (auto [offset, labels] : std::span(wrapped, wraps)) {
    for (; labels != 0; labels &= labels - 1)
      tally.carry(place + offset + std::countr_zero(labels));
  }
}

// The first probe with at least this label, after one that has less. It searches without branches.
HWY_INLINE const Probe* first_with(Label label, const Probe* probe, const Probe* end) {
  for (std::size_t size = end - probe; size > 1; size -= size / 2) {
    probe += label_of(probe[size / 2]) < label ? size / 2 : 0;
  }
  return probe + 1;
}

template <typename Lookup>
HWY_NOINLINE void add_dense(const Lookup& lookup, Tile tile, std::span<Probe> probes,
                            Tally& tally) {
  Probe* const end = probes.data() + probes.size();
  std::fill_n(end, kLongRun, probes.back());  // To be read ahead.
  std::uint32_t offsets[kTileKeys];
  for (std::size_t key = 0; key < kTileKeys; ++key) offsets[key] = tile.rows[key] * kStripeLabels;
  Counts counts[kStripeLabels];
  for (const Probe* probe = probes.data(); probe != end;) {
    const Label first = label_of(*probe) / kStripeLabels * kStripeLabels;
    const Probe* const stop = first_with(first + kStripeLabels, probe, end);
    const Label labels = (label_of(stop[-1]) - first) / kVectorBytes * kVectorBytes + kVectorBytes;
    const std::uint32_t place = tally.place(0, first);
    const std::uint8_t* const stripe = tally.bytes + place;
    for (std::size_t label = 0; label < labels; ++label) {
      counts[label] = {{no_keys(), no_keys(), no_keys(), no_keys()}};
      for (std::size_t i = 0; i < kTileWords; ++i)
        hwy::Prefetch(stripe + offsets[kTileWords * label + i]);
    }
    while (probe != stop) {
      Counts& of_label = counts[label_of(*probe) % kStripeLabels];
      if (HWY_UNLIKELY(label_of(probe[kLongRun - 1]) == label_of(*probe))) {
        probe = count_run(lookup, tile, probe, end, of_label, tally);
      } else {
        count_probe(lookup.hits(*probe++), of_label);
      }
    }
    for (Label label = 0; label < labels; label += kVectorBytes) {
      add_counts(counts + label, offsets, place + label, tally);
    }
  }
}

}  // namespace queens::colours::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
