// Adds a tile's hits to a tally one by one, which is quickest when they are few. Highway includes
// this once for each instruction set.
#if defined(QUEENS_COLOURS_SPARSE_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef QUEENS_COLOURS_SPARSE_INL
#undef QUEENS_COLOURS_SPARSE_INL
#else
#define QUEENS_COLOURS_SPARSE_INL
#endif

#include <hwy/cache_control.h>
#include <hwy/highway.h>

#include <algorithm>
#include <bit>
#include <span>
#include <utility>

#include "kernel/count/colours/lookup-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace queens::colours::HWY_NAMESPACE {

// The hits of a few probes.
struct HitWords {
  static constexpr std::size_t kProbes = 128;
  static constexpr std::size_t kWords = kProbes * kTileWords;

  HWY_ALIGN std::uint64_t words[kWords];  // Probe by probe.
  std::uint64_t occupied[kWords / 64];    // A bit for each of those words that has a hit.
};

// A word gives up one hit in each round, so that no branch depends on how many it has. The round's
// bytes are all asked for before any is added to, since few of them are in a near cache.
HWY_NOINLINE inline void add_each(HitWords& hits, Tile tile, std::span<const Probe> probes,
                                  Tally& tally) {
  std::uint8_t* const bytes = tally.bytes;
  const std::size_t gap = tally.place(0, kStripeLabels) - kStripeLabels;
  std::uint32_t places[HitWords::kWords];
  std::uint16_t unfinished[HitWords::kWords];
  std::size_t found = 0;
  std::size_t left = 0;
  const auto take_hit = [&](std::size_t index) {
    const std::uint64_t word = hits.words[index];
    const std::size_t row = tile.rows[index % kTileWords * 64 + std::countr_zero(word)];
    const std::size_t label = label_of(probes[index / kTileWords]);
    const std::size_t place = label / kStripeLabels * gap + label + row * kStripeLabels;
    hwy::Prefetch(bytes + place);
    places[found++] = static_cast<std::uint32_t>(place);
    hits.words[index] = word & (word - 1);
    unfinished[left] = static_cast<std::uint16_t>(index);
    left += (word & (word - 1)) != 0 ? 1 : 0;
  };
  for (std::size_t first = 0; first < probes.size() * kTileWords; first += 64) {
    for (std::uint64_t rest = hits.occupied[first / 64]; rest != 0; rest &= rest - 1) {
      take_hit(first + std::countr_zero(rest));
    }
  }
  const auto add_found = [&] {
    for (const std::uint32_t place : std::span(places, std::exchange(found, 0))) {
      if (HWY_UNLIKELY(++bytes[place] == 0)) tally.carry(place);
    }
  };
  while (left != 0) {
    if (found + left > std::size(places)) add_found();
    for (const std::size_t index : std::span(unfinished, std::exchange(left, 0))) take_hit(index);
  }
  add_found();
}

template <typename Lookup>
HWY_NOINLINE void add_sparse(const Lookup& lookup, Tile tile, std::span<const Probe> probes,
                             Tally& tally) {
  constexpr std::size_t kInWord = 64 / kTileWords;
  HitWords hits;
  while (!probes.empty()) {
    const std::span<const Probe> some = probes.first(std::min(probes.size(), HitWords::kProbes));
    for (std::size_t first = 0; first < some.size(); first += kInWord) {
      std::uint64_t empty = ~std::uint64_t{0};
      for (std::size_t i = std::min(some.size(), first + kInWord); i-- > first;) {
        const KeySet keys = lookup.hits(some[i]);
        store_set(keys, hits.words + i * kTileWords);
        empty = empty << kTileWords | empty_words(keys);
      }
      hits.occupied[first / kInWord] = ~empty;
    }
    add_each(hits, tile, some, tally);
    probes = probes.subspan(some.size());
  }
}

}  // namespace queens::colours::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
