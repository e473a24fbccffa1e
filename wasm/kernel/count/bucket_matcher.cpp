#include "kernel/count/bucket_matcher.hpp"

#include <algorithm>
#include <bit>

#include "kernel/count/lister.hpp"

namespace queens {
namespace {

// About this share of a half's keys use one of the longest diagonals.
constexpr double kShareOfUsers = 0.55;

}  // namespace

BucketMatcher::Budget::Budget(int size, std::size_t memory) {
  constexpr std::size_t kBytesPerBucket = 2 * Buckets::kBytesPerBucket + Join::kBytesPerWideKey;
  constexpr std::size_t kBytesPerPlacement = 2 * Streamer::kBytesPerPlacement;
  const std::size_t buckets = std::max<std::size_t>(memory / 5 / kBytesPerBucket, 1);
  bucket_bits =
      std::clamp(key_bits(size) - kNarrowBits, 0, static_cast<int>(std::bit_width(buckets)) - 1);
  placements = std::clamp<std::size_t>(memory * 2 / 5 / kBytesPerPlacement, 16, 1 << 23);
  narrow_keys =
      std::clamp<std::size_t>(memory / 20 / Join::kBytesPerNarrowKey, kLongestRun, 1 << 20);
  const std::size_t taken = (kBytesPerBucket << bucket_bits) + placements * kBytesPerPlacement +
                            narrow_keys * Join::kBytesPerNarrowKey;
  // A stored key has its share of the runs of full length.
  const std::size_t rest = memory - std::min(memory, taken);
  stored_keys = std::clamp(rest / (sizeof(NarrowKey) * kLongestRun + 3 * sizeof(Run)) * kLongestRun,
                           kLongestRun, kMostStoredKeys - 1);
}

BucketMatcher::BucketMatcher(const Simd& simd, int size, std::size_t memory)
    : budget_(size, memory),
      tops_{{simd, size, Side::kTop, budget_.placements},
            {budget_.bucket_bits, budget_.stored_keys}},
      bottoms_{{simd, size, Side::kBottom, budget_.placements},
               {budget_.bucket_bits, budget_.stored_keys}},
      store_(budget_.stored_keys),
      join_(simd, size, tops_.buckets.most_runs(), budget_.narrow_keys) {}

Count BucketMatcher::count(const Match& match) {
  const KeySample tops = tops_.streamer.sample(match.top);
  const KeySample bottoms = bottoms_.streamer.sample(match.bottom);
  order_.emplace(tops, bottoms);
  return count({match.top, {}, tops.keys}, {match.bottom, {}, bottoms.keys}, order_->high_bits()) *
         match.weight;
}

// `bits` of the high bits, the lowest, are still to be settled.
Count BucketMatcher::count(Piece a, Piece b, int bits) {
  const auto fits = [&] { return a.keys + b.keys <= static_cast<double>(store_.capacity()); };
  if (bits > budget_.bucket_bits || !fits()) return count_in_pieces(a, b, bits);
  // Step 3 of docs/counting.md, for a large board: count the keys of each bucket, then store them.
  for (Piece* const piece : {&a, &b}) {
    auto& [streamer, buckets] = sorter(*piece);
    buckets.clear(bits);
    streamer.stream(piece->half, *order_, piece->filter, [&](auto keys) { buckets.count(keys); });
    if (buckets.size() == 0) return 0;
    piece->keys = static_cast<double>(buckets.size());
  }
  if (!fits()) return count_in_pieces(a, b, bits);

  const auto sort = [&](const Piece& piece, std::size_t first) {
    auto& [streamer, buckets] = sorter(piece);
    const std::span<Run> runs = buckets.lay_out(first);
    streamer.stream(piece.half, *order_, piece.filter,
                    [&](auto keys) { buckets.store(keys, store_.data()); });
    return runs;
  };
  return join_.count(sort(a, 0), sort(b, sorter(a).buckets.size()), bits, store_.data());
}

// Cuts on the longest diagonal left, as the join would have: its users in the larger piece meet
// only the keys of the smaller that leave it free.
Count BucketMatcher::count_in_pieces(Piece a, Piece b, int bits) {
  if (a.keys > b.keys) std::swap(a, b);
  if (bits == 0) {  // With no high bit left, cut by rows as Matcher does.
    const auto [one, other] = split(b.half);
    return count(a, {one, b.filter, b.keys / 2}, 0) + count(a, {other, b.filter, b.keys / 2}, 0);
  }
  const Key diagonal = Key{1} << (kNarrowBits + bits - 1);
  const auto users = [&](Piece piece) {
    piece.filter.used |= diagonal;
    piece.keys *= kShareOfUsers;
    return piece;
  };
  const auto others = [&](Piece piece) {
    piece.filter.avoided |= diagonal;
    piece.keys *= 1 - kShareOfUsers;
    return piece;
  };
  return count(others(a), users(b), bits - 1) + count(a, others(b), bits - 1);
}

}  // namespace queens
