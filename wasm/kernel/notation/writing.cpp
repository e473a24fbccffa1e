#include "kernel/notation/writing.hpp"

#include <cstddef>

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

}  // namespace queens
