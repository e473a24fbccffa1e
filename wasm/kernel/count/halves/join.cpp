#include "kernel/count/halves/join.hpp"

#include <algorithm>
#include <bit>
#include <functional>

namespace queens::halves {
namespace {

// Up to this many pairs are tested one by one sooner than a tile is set up.
constexpr std::uint64_t kFewPairs = 1024;

// The shortest lists that repay the cost of a split, and of sampling both lists anew after a swap.
constexpr std::size_t kWorthSplitting = kTileKeys * 5 / 4;
constexpr std::size_t kWorthSwapping = 2 * kTileKeys;

template <typename K>
K* after(std::span<K> keys) {
  return keys.data() + keys.size() + kOverrun;
}

}  // namespace

Join::Join(const Simd& simd, int size, std::size_t capacity)
    : simd_(simd),
      diagonals_(all_diagonals(size)),
      wide_(capacity),
      narrow_(kNarrowLists * capacity + kOverrun) {}

Key Join::contested(std::span<const Key> a, std::span<const Key> b) const {
  return simd_.bits_in_use(a) & simd_.bits_in_use(b) & diagonals_;
}

// Puts the keys without the bit first, and returns how many they are.
std::size_t Join::partition(std::span<Key> keys, Key bit) {
  const std::size_t users = simd_.take_users(keys, bit, wide_.data());
  std::copy_n(wide_.data(), users, keys.last(users).begin());
  return keys.size() - users;
}

// Step 3 of docs/half-board-join.md. Settles one `live` diagonal after another until `finish(small,
// large, live)` accepts what is left: its users in one list meet only the keys of the other that
// leave it free.
template <typename Finish>
void Join::divide(std::span<Key> a, std::span<Key> b, Key live, const Finish& finish) {
  while (!a.empty() && !b.empty()) {
    if (a.size() > b.size()) std::swap(a, b);
    if (finish(a, b, live)) return;
    Key bit = std::bit_floor(live);
    if (a.size() + b.size() > kSampleKeys) {
      const Usage<Key> in_a = simd_.usage(a);
      const Usage<Key> in_b = simd_.usage(b);
      if (const Key best = simd_.most_contested(in_b, in_a, live, 0)) bit = best;
      // The keys of `a` that leave it free take part twice, so `a` is the list with fewer of those.
      const int place = std::countr_zero(bit);
      if (b.size() * (kSampleKeys - in_b[place]) < a.size() * (kSampleKeys - in_a[place]))
        std::swap(a, b);
    }
    live ^= bit;
    const std::size_t others = partition(b, bit);
    divide(a.first(partition(a, bit)), b.subspan(others), live, finish);
    b = b.first(others);
  }
}

std::span<NarrowKey> Join::narrow(std::span<const Key> keys, Key live, NarrowKey* out) const {
  simd_.narrow(keys, live, out);
  return {out, keys.size()};
}

// Step 4. Peels whole tiles off `rest`: the users of a contested diagonal, which need meet only the
// probes that leave it free. The keys that stay behind use few contested diagonals and would filter
// poorly, so once they are the shorter list the two lists change places.
Count Join::count_narrow(std::span<NarrowKey> probes, std::span<NarrowKey> rest,
                         NarrowKey* scratch) {
  const auto room = static_cast<std::size_t>(narrow_.data() + narrow_.capacity() - scratch);
  Count count = 0;
  NarrowKey untried = ~NarrowKey{0};
  Usage<NarrowKey> probe_usage;
  bool probes_sampled = false;
  while (!probes.empty() && !rest.empty()) {
    if (rest.size() < probes.size() * 7 / 8 && rest.size() > kWorthSwapping) {
      std::swap(probes, rest);
      untried = ~NarrowKey{0};
      probes_sampled = false;
    }
    NarrowKey bit = 0;
    if (rest.size() > kWorthSplitting && probes.size() + rest.size() + 2 * kOverrun <= room) {
      if (!probes_sampled) probe_usage = simd_.usage(probes);
      probes_sampled = true;
      const std::size_t fewest = kTileKeys * kSampleKeys / rest.size() + 1;
      bit = static_cast<NarrowKey>(
          simd_.most_contested(simd_.usage(rest), probe_usage, untried, fewest));
    }
    if (bit == 0) {
      const std::size_t taken = std::min(kTileKeys, rest.size());
      count += simd_.count_pairs(rest.last(taken), probes);
      rest = rest.first(rest.size() - taken);
      continue;
    }
    untried ^= bit;
    std::span users(scratch, simd_.take_users(rest, bit, scratch));
    // Those that would not fill a tile go back.
    const std::size_t spare = users.size() % kTileKeys;
    rest = rest.first(rest.size() - users.size() + spare);
    std::ranges::copy(users.last(spare), rest.last(spare).begin());
    users = users.first(users.size() - spare);
    if (users.empty()) continue;
    const std::span spared(after(users), simd_.copy_others(probes, bit, after(users)));
    count += count_narrow(spared, users, after(spared));
  }
  return count;
}

// `b` is the last thing in the narrow buffer.
Count Join::count_all(std::span<NarrowKey> a, std::span<NarrowKey> b) {
  NarrowKey* const scratch = after(b);
  if (a.size() > b.size()) std::swap(a, b);
  return a.size() <= kTileKeys ? simd_.count_pairs(a, b) : count_narrow(a, b, scratch);
}

Count Join::count(std::span<Key> a, std::span<Key> b) {
  Count count = 0;
  divide(a, b, contested(a, b), [&](std::span<Key> small, std::span<Key> large, Key live) {
    if (std::uint64_t{small.size()} * large.size() <= kFewPairs) {
      for (const Key key : small) {
        count += std::ranges::count_if(large, [&](Key other) { return (key & live & other) == 0; });
      }
      return true;
    }
    if (std::popcount(live) > kNarrowBits) return false;
    const std::span few = narrow(small, live, narrow_.data());
    count += count_all(few, narrow(large, live, after(few)));
    return true;
  });
  return count;
}

void Join::list(std::span<Key> tops, std::span<Key> bottoms, PairSink& sink) {
  struct Relay final : Simd::HitSink {
    explicit Relay(PairSink& target) : sink(target) {}
    void take(std::span<const Hit> hits) override { sink.take(side, tile, probes, hits); }
    PairSink& sink;
    Side side = Side::kTop;
    const Key* tile = nullptr;
    const Key* probes = nullptr;
  } relay(sink);
  constexpr std::size_t kMostProbes = std::size_t{1} << 8 * sizeof(Hit::probe);

  divide(tops, bottoms, contested(tops, bottoms),
         [&](std::span<Key> small, std::span<Key> large, Key live) {
           if (std::popcount(live) > kNarrowBits || (live != 0 && small.size() > 2 * kTileKeys))
             return false;
           const std::span few = narrow(small, live, narrow_.data());
           const std::span many = narrow(large, live, after(few));
           const bool among_tops = std::less_equal{}(tops.data(), small.data()) &&
                                   std::less_equal{}(small.data(), &tops.back());
           relay.side = among_tops ? Side::kTop : Side::kBottom;
           for (std::size_t i = 0; i < few.size(); i += kTileKeys) {
             for (std::size_t j = 0; j < many.size(); j += kMostProbes) {
               relay.tile = &small[i];
               relay.probes = &large[j];
               simd_.list_pairs(few.subspan(i, std::min(kTileKeys, few.size() - i)),
                                many.subspan(j, std::min(kMostProbes, many.size() - j)), relay);
             }
           }
           return true;
         });
}

}  // namespace queens::halves
