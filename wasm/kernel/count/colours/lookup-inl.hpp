// Finds the keys of a tile that are at peace with a probe: its hits. Highway includes this once for
// each instruction set.
#if defined(QUEENS_COLOURS_LOOKUP_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef QUEENS_COLOURS_LOOKUP_INL
#undef QUEENS_COLOURS_LOOKUP_INL
#else
#define QUEENS_COLOURS_LOOKUP_INL
#endif

#include <hwy/highway.h>

#include <bit>

#include "kernel/count/colours/bits-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace queens::colours::HWY_NAMESPACE {

constexpr int kDigitValues = 1 << kDigitBits;

// Loading a byte takes fewer instructions than shifting it out of its word.
HWY_INLINE std::size_t byte_at(const Probe& probe, int shift) {
  static_assert(std::endian::native == std::endian::little);
  return reinterpret_cast<const std::uint8_t*>(&probe)[shift / 8];
}
HWY_INLINE Label label_of(const Probe& probe) { return byte_at(probe, kLabelShift); }

// For each queen of a probe and each of her columns, the keys that leave her in peace.
class SquareLookup {
 public:
  SquareLookup(Tile tile, const ProbeSquares& squares) : queens_(squares.queens) {
    const auto users = [&](int diagonal)
                           HWY_ATTR { return load_set(tile.users + diagonal * kTileWords); };
    for (int queen = 0; queen < squares.queens; ++queen) {
      for (int column = 0; column < squares.columns; ++column) {
        const auto [one, another] = squares.diagonals[queen][column];
        free_[queen][column] = ~(users(one) | users(another));
      }
    }
    // A digit beyond the last queen's rules out no key.
    for (int spare = squares.queens; spare < 2 * pairs_of(squares.queens); ++spare) {
      for (int value = 0; value < squares.values(spare); ++value)
        free_[spare][value] = ~users(kAbsent);
    }
  }

  const KeySet& at(int digit, int value) const { return free_[digit][value]; }

  HWY_INLINE KeySet hits(Probe probe) const {
    const auto of = [&](int digit) -> const KeySet& {
      return free_[digit][probe >> digit_shift(digit) & (kDigitValues - 1)];
    };
    KeySet hits = of(0) & of(1) & of(2) & of(3);
    HWY_UNROLL(kMostQueens)
    for (int queen = 4; queen < kMostQueens; ++queen) {
      if (queen >= queens_) break;
      hits = hits & of(queen);
    }
    return hits;
  }

 private:
  KeySet free_[kMostQueens + 1][kDigitValues];
  int queens_;
};

// The same for two queens at a time. It takes longer to make, and halves the time of a test.
template <int kPairs>
class PairLookup {
 public:
  // With these bits set, a probe hits no key.
  static constexpr Probe kVoid = Probe{0xFF} << digit_shift(1);

  PairLookup(const SquareLookup& singles, const ProbeSquares& squares) {
    HWY_UNROLL(1)
    for (int pair = 0; pair < kPairs; ++pair) {
      const int firsts = squares.values(2 * pair);
      const int seconds = squares.values(2 * pair + 1);
      for (int first = 0; first < firsts; ++first) {
        const KeySet free = singles.at(2 * pair, first);
        for (int second = 0; second < seconds; ++second) {
          free_[pair][first * kDigitValues + second] = free & singles.at(2 * pair + 1, second);
        }
      }
    }
    free_[0][0xFF] = no_keys();
  }

  HWY_INLINE KeySet hits(const Probe& probe) const {
    const auto of = [&](int pair) -> const KeySet& {
      return free_[pair][byte_at(probe, digit_shift(2 * pair + 1))];
    };
    KeySet hits = of(0);
    HWY_UNROLL(kMostQueens)
    for (int pair = 1; pair < kPairs; ++pair) hits = hits & of(pair);
    return hits;
  }

 private:
  KeySet free_[kPairs][kDigitValues * kDigitValues];
};

}  // namespace queens::colours::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
