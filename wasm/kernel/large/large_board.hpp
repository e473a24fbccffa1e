// Boards too large for bit masks: a list of queens, and the clashes among them in linear time.
#pragma once

#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

#include "kernel/board.hpp"

namespace queens {

constexpr int kMaxLargeSize = 10'000'000;
// A browser has less memory to give than a machine has.
constexpr int kMaxScriptSize = 1'000'000;

struct LargeBoard {
  int size = 0;
  std::vector<int> columns;  // Of each queen, from 0.
  std::vector<int> rows;     // If it is empty, queen i is in row i.

  Square queen(std::size_t index) const {
    return {rows.empty() ? static_cast<int>(index) : rows[index], columns[index]};
  }
};

struct LargeClashes {
  Count count = 0;  // The pairs of queens that share a line.
  // The earliest queens to share a line with one before them, each after the first on that line.
  std::vector<std::pair<Square, Square>> first;
};

// No two queens may be on one square. It takes 8 bytes for each row.
LargeClashes clashes_in(const LargeBoard& board, std::size_t most_named);

}  // namespace queens
