#include "kernel/count/colours/loops.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#include "kernel/count/colours/layer.hpp"
#include "kernel/count/targets.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "kernel/count/colours/loops.cpp"
#include <hwy/foreach_target.h>  // Includes this file again for each instruction set.

#include <hwy/highway.h>

#include "kernel/count/colours/dense-inl.hpp"
#include "kernel/count/colours/sparse-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace queens::colours::HWY_NAMESPACE {
namespace {

// A large tree's tiles come from main memory, in the order in which they lie.
void prefetch_next(Tile tile) {
  constexpr std::size_t kCacheLine = 64;
  for (std::size_t i = kTileKeys; i < 2 * kTileKeys; i += kCacheLine / sizeof(Key)) {
    hwy::Prefetch(tile.users + i);
    hwy::Prefetch(tile.rows + i);
  }
}

// From a few of the probes.
std::size_t expected_hits(const SquareLookup& lookup, std::span<const Probe> probes) {
  constexpr std::size_t kSamples = 4;
  std::size_t hits = 0;
  HWY_UNROLL(1)
  for (std::size_t i = 0; i < kSamples; ++i) {
    HWY_ALIGN std::uint64_t words[kTileWords];
    store_set(lookup.hits(probes[i * probes.size() / kSamples]), words);
    for (const std::uint64_t word : words) hits += std::popcount(word);
  }
  return hits * probes.size() / kSamples;
}

// Classes of more queens than this many pairs have few hits.
constexpr int kMostDensePairs = 4;

template <int kPairs>
HWY_NOINLINE void add_by_pairs(const SquareLookup& singles, const ProbeSquares& squares, bool dense,
                               Tile tile, std::span<Probe> probes, Tally& tally) {
  const PairLookup<kPairs> lookup(singles, squares);
  if constexpr (kPairs <= kMostDensePairs) {
    if (dense) return add_dense(lookup, tile, probes, tally);
  }
  add_sparse(lookup, tile, probes, tally);
}

class TargetLoops final : public Loops {
 public:
  Usage usage(const Key* keys) const override {
    HWY_ALIGN Key users[kTileKeys];
    std::copy_n(keys, kTileKeys, users);
    transpose(users);
    Usage usage{};
    for (std::size_t i = 0; i < kKeyBits * kTileWords; ++i) {
      usage[i / kTileWords] += std::popcount(users[i]);
    }
    return usage;
  }

  void transpose(Key* keys) const override { HWY_NAMESPACE::transpose(keys); }

  std::size_t filter(std::span<const Probe> probes, Key diagonals, Probe* out) const override {
    const hn::ScalableTag<Probe> d;
    constexpr std::size_t kLanes = hn::MaxLanes(d);
    const auto shared = in_every_lane(d, diagonals);
    Probe* kept = out;
    const Probe* next = probes.data();
    HWY_UNROLL(4)
    for (std::size_t left = probes.size() / kLanes; left != 0; --left, next += kLanes) {
      const auto some = hn::LoadU(d, next);
      kept += disjoint(d, some, shared).append(some, kept);
    }
    const auto last = hn::LoadU(d, next);
    kept += disjoint(d, last, shared).among_first(probes.size() % kLanes).append(last, kept);
    return kept - out;
  }

  void add_hits(Tile tile, const ProbeSquares& squares, std::span<Probe> probes,
                Tally& tally) const override {
    const SquareLookup singles(tile, squares);
    prefetch_next(tile);
    const int pairs = pairs_of(squares.queens);
    // The dense loop pays for every label, as much as the sparse one does for four hits.
    const std::size_t labels = label_of(probes.back()) - label_of(probes.front()) + sizeof(Vector);
    const bool dense = pairs <= kMostDensePairs && expected_hits(singles, probes) > 4 * labels;
    // A look-up by pairs repays itself with about as many probes as it has entries for a pair.
    if (dense || std::cmp_greater(probes.size(), squares.columns * squares.columns)) {
      if (pairs == 2) return add_by_pairs<2>(singles, squares, dense, tile, probes, tally);
      if (pairs == 3) return add_by_pairs<3>(singles, squares, dense, tile, probes, tally);
      if (pairs == 4) return add_by_pairs<4>(singles, squares, dense, tile, probes, tally);
      if (pairs == 5) return add_by_pairs<5>(singles, squares, dense, tile, probes, tally);
    }
    add_sparse(singles, tile, probes, tally);
  }

