#include "kernel/solver/hint.hpp"

#include <algorithm>
#include <bit>
#include <optional>
#include <vector>

#include "kernel/solver/open_board.hpp"
#include "kernel/solver/solver.hpp"

namespace queens {
namespace {

using Kind = Hint::Kind;

// The solution's queen on the tightest line, which is where a good player would look.
Hint queen_to_add(const Position& position, const Solution& solution) {
  const AllowedLines lines(position.size, allowed_squares(position));
  OpenBoard board(lines);
  for (const Square queen : position.queens) board = board.with(queen);
  if (board.full()) return {Kind::kSolved, {}};
  const OpenLine line = board.tightest();
  int row = line.is_row ? line.index : 0;
  while (!line.is_row && solution.columns[row] != line.index) ++row;
  const Square square{row, solution.columns[row]};
  if (!std::has_single_bit(line.places)) return {Kind::kAdd, square};
  return {line.is_row ? Kind::kOnlyInRow : Kind::kOnlyInColumn, square};
}

// The movable queen that attacks the most others; of equals, the newest.
std::optional<Square> worst_attacker(const std::vector<Square>& queens, std::size_t fixed) {
  std::optional<Square> worst;
  std::ptrdiff_t most = 1;
  for (std::size_t i = fixed; i < queens.size(); ++i) {
    const auto victims =
        std::ranges::count_if(queens, [&](Square other) { return attacks(queens[i], other); });
    if (victims < most) continue;
    most = victims;
    worst = queens[i];
  }
  return worst;
}

}  // namespace

Hint hint_for(const Position& position, std::size_t fixed, const Watcher& watch) {
  if (const auto solution = finish(position, watch)) return queen_to_add(position, *solution);

  const std::vector<Square>& queens = position.queens;
  Position kept = position;
  kept.queens.resize(fixed);
  if (!can_finish(kept, watch)) return {Kind::kHopeless, {}};

  const std::optional<Square> attacker = worst_attacker(queens, fixed);
  for (std::size_t i = queens.size(); i-- > fixed;) {
    Position rest = position;
    std::erase(rest.queens, queens[i]);
    if (can_finish(rest, watch)) return {attacker ? Kind::kClashing : Kind::kInTheWay, queens[i]};
  }
  if (attacker) return {Kind::kClashing, *attacker};

  // No one queen is to blame, so name the first move that went wrong.
  do {
    kept.queens.push_back(queens[kept.queens.size()]);
  } while (can_finish(kept, watch));
  return {Kind::kOneOfSeveral, kept.queens.back()};
}

}  // namespace queens
