// Half-boards, and the keys that stand for their placements.
#pragma once

#include <array>
#include <cstdint>

#include "kernel/board.hpp"
#include "kernel/count/plan.hpp"

namespace queens::halves {

constexpr int kMaxHalfRows = kMaxCountSize / 2;

// A set of a half's rows. Rows are numbered from the middle of the board outwards, so bit 0 is the
// row next to the cut. The middle row of an odd board is in neither half.
using Rows = std::uint32_t;

enum class Side : std::uint8_t { kTop, kBottom };

// The left quadrant of a half has these columns: the middle one of an odd board too.
constexpr Columns left_columns(int size) { return all_columns((size + 1) / 2); }

// A pattern tells, for the lines on one side of the board, in which half of each line its queen
// stands. Turning or flipping the board moves the four patterns round and inverts some, so a rank,
// which is the same for a pattern and its inverse, can pick one way to hold every solution.
constexpr std::uint32_t pattern_rank(std::uint32_t pattern, int lines) {
  return (pattern & 1) != 0 ? pattern : pattern ^ all_columns(lines);
}

struct RankRange {
  std::uint32_t begin = 0;
  std::uint32_t end = 1U << kMaxHalfRows;
  constexpr bool holds(std::uint32_t rank) const { return begin <= rank && rank < end; }
};

// The peaceful ways to give each row of a half one queen, using each of `columns` once.
struct Half {
  Side side = Side::kTop;
  Columns columns = 0;
  std::array<Columns, kMaxHalfRows> allowed{};  // For each row; always within `columns`.
  RankRange ranks;  // Of the pattern made by the rows whose queens are in the left quadrant.
};

// Each top and bottom that share no diagonal make a solution, which stands for `weight` of them.
struct Match {
  Half top;
  Half bottom;
  int weight = 1;
};

// The diagonals that a placement uses, one a bit, leaving out those too short to leave a quadrant.
// A top and a bottom are at peace exactly when their keys share no bit. The bits above
// key_bits(size) are free to carry a label.
using Key = std::uint64_t;

// A key cut down to the diagonals that are still contested, once there are at most 32.
using NarrowKey = std::uint32_t;
constexpr int kNarrowBits = 32;

// How far from the two longest diagonals the shortest ones in a key lie.
constexpr int diagonal_reach(int size) { return (size - 1) / 2; }
constexpr int key_bits(int size) { return 4 * diagonal_reach(size) + 2; }
static_assert(key_bits(kMaxCountSize) < 64);
constexpr Key all_diagonals(int size) { return (Key{1} << key_bits(size)) - 1; }

constexpr int board_row(int size, Side side, int row) {
  return side == Side::kTop ? size / 2 - 1 - row : (size + 1) / 2 + row;
}

// The key of one queen. Longer diagonals take higher bits: they are the first that the join splits
// on, which leaves little to move when it narrows keys to 32 bits.
constexpr Key square_key(int size, Square square) {
  const auto bit = [reach = diagonal_reach(size)](int offset, int direction) -> Key {
    const int distance = offset < 0 ? -offset : offset;
    if (distance > reach) return 0;
    return Key{1} << (4 * (reach - distance) + (offset < 0 ? 2 : 0) + direction);
  };
  return bit(square.column - square.row, 0) | bit(square.column + square.row - (size - 1), 1);
}

}  // namespace queens::halves
