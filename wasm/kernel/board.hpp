// The board: squares, what attacks what, and positions.
#pragma once

#include <array>
#include <bit>
#include <compare>
#include <cstdint>
#include <vector>

namespace queens {

constexpr int kMaxSize = 32;

// A number of solutions. Q(19) already overflows 32 bits.
using Count = std::uint64_t;

// A set of columns. Bit 0 is the leftmost.
using Columns = std::uint32_t;

// One set of columns for each row, top row first. Rows past the board's size are empty.
using RowMasks = std::array<Columns, kMaxSize>;

constexpr Columns column_bit(int column) { return Columns{1} << column; }
constexpr Columns all_columns(int size) {
  return static_cast<Columns>((std::uint64_t{1} << size) - 1);
}
constexpr bool contains(Columns set, int column) { return (set >> column & 1) != 0; }
constexpr int leftmost(Columns set) { return std::countr_zero(set); }
constexpr Columns only_leftmost(Columns set) { return set & (0 - set); }
constexpr Columns without_leftmost(Columns set) { return set & (set - 1); }

// Counted from 0, from the top left.
struct Square {
  int row = 0;
  int column = 0;
  friend constexpr auto operator<=>(const Square&, const Square&) = default;
};

// A diagonal runs down to the right, a back diagonal down to the left.
enum class Line : std::uint8_t { kNone, kRow, kColumn, kDiagonal, kBackDiagonal };

// The line along which queens on two different squares attack each other.
constexpr Line line_between(Square a, Square b) {
  if (a.row == b.row) return Line::kRow;
  if (a.column == b.column) return Line::kColumn;
  if (a.row - a.column == b.row - b.column) return Line::kDiagonal;
  if (a.row + a.column == b.row + b.column) return Line::kBackDiagonal;
  return Line::kNone;
}

constexpr bool attacks(Square a, Square b) { return a != b && line_between(a, b) != Line::kNone; }

// What the queens of the rows above attack in one row: the state of a search that goes row by row.
struct Attacks {
  Columns columns = 0;
  Columns diagonals = 0;
  Columns back_diagonals = 0;

  constexpr Columns all() const { return columns | diagonals | back_diagonals; }

  // The attacks so many rows further down, once this row has its queen.
  constexpr Attacks below(Columns queen, int rows = 1) const {
    return {columns | queen, (diagonals | queen) << rows, (back_diagonals | queen) >> rows};
  }
};

struct Position {
  int size = 0;
  std::vector<Square> queens;  // They may clash.
  RowMasks blocked{};

  void toggle_block(Square square) { blocked[square.row] ^= column_bit(square.column); }
  bool empty() const { return queens.empty() && blocked == RowMasks{}; }
  friend bool operator==(const Position&, const Position&) = default;
};

// The squares that a solution holding the position's queens may use. A queen's row keeps her
// square alone, or none if she is attacked or stands on a blocked square.
RowMasks allowed_squares(const Position& position);

}  // namespace queens
