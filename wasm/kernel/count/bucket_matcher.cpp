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
  constexpr std::size_t kBytesPerPlacement = 2 * Streamer::kBytesPerPlacement;
  const std::size_t buckets = std::max<std::size_t>(memory / 32 / Buckets::kBytesPerBucket, 1);
  bucket_bits =
      std::clamp(key_bits(size) - kNarrowBits, 0, static_cast<int>(std::bit_width(buckets)) - 1);
  // Quadrants that cannot be kept are listed over and over, which costs more than pieces do. So
  // they come first, up to what most units of the size need.
  const std::size_t all = memory / kBytesPerPlacement;
  const std::size_t needed = std::size_t{1} << std::max(size - 9, 0);
  placements = std::clamp<std::size_t>(std::clamp(needed, all * 2 / 5, all * 7 / 10), 16, 1 << 23);
  narrow_keys =
      std::clamp<std::size_t>(memory / 20 / Join::kBytesPerNarrowKey, kLongestRun, 1 << 20);
  const std::size_t taken = (Buckets::kBytesPerBucket << bucket_bits) +
                            placements * kBytesPerPlacement +
                            narrow_keys * Join::kBytesPerNarrowKey;
  const std::size_t rest = memory - std::min(memory, taken);
  runs = std::clamp<std::size_t>(rest / (Buckets::kBytesPerRun + Join::kBytesPerWideKey), 2,
                                 kMostStoredKeys / kLongestRun - 1);
}

BucketMatcher::BucketMatcher(const Simd& simd, int size, std::size_t memory)
    : budget_(size, memory),
      tops_(simd, size, Side::kTop, budget_.placements),
      bottoms_(simd, size, Side::kBottom, budget_.placements),
      buckets_(budget_.bucket_bits, budget_.runs),
      join_(simd, size, budget_.runs, budget_.narrow_keys) {}

Count BucketMatcher::count(const Match& match) {
  const KeySample tops = tops_.sample(match.top);
  const KeySample bottoms = bottoms_.sample(match.bottom);
  order_.emplace(tops, bottoms);
  return count({match.top, {}, tops.keys}, {match.bottom, {}, bottoms.keys}, order_->high_bits()) *
         match.weight;
}

std::optional<std::span<Run>> BucketMatcher::sort(const Piece& piece, int bits) {
  Streamer& streamer = piece.half.side == Side::kTop ? tops_ : bottoms_;
  buckets_.begin_list(bits);
  streamer.stream(piece.half, *order_, piece.filter, [&](auto keys) { buckets_.add(keys); });
  return buckets_.end_list();
}

// Step 3 of docs/counting.md, for a large board. `bits` of the high bits, the lowest, are still to
// be settled.
Count BucketMatcher::count(Piece a, Piece b, int bits) {
  if (a.keys > b.keys) std::swap(a, b);
  const double runs = Buckets::expected_runs(a.keys, bits) + Buckets::expected_runs(b.keys, bits);
  if (bits > budget_.bucket_bits || runs > static_cast<double>(buckets_.most_runs())) {
    return count_in_pieces(a, b, bits);
  }
  buckets_.clear();
  const auto few = sort(a, bits);
  if (few && few->empty()) return 0;
  const auto many = few ? sort(b, bits) : std::nullopt;
  if (many) return join_.count(*few, *many, bits, buckets_.store());
  // The estimates were too low, and may have been the wrong way round.
  if (!few || 2 * few->size() > buckets_.most_runs()) std::swap(a, b);
  return count_in_pieces(a, b, bits);
}

// Cuts on the longest diagonal left, as the join would have: its users in `b`, the larger piece,
// meet only the keys of `a` that leave it free.
Count BucketMatcher::count_in_pieces(Piece a, Piece b, int bits) {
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
