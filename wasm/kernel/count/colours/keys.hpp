// The four classes of squares, and the words that stand for their placements.
#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>

#include "kernel/board.hpp"
#include "kernel/count/plan.hpp"

namespace queens::colours {

// The top left square is white.
enum class Colour : std::uint8_t { kWhite, kBlack };

constexpr Colour other(Colour colour) {
  return colour == Colour::kWhite ? Colour::kBlack : Colour::kWhite;
}

// Of a row or a column: 0 for even, 1 for odd. Lines alternate, and the last is odd. So an odd
// board has fewer even lines, which makes for smaller trees.
using Parity = int;

// A set of rows or of columns, all of one parity. Bit k is the k-th of that parity.
using Lines = std::uint32_t;

constexpr int lines_of(int size, Parity parity) { return (size + parity) / 2; }

// Its row or column on the board, from 0.
constexpr int line_at(int size, Parity parity, int k) { return 2 * k + (size + parity) % 2; }

// The parity of the columns in which rows of this parity have squares of this colour.
constexpr Parity column_parity(Colour colour, Parity rows) {
  return colour == Colour::kWhite ? rows : 1 - rows;
}

// The diagonals that some queens of one colour use, one a bit. The longest have the lowest bits.
// Two placements of a colour's two classes are at peace exactly when their keys share no bit.
using Key = std::uint64_t;
constexpr int kKeyBits = 2 * kMaxCountSize;

constexpr Key square_key(int size, Square square) {
  // A colour has every second diagonal, so 0, -2, 2, -4... or -1, 1, -3, 3... take 0, 1, 2, 3...
  const auto rank = [](int offset) { return offset < 0 ? -offset - 1 : offset; };
  return Key{1} << 2 * rank(square.row - square.column) |
         Key{2} << 2 * rank(square.row + square.column - (size - 1));
}

// The squares of one colour in some rows of one parity. A placement has a queen in each such row.
struct Class {
  int size = 0;
  Colour colour = Colour::kWhite;
  Parity row_parity = 0;
  Lines rows = 0;

  constexpr int queens() const { return std::popcount(rows); }
  constexpr int columns() const { return lines_of(size, column_parity(colour, row_parity)); }

  // Queens are numbered from the top, and columns among those of their parity.
  constexpr Key key(int queen, int column) const {
    Lines rest = rows;
    for (int above = 0; above < queen; ++above) rest = without_leftmost(rest);
    return square_key(size, {line_at(size, row_parity, leftmost(rest)),
                             line_at(size, column_parity(colour, row_parity), column)});
  }
};

// No layer has a class with more, since its colour would run out of diagonals.
constexpr int kMostQueens = 11;

// The number of a set of lines among the sets of its layer.
using Label = std::uint32_t;

struct Labels {
  Label begin = 0;
  Label end = 0;

  constexpr Label size() const { return end - begin; }
  friend constexpr bool operator==(const Labels&, const Labels&) = default;
};

// A placement in the form in which it is tested against tiles of keys. Its digits are its queens'
// columns, top queen first, and take at least four places. Its longest diagonals fill the rest.
//
//   63      56 55                                       0
//   | label   | four bits for each digit | low key bits |
using Probe = std::uint64_t;

constexpr int kLabelShift = 56;
constexpr int kDigitBits = 4;
static_assert(lines_of(kMaxCountSize, 0) < 1 << kDigitBits, "One digit is left for no column.");

// Probes are listed for this many labels at a time, and carry their place among those.
constexpr Label kBatchLabels = 1 << (64 - kLabelShift);

constexpr int digit_shift(int queen) { return kLabelShift - kDigitBits * (queen + 1); }

// Digits are looked up two at a time.
constexpr int pairs_of(int queens) { return std::max((queens + 1) / 2, 2); }

// They fill whole bytes, except where so few diagonals are left that each one counts.
constexpr int digits_of(int queens) { return queens > 8 ? queens : 2 * pairs_of(queens); }

// The diagonals that a probe of so many queens shows.
constexpr Key shown_diagonals(int queens) {
  return (Key{1} << digit_shift(digits_of(queens) - 1)) - 1;
}

}  // namespace queens::colours
