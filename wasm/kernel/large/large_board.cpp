#include "kernel/large/large_board.hpp"

#include <algorithm>

namespace queens {

LargeClashes clashes_in(const LargeBoard& board, std::size_t most_named) {
  LargeClashes clashes;
  std::vector<std::pair<std::uint32_t, std::uint32_t>> named;  // The later queen, then the earlier.
  std::vector<std::uint32_t> on_line;
  const auto queens = static_cast<std::uint32_t>(board.columns.size());
  // One direction at a time, so that they can share the table.
  const auto along = [&](auto line_of) {
    on_line.assign(2 * static_cast<std::size_t>(board.size), 0);
    Count pairs = 0;
    for (std::uint32_t i = 0; i < queens; ++i) pairs += on_line[line_of(board.queen(i))]++;
    clashes.count += pairs;
    if (pairs == 0) return;
    // Now the table holds each line's first queen, counted from 1.
    std::ranges::fill(on_line, 0);
    const std::size_t enough = named.size() + most_named;
    for (std::uint32_t i = 0; i < queens && named.size() < enough; ++i) {
      std::uint32_t& first = on_line[line_of(board.queen(i))];
      if (first != 0) named.emplace_back(i, first - 1);
      if (first == 0) first = i + 1;
    }
  };
  if (!board.rows.empty()) along([](Square queen) { return queen.row; });
  along([](Square queen) { return queen.column; });
  along([](Square queen) { return queen.row + queen.column; });
  along([&](Square queen) { return board.size + queen.row - queen.column; });

  std::ranges::sort(named);
  named.resize(std::min(named.size(), most_named));
  for (const auto& [later, earlier] : named) {
    clashes.first.emplace_back(board.queen(earlier), board.queen(later));
  }
  return clashes;
}

}  // namespace queens