  void turn(const std::uint8_t* bytes, Label labels, std::int16_t* cells) const override {
    const hn::Full128<std::uint8_t> in;
    const hn::Full128<std::int16_t> out;
    for (Label first = 0; first < labels; first += kSquare) {
      transpose_bytes([&](std::size_t row)
                          HWY_ATTR { return hn::Load(in, bytes + row * kStripeLabels + first); },
                      [&](std::size_t label, hn::Vec128<std::uint8_t> column) HWY_ATTR {
                        std::int16_t* const to = cells + (first + label) * kSquare;
                        hn::Store(hn::PromoteLowerTo(out, column), out, to);
                        hn::Store(hn::PromoteUpperTo(out, column), out, to + kSquare / 2);
                      });
    }
  }

  Count multiply(const std::uint8_t* bytes, const std::int16_t* cells,
                 std::span<const std::int16_t> row_weights,
                 const std::int16_t* label_weights) const override {
    // A 32-bit lane takes two products from each of this many rows.
    constexpr std::size_t kRowsInSum = 32;
    static_assert(2 * kRowsInSum * (kCarry - 1) * kMostColumnWeight * kCellLimit < 1ULL << 31);
    const hn::Repartition<std::int16_t, Words> narrow;
    const hn::Repartition<std::int32_t, Words> wide;
    const hn::Rebind<std::uint8_t, decltype(narrow)> source;
    Vector total = hn::Zero(Words{});
    for (std::size_t lane = 0; lane < kSquare; lane += hn::Lanes(narrow)) {
      const auto limits = hn::LoadU(narrow, label_weights + lane);
      for (std::size_t first = 0; first < row_weights.size(); first += kRowsInSum) {
        auto sums = hn::Zero(wide);
        for (std::size_t row = first; row < std::min(first + kRowsInSum, row_weights.size());
             ++row) {
          const auto weights = hn::Min(hn::Set(narrow, row_weights[row]), limits);
          const auto counts =
              hn::PromoteTo(narrow, hn::Load(source, bytes + row * kStripeLabels + lane));
          sums = hn::Add(sums,
                         hn::WidenMulPairwiseAdd(wide, hn::Mul(counts, weights),
                                                 hn::Load(narrow, cells + row * kSquare + lane)));
        }
        total = hn::Add(total, hn::BitCast(Words{}, hn::SumsOf2(sums)));
      }
    }
    return hn::ReduceSum(Words{}, total);
  }
};

constexpr TargetLoops kLoops;

}  // namespace
}  // namespace queens::colours::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace queens::colours {

ProbeSquares::ProbeSquares(const Class& of) : queens(of.queens()), columns(of.columns()) {
  for (int queen = 0; queen < queens; ++queen) {
    for (int column = 0; column < columns; ++column) {
      const Key key = of.key(queen, column);
      diagonals[queen][column] = {static_cast<std::uint8_t>(std::countr_zero(key)),
                                  static_cast<std::uint8_t>(std::bit_width(key) - 1)};
    }
  }
}

const Loops& loops_for(std::int64_t target) {
#define QUEENS_TRY_TARGET(TARGET, NAMESPACE) \
  if (target == (TARGET)) return NAMESPACE::kLoops;
  HWY_VISIT_TARGETS(QUEENS_TRY_TARGET)
  __builtin_trap();
}

}  // namespace queens::colours
#endif
