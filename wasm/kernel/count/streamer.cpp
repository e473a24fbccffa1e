#include "kernel/count/streamer.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <utility>

#include "kernel/count/lister.hpp"

namespace queens {
namespace {

// So many placements of each quadrant are combined at once, which keeps a batch in the cache.
constexpr std::size_t kSlice = 128;
constexpr std::size_t kLeastBatch = 4096;

// A half is listed many times over, and its quadrants may be in many parts.
constexpr std::size_t kKeptQuadrants = 64;

}  // namespace

Streamer::Streamer(const Simd& simd, int size, Side side, std::size_t largest)
    : simd_(simd),
      size_(size),
      square_keys_(square_keys_of(size, side, 0)),
      left_(size, left_columns(size), square_keys_, largest, kKeptPlacements * largest,
            kKeptQuadrants),
      right_(size, ~left_columns(size), square_keys_, largest, kKeptPlacements * largest,
             kKeptQuadrants),
      batch_(kLeastBatch + kSlice * kSlice) {}

void Streamer::for_each_group(const Half& half, const Visit& visit) {
  const int rows = size_ / 2;
  const Quadrant* const left = left_.of(half);
  if (left != nullptr && left->row_sets().empty()) return;
  const Quadrant* const right = left != nullptr ? right_.of(half) : nullptr;
  // One rank is two patterns. Their own small quadrants cost far less than the parts of a large
  // one.
  if (right == nullptr && half.ranks.begin % 2 == 1 && half.ranks.end == half.ranks.begin + 1 &&
      rows > 0) {
    for (const Rows on_left : {half.ranks.begin, half.ranks.begin ^ all_columns(rows)}) {
      Half one_pattern{half.side, half.columns, half.allowed, {}};
      for (int row = 0; row < rows; ++row) {
        one_pattern.allowed[row] &=
            contains(on_left, row) ? left_columns(size_) : ~left_columns(size_);
      }
      for_each_group(one_pattern, visit);
    }
    return;
  }
  if (right == nullptr) {
    const Columns too_large = left == nullptr ? left_columns(size_) : ~left_columns(size_);
    for (const Half& part : split(half, too_large)) for_each_group(part, visit);
    return;
  }
  for (const Rows on_left : left->row_sets(half.ranks, rows)) {
    const std::span<const Key> rights = right->on(on_left ^ all_columns(rows));
    if (!rights.empty()) visit(left->on(on_left), rights);
  }
}

KeySample Streamer::sample(const Half& half) {
  KeySample sample;
  std::uint64_t random = 0;  // Steps of the golden ratio: Fibonacci hashing.
  for_each_group(half, [&](std::span<const Key> lefts, std::span<const Key> rights) {
    sample.possible |= simd_.bits_in_use(lefts) | simd_.bits_in_use(rights);
    const double pairs = static_cast<double>(lefts.size()) * static_cast<double>(rights.size());
    const int tries = 1 + static_cast<int>(std::sqrt(pairs)) / 8;
    for (int i = 0; i < tries; ++i) {
      random += 0x9E3779B97F4A7C15;
      const Key left = lefts[(random >> 32) * lefts.size() >> 32];
      const Key right = rights[(random & 0xFFFFFFFF) * rights.size() >> 32];
      if ((left & right) != 0) continue;
      sample.keys += pairs / tries;
      for (Key rest = left | right; rest != 0; rest &= rest - 1) {
        sample.users[std::countr_zero(rest)] += pairs / tries;
      }
    }
  });
  return sample;
}

void Streamer::stream(const Half& half, const KeyOrder& order, KeyFilter filter, const Take& take) {
  using Slice = std::array<Key, kSlice + kOverrun>;
  // A diagonal that is to be avoided is ruled out in each quadrant, before the two are combined.
  const auto slice = [&](std::span<const Key> keys, Slice& out) {
    std::size_t count = 0;
    for (const Key key : keys.first(std::min(kSlice, keys.size()))) {
      out[count] = order.reordered(key);
      count += (out[count] & filter.avoided) == 0;
    }
    return std::span<const Key>(out.data(), count);
  };
  Slice left_slice{};
  Slice right_slice{};
  std::size_t batched = 0;
  for_each_group(half, [&](std::span<const Key> lefts, std::span<const Key> rights) {
    for (std::size_t j = 0; j < rights.size(); j += kSlice) {
      const std::span some_rights = slice(rights.subspan(j), right_slice);
      for (std::size_t i = 0; i < lefts.size(); i += kSlice) {
        Key* const end = batch_.data() + batched;
        const std::size_t made =
            simd_.combine(slice(lefts.subspan(i), left_slice), some_rights, ~Key{0}, end);
        batched += filter.used == 0 ? made : simd_.keep_users({end, made}, filter.used);
        if (batched >= kLeastBatch) take({batch_.data(), std::exchange(batched, 0)});
      }
    }
  });
  take({batch_.data(), batched});
}

}  // namespace queens
