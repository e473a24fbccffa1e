#include "kernel/notation/writing.hpp"

#include <algorithm>
#include <cstddef>
#include <utility>

#include "kernel/notation/square_name.hpp"

namespace queens {

std::string write_grid(const Position& position) {
  std::string grid;
  for (int row = 0; row < position.size; ++row) {
    for (int column = 0; column < position.size; ++column) {
      grid += contains(position.blocked[row], column) ? '#' : '.';
    }
    grid += '\n';
  }
  for (const Square queen : position.queens) {
    grid[queen.row * (position.size + 1) + queen.column] = 'Q';
  }
  return grid;
}

std::string write_fen(const Position& position) {
  std::string grid = write_grid(position);
  grid.pop_back();
  if (position.size == 1) return grid;  // "1" would be a list.
  std::string fen;
  for (std::size_t at = 0; at < grid.size();) {
    std::size_t gap = 0;
    while (grid[at + gap] == '.') ++gap;
    if (gap > 0) {
      fen += std::to_string(gap);
      at += gap;
    } else {
      fen += grid[at] == '\n' ? '/' : grid[at];
      ++at;
    }
  }
  return fen;
}

std::string write_as_read(const Position& position, const Reading& reading) {
  if (reading.notation == Notation::kFen) return write_fen(position);
  std::vector<Square> queens = position.queens;
  for (Square& queen : queens) {
    if (reading.by_columns) std::swap(queen.row, queen.column);
  }
  std::ranges::sort(queens);
  std::string text;
  for (const Square queen : queens) {
    const std::string entry = std::to_string(queen.column + reading.origin);
    if (!text.empty()) text += ' ';
    if (reading.notation == Notation::kPairs) {
      text += '(' + std::to_string(queen.row + reading.first_origin) + ", " + entry + ')';
    } else {
      text += reading.notation == Notation::kSquares ? square_name(queen, position.size) : entry;
    }
  }
  return text;
}

}  // namespace queens
